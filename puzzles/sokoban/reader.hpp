#pragma once

#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/detail/symbols.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban {

/// Whether the file is meant as Sokoban, be it valid or not.
bool looks_like_levels(const Source& source);

/// Reads an XSB, SOK or SLC collection. docs/formats.md shows every form.
absl::StatusOr<std::vector<Entry<Level>>> read_levels(const Source& source);

namespace detail {

using lodestar::detail::Role;
using lodestar::detail::Symbols;

/// For levels in symbols or numbers of their own. A role that is not named keeps its usual symbol.
absl::StatusOr<std::vector<Entry<Level>>> read_levels(const Source& source, const Symbols& symbols);

}  // namespace detail
}  // namespace lodestar::sokoban
