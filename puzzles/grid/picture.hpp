// Mazes as PNG pictures.

#pragma once

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::grid {

bool looks_like_png(const Source& source);

/// Each pixel is a cell, and a dark one is wall. What is transparent is white. If the border has
/// two openings, their middles are the start and the goal.
absl::StatusOr<Maze> read_png(const Source& source);

}  // namespace lodestar::grid
