#pragma once

#include <memory>
#include <string>

#include <lodestar/cli/detail/kinds/tiles_search.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// The goal that `--goal` names or spells out, in the shape of `start`.
absl::StatusOr<tiles::Board> goal_for(const tiles::Board& start, const std::string& text);

Opened open_board(tiles::Board start, tiles::Board goal, std::shared_ptr<TileFile> file);

}  // namespace lodestar::cli::detail
