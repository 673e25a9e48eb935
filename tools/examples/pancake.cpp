// Sort a stack of pancakes by flipping its top few, in the fewest flips.

#include <algorithm>
#include <array>
#include <iostream>

#include <lodestar/solver/analysis/audit.hpp>
#include <lodestar/solver/analysis/sweep.hpp>

struct Stack {
  std::array<int, 8> sizes;  // From the top.

  bool operator==(const Stack&) const = default;
  friend auto AbslHashValue(auto hash, const Stack& s) {
    return hash.combine(std::move(hash), s.sizes);
  }

  bool is_goal() const { return std::ranges::is_sorted(sizes); }
  void successors(auto&& emit) const {
    for (int count = 2; count <= 8; ++count) {
      Stack flipped = *this;
      std::reverse(flipped.sizes.begin(), flipped.sizes.begin() + count);
      emit(flipped);
    }
  }

  // Neighbours that do not belong together, with the plate as size 9. A flip parts only one pair.
  int gaps() const {
    int count = sizes[7] != 8;
    for (int i = 1; i < 8; ++i) count += std::abs(sizes[i] - sizes[i - 1]) > 1;
    return count;
  }
};

int main() {
  const Stack stack{{1, 5, 3, 2, 7, 6, 8, 4}};
  const auto gap = lodestar::consistent(&Stack::gaps);
  const auto result = lodestar::astar(stack, gap).value();
  const auto audit = lodestar::audit(stack, gap).value();
  const auto sweep = lodestar::sweep(stack, gap).value();
  std::cout << result.cost << " flips, guarantee: " << name_of(result.guarantee) << '\n'
            << "consistent on " << audit.states << " stacks: " << name_of(audit.consistent) << '\n'
            << "breaks at weight: " << (sweep.breaks_at ? to_decimal(*sweep.breaks_at) : "none")
            << '\n';
}
