// A DOT file's nodes and edges as Boost's parser finds them, with their attributes still as text.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/source.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::graph::detail {

struct DotNode {
  std::string name;
  std::string h;
  std::string pos;
};

struct DotEdge {
  std::string weight;
  std::string label;
  std::string dir;
  NodeId from = 0;
  NodeId to = 0;
};

struct DotGraph {
  bool directed = false;
  bool strict = false;  ///< Its repeated edges are all kept here.
  std::string start;
  std::string goal;
  std::vector<DotNode> nodes;
  std::vector<DotEdge> edges;  ///< In the file's order.
};

absl::StatusOr<DotGraph> parse_dot(const Source& source);

/// Boost keeps no positions, so an error goes to the first line that holds the text at fault.
absl::Status error_at(const Source& source, absl::string_view text, absl::string_view message);

}  // namespace lodestar::graph::detail
