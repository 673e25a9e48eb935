#pragma once

#include <lodestar/engine/detail/output/board_view.hpp>
#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/solver/observer.hpp>

namespace lodestar::engine::detail {

/// Where a graph's file puts a node, with y upward.
struct NodePosition {
  double x = 0;
  double y = 0;
};

struct GraphView {
  struct Arc {
    NodeId from;
    NodeId to;
    Ticks cost;
  };

  Rows names;
  std::vector<Arc> arcs;  ///< An undirected edge stands once.
  bool is_directed = false;
  NodeId start = 0;
  std::vector<NodeId> goals;
  std::vector<NodePosition> positions;  ///< By node, or none.
};

/// What states are drawn on.
struct Scene {
  Json json;                               ///< For the page.
  Rows map;                                ///< If states are its cells.
  Ticks scale = 1;                         ///< Ticks in one unit of cost.
  std::vector<std::uint8_t> thin_walls{};  ///< Of the map, as grid::Map has them.
  std::vector<bool> water{};               ///< Likewise.
  bool is_graph = false;
  std::optional<GraphView> graph{};  ///< If it is a small one.
  BoardViewer board_of{};            ///< If states are boards of squares.
  Palette palette{};                 ///< For states' own drawings on the terminal.

  /// Draws each state as coloured cells: on the terminal, in figures and on the page. A state's
  /// JSON must be a string, and `layout` has the position in it of each cell's letter, or -1 for a
  /// gap.
  void show_as_cells(const std::vector<std::vector<int>>& layout, const Palette& colours,
                     const Json& start);
};

}  // namespace lodestar::engine::detail
