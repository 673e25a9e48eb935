#pragma once

#include <cstddef>
#include <memory>

#include <lodestar/heuristics/sokoban/matching.hpp>

namespace lodestar::sokoban {

/// Knows the exact cost of every small group of boxes, and so the deadlocks among them. Groups that
/// share no box are added up. Prices on the goals make up for each group's free choice of goals.
/// Never less than Matching. Copies share their tables and caches, so they belong to one thread.
class PatternDatabase {
 public:
  using Value = Matching::Value;
  using Memo = Matching::Memo;

  static constexpr std::size_t kMostBoxes = 4;
  /// Worth at most about 0.03 and 3 seconds.
  static constexpr std::size_t kSmallEffort = 3'000'000;
  static constexpr std::size_t kDefaultEffort = 300'000'000;

  /// The largest group whose table takes at most `effort` steps to build, and a small part of the
  /// memory limit. 1 means no table.
  static std::size_t boxes_within(const Puzzle& puzzle, std::size_t effort, const Limits& limits);

  /// For groups of up to `boxes` boxes. Fails with the `status_of` a limit, or if `boxes` is out of
  /// range.
  static absl::StatusOr<PatternDatabase> create(const Puzzle& puzzle, std::size_t boxes,
                                                const Limits& limits = {});

  Value operator()(const Position& position) const { return raise(matching_(position), position); }
  Value evaluate(const Position& position, Memo& memo) const {
    return raise(matching_.evaluate(position, memo), position);
  }
  Value advance(const Memo& parent, const Push& push, const Position& child, Memo& memo) const {
    return raise(matching_.advance(parent, push, child, memo), child);
  }

  /// The groups are chosen anew for each position, so it is not consistent.
  static constexpr Declaration declaration() { return kAdmissible; }

 private:
  struct Tables;

  PatternDatabase(Matching matching, std::shared_ptr<const Tables> tables)
      : matching_(std::move(matching)), tables_(std::move(tables)) {}

  Value raise(Value matched, const Position& position) const;

  Matching matching_;
  std::shared_ptr<const Tables> tables_;
};

}  // namespace lodestar::sokoban
