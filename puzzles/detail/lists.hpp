// Nested lists, as Python, JSON, C and Java print them, turned into plain lines. So the readers of
// boards and matrices need know only one layout.

#pragma once

#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::detail {

inline constexpr int kDeepestList = 16;

/// `lines`, which are consecutive lines of `source`, with each innermost list as a line of its
/// own, however it was wrapped. An empty line follows a list of lists. What leads up to a list,
/// such as "goal =", is a line too, and what trails it is dropped.
absl::StatusOr<std::vector<Line>> unfold_lists(const Source& source, std::vector<Line> lines);

}  // namespace lodestar::detail
