// Solutions added to a collection. Each goes ahead of those that its level has.

#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/reader.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban::detail {

/// LURD letters, by their level's position from 0.
using NewSolutions = std::map<std::size_t, std::string>;

/// The file's own text, with nothing changed and the solutions put in. Empty if its form has no
/// place for them, or if they would change how a file of this `name` is read.
std::optional<std::string> insert_solutions(const Source& source, const std::string& name,
                                            const NewSolutions& added);

/// For any form: every level as `write_sok` writes it.
absl::StatusOr<std::string> rewrite_as_sok(const Source& source, const Symbols& symbols,
                                           const NewSolutions& added);

}  // namespace lodestar::sokoban::detail
