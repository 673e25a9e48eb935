// From repeated flags to the entries of a comparison.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_file.hpp>

namespace lodestar::engine::detail {

/// A flag, and the values that it is tried with. An empty one leaves the flag out.
struct Axis {
  std::string flag;
  std::vector<std::optional<std::string>> values;
};

/// One for each of `variations.flags`, in the order of the table of options.
absl::StatusOr<std::vector<Axis>> axes_of(const Variations& variations);

/// One method of a comparison.
struct ComparisonEntry {
  std::string label;  ///< Its one name in tables, pictures and records.
  Method method;
  Arguments flags;        ///< Its value on each axis.
  std::string flag_text;  ///< Equal for equal `flags`.
};

/// Every combination of algorithm, heuristic, weight and the axes, with the last changing fastest.
/// An entry gets only the flags that it can run with. A flag that none can run with stays, so
/// that it is refused. `switches` serve if there are no axes.
std::vector<ComparisonEntry> entries_of(const Variations& variations, const std::vector<Axis>& axes,
                                        const Method& switches,
                                        const std::vector<Expression>& heuristics);

/// The file as an entry needs it. A puzzle's own switches, such as --without, act as it is read.
absl::StatusOr<const PuzzleFile*> file_for(const ComparisonEntry& entry,
                                           const std::vector<Axis>& axes, const PuzzleFile& file,
                                           const Limits& limits);

}  // namespace lodestar::engine::detail
