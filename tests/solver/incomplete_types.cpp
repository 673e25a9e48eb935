// Sound as it stands. Each macro takes one part away, and the compiler must then name that part.

#include <array>

#include <lodestar/solver/astar.hpp>

#ifdef UPWARD_INCLUDE
#include <lodestar/puzzles/source.hpp>
#endif

namespace {

struct Counter {
  int value;
#ifndef NO_EQUALITY
  bool operator==(const Counter&) const = default;
#endif
#ifndef NO_HASH
  template <typename H>
  friend H AbslHashValue(H hash, Counter c) {
    return H::combine(std::move(hash), c.value);
  }
#endif
#ifndef NO_GOAL
  bool is_goal() const { return value == 2; }
#endif
#if defined(DOUBLE_COST)
  void successors(auto&& emit) const { emit(Counter{value + 1}, 0.5); }
#elif !defined(NO_SUCCESSORS)
  void successors(auto&& emit) const { emit(Counter{value + 1}); }
#endif
};

struct Line {
  using State = int;
  using Move = lodestar::NoMove;
  using Cost = int;
#ifndef NO_STARTS
  static std::array<int, 1> starts() { return {0}; }
#endif
  static bool is_goal(int place) { return place == 2; }
  static void successors(int place, auto&& emit) { emit(place + 1, Move{}, 1); }
};

#ifdef DOUBLE_ESTIMATE
constexpr double kEstimate = 0;
#else
constexpr int kEstimate = 0;
#endif

}  // namespace

bool both_cost_two() {
  return lodestar::astar(Counter{0}, [](Counter) { return kEstimate; })->cost == 2 &&
         lodestar::dijkstra(Line{})->cost == 2;
}
