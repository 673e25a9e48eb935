#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include <lodestar/heuristics/sokoban/detail/bounds/priced_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity.hpp>
#include <lodestar/heuristics/sokoban/detail/weights.hpp>
#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::sokoban::detail {

/// Vicinity search: A* looks for a cheaper way between the ends of a window, among the positions
/// that are like the window's own. It proves nothing.
///
/// For each of several leeways, passes go over the solution with overlapping windows, each pass
/// with longer ones. Which leeway pays depends on the level, so they share the work.
class VicinityPasses {
 public:
  VicinityPasses(const Level& level, Metric metric);

  /// False if every pass has been made over a solution of this cost.
  bool has_work(Ticks cost) const;

  /// Makes a valid solution cheaper, with about `nodes` expansions, and goes on from there in the
  /// next call. Gives the `status_of` a limit that stops it.
  absl::Status run(std::string& lurd, std::uint64_t nodes, Limits limits, Statistics& statistics);

 private:
  struct Pass {
    Leeway leeway;
    std::size_t length = 15;  // Of its windows.
    std::size_t skipped = 0;  // The pushes before the next.
    std::uint64_t work = 0;
    Ticks cost_at_start = 0;
    bool was_cut_short = false;
    std::optional<Ticks> finished_at{};  // The cost at which the longest windows gave nothing.
    bool lacks_memory = false;

    bool has_work(Ticks cost) const { return !lacks_memory && finished_at != cost; }
    void move_on(const Window& window, Ticks cost);
  };

  Pass& next_pass(Ticks cost);
  absl::StatusOr<Result<Position, Push, Ticks>> search(const Window& window, Ticks cost,
                                                       Leeway leeway, const Limits& limits) const;

  Puzzle puzzle_;
  Metric metric_;
  Weights weights_;
  std::optional<PricedDistances> distances_;
  std::vector<Pass> passes_;
};

}  // namespace lodestar::sokoban::detail
