// The readers among which `read_graph` chooses.

#pragma once

#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/detail/builder.hpp>
#include <lodestar/puzzles/graph/detail/reader.hpp>

namespace lodestar::graph::detail {

using Lines = std::span<const Line>;

bool looks_like_graphml(const Source& source);
absl::StatusOr<GraphFile> read_graphml(const Source& source, const ReadOptions& options);

absl::StatusOr<GraphFile> read_dot_graph(const Source& source, const ReadOptions& options);

/// JSON, or the same as Python prints it.
bool looks_like_json(const Source& source, bool expected);
absl::StatusOr<GraphFile> read_json(const Source& source, const ReadOptions& options);

/// Lines such as "a b {'weight': 3}", which networkx writes.
bool has_attribute_dicts(Lines sample);
absl::StatusOr<GraphFile> read_attribute_dicts(const Source& source, const ReadOptions& options);

// Plain text. Each of these adds the edges on `lines` to `graph`.

bool looks_like_edge_table(const Source& source, std::vector<Line> lines, bool expected);
absl::Status read_edge_table(Lines lines, GraphBuilder& graph);

/// Lines such as "A: B 1, C 4" or "A -> B: 1".
bool lists_neighbours(Lines sample);
absl::Status read_neighbours(Lines lines, GraphBuilder& graph);

/// Three rows of three numbers may be three edges, and are only `possible` unless symmetric.
enum class Likeness { none, possible, probable, certain };
Likeness likeness_to_matrix(Lines lines);
absl::Status read_matrix(Lines lines, GraphBuilder& graph);

}  // namespace lodestar::graph::detail
