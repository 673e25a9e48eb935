#pragma once

#include <cstdint>
#include <functional>

#include <lodestar/heuristics/sokoban/detail/optimal/optimal_search.hpp>

namespace lodestar::sokoban::detail {

/// About how many positions A* expands in a second.
std::uint64_t nodes_per_second(const Level& level);

/// The search for an optimum. Most levels need neither large tables nor the other direction, so
/// each round is some ten times the work of the one before. Reaching a limit is no error.
class Rounds {
 public:
  explicit Rounds(SolveContext& context);

  /// Worth about a tenth of a second.
  absl::Status run_first();
  /// The last goes on in the direction that got further. Unless the aim is `optimal`, it gives up
  /// after a node budget. `before_last` is called once the cheaper rounds are over.
  absl::Status run_later(const std::function<void()>& before_last = [] {});

 private:
  void run(OptimalSearch& search, std::uint64_t nodes, std::size_t table_effort);

  const Request& request_;
  const std::uint64_t second_;
  OptimalSearch forward_;
  OptimalSearch backward_;
  absl::Status status_;
};

}  // namespace lodestar::sokoban::detail
