#pragma once

#include <lodestar/engine/detail/output/board_view.hpp>
#include <lodestar/present/drawing/drawing.hpp>

namespace lodestar::present::detail::drawing {

Drawing board_drawing(const BoardView& board);

}  // namespace lodestar::present::detail::drawing
