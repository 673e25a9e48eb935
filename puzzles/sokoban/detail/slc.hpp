// SLC, the XML form of a collection.

#pragma once

#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/detail/collection.hpp>

namespace lodestar::sokoban::detail {

bool is_slc(const Source& source);

/// A level's title is its `Id`.
absl::StatusOr<std::vector<WrittenLevel>> list_slc_levels(const Source& source);

}  // namespace lodestar::sokoban::detail
