#pragma once

#include <array>

#include <absl/status/statusor.h>

#include <lodestar/present/drawing/drawing.hpp>

namespace lodestar::present::detail::drawing {

inline constexpr std::size_t kMostDrawnNodes = 120;
inline constexpr std::size_t kMostDrawnArcs = 400;

inline constexpr int kNodeRadius = 35;
inline constexpr Pen kArcPen{kFaint, 9};
inline constexpr Pen kPathPen{kPath, 32};
inline constexpr Pen kSecondPathPen{kSecondPath, 18, Dashes::dashed};
inline constexpr Pen kRingPen{kRing, 18};

struct NodeStyle {
  Rgb fill = kPaper;
  Pen pen{kFaint, 7};
  bool is_ringed = false;
};

struct GraphNode {
  std::string name;
  Rows lines{};  ///< Under the name.
  bool is_start = false;
  bool is_goal = false;
  NodeStyle style{};
  Point least_size{};  ///< So that it can keep its size while its lines change.
};

struct GraphArc {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string label{};
  bool is_on_path = false;
  bool is_on_second_path = false;
};

struct Graph {
  std::vector<GraphNode> nodes;
  std::vector<GraphArc> arcs;  ///< An undirected edge stands once.
  bool is_directed = false;
  std::vector<std::array<double, 2>> positions{};  ///< None, or one for each node, with y upward.
};

/// No label overlaps another or a node, and no arc passes behind a node. An error says that the
/// graph is too large or too dense for that. Styles and paths move nothing.
absl::StatusOr<Drawing> graph_drawing(const Graph& graph);

/// What a node's box holds, from the top.
Drawing node_text(const GraphNode& node);
/// `content` in a box, which the ring surrounds.
Drawing node_drawing(const Drawing& content, const NodeStyle& style, Point least_size = {});

}  // namespace lodestar::present::detail::drawing
