// The last step in reading tiles: which boards are starts, and what the goal of each is.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include <lodestar/puzzles/tiles/detail/boards.hpp>

namespace lodestar::tiles::detail {

class TaskReader {
 public:
  TaskReader(const Source& source, std::span<const Line> lines, std::optional<Shape> given,
             Goals goals);

  std::span<const Section> sections() const { return outline_.sections; }

  /// Call once.
  std::vector<Entry<Task>> read();

 private:
  void read_section(const Section& section);
  void check_size(Found& found, int place, int count) const;
  void mark_goals();
  absl::StatusOr<Task> task_of(const Found& start, const Found* goal) const;
  absl::StatusOr<Board> goal_for(const Board& start, const Found& goal) const;

  const Source& source_;
  std::span<const Line> lines_;
  std::optional<Shape> given_;
  Goals goals_;
  Outline outline_;
  BoardReader reader_;
  std::vector<Found> found_;
};

}  // namespace lodestar::tiles::detail
