// States and paths without their puzzle's types, for showing.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <lodestar/cli/detail/text_layout.hpp>
#include <lodestar/solver/cost.hpp>

namespace lodestar::cli::detail {

/// A cell of a map, from the top left.
struct Spot {
  int x = 0;
  int y = 0;

  bool operator==(const Spot&) const = default;
};

struct Figure {
  std::string name;
  std::string json;  ///< As a heuristic's command and the page get it.
  std::optional<Spot> spot;
  Rows board;  ///< Its own drawing, if it has one.
};

/// What states are drawn on.
struct Scene {
  std::string json;  ///< For the page.
  Rows map;          ///< If states are its cells.
  Ticks scale = 1;   ///< Ticks in one unit of cost.
};

struct Path {
  std::vector<Figure> states;
  std::vector<std::string> moves;  ///< There may be several from one state to the next.
  Ticks cost = 0;
};

}  // namespace lodestar::cli::detail
