#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/sokoban/detail/bounds/assignment.hpp>
#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban {

/// The fewest pushes that take every box to a goal of its own, if each were alone on the board. A
/// position with no such matching is a dead end. The puzzle's rules add linear conflicts, frozen
/// goals and corral deadlocks. Copies share their caches, so they belong to one thread.
class Matching {
 public:
  using Value = std::optional<std::int32_t>;
  struct Memo {
    std::shared_ptr<const detail::PushDistances> distances;
    detail::Assignment assignment;
  };

  /// Fails only with the `status_of` a limit.
  static absl::StatusOr<Matching> create(const Puzzle& puzzle, const Limits& limits = {});

  Value operator()(const Position& position) const;
  Value evaluate(const Position& position, Memo& memo) const;
  Value advance(const Memo& parent, const Push& push, const Position& child, Memo& memo) const;

  /// The bare matching is consistent. What the rules add can vanish with one push.
  Declaration declaration() const;

 private:
  struct Parts;

  explicit Matching(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<Parts> parts_;
};

namespace detail {

/// That of a Matching for a puzzle with these rules.
Declaration matching_declaration(const Rules& rules);

}  // namespace detail
}  // namespace lodestar::sokoban
