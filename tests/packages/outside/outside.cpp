#include <iostream>

#include <lodestar/solver/astar.hpp>

struct Counter {
  int value;

  bool operator==(const Counter&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, Counter c) {
    return H::combine(std::move(hash), c.value);
  }
  bool is_goal() const { return value == 10; }
  void successors(auto&& emit) const {
    emit(Counter{value + 1});
    emit(Counter{value * 2}, 3);
  }
};

int main() {
  const auto result = lodestar::astar(Counter{1}, lodestar::admissible([](Counter) { return 0; }));
  std::cout << result->cost << ' ' << name_of(result->guarantee) << '\n';
}
