// Reads a graph in any of the forms that docs/formats.md shows.

#pragma once

#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph::detail {

/// How a graph in plain text is laid out.
enum class Form { edges, adjacency, matrix };

/// What a file may leave open.
struct ReadOptions {
  bool directed = false;  ///< An edge goes one way, unless the file says that it goes both.
  std::optional<DecimalMark> mark;
  std::optional<std::string> cost;  ///< The column or attribute that holds an edge's cost.
  std::optional<Form> form;
};

/// Rows of bare numbers and nested lists could be other puzzles, and count only if `expected`.
bool looks_like_graph(const Source& source, bool expected);

absl::StatusOr<GraphFile> read_graph(const Source& source, const ReadOptions& options = {});

}  // namespace lodestar::graph::detail
