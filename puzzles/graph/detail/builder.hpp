// Collects what any reader finds, and makes a GraphFile of it.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/detail/reader.hpp>

namespace lodestar::graph::detail {

/// What a file says of the direction of an edge.
enum class Way {
  unstated,  ///< It goes both ways, unless the user says `directed`.
  one,
  both,
  listed,  ///< One way, as the entry of a matrix or of a list of neighbours.
};

/// The way that a value of `oneway` gives, if it is one.
absl::StatusOr<Way> way_of_oneway(absl::string_view value);

class GraphBuilder {
 public:
  GraphBuilder(const Source& from, const ReadOptions& given) : source(from), options(given) {}

  void reserve(std::size_t edges) { edges_.reserve(edges); }
  std::size_t edge_count() const { return edges_.size(); }

  /// An error says what is wrong with the cost, and the reader adds where.
  absl::Status add_edge(NodeId from, NodeId to, absl::string_view cost, Way way);

  /// Call these once all nodes are named.
  absl::Status set_estimate(NodeId node, absl::string_view estimate);
  void set_position(NodeId node, Position position);

  void set_start(absl::string_view name, int line);
  void add_goal(absl::string_view name);

  /// Whether the word stands near the top of the file, in a title or anywhere else.
  bool says(absl::string_view word) const;

  void note(std::string text) { file.notes.push_back(std::move(text)); }
  void note(int line, absl::string_view text);
  /// Names are exact, so a typed slip of case, spacing or a full stop makes a second node.
  void note_twins();

  /// An error about the whole graph goes to `line`.
  absl::StatusOr<GraphFile> finish(int line);

  const Source& source;
  const ReadOptions& options;
  Names names;
  bool is_directed = false;  ///< Even if it has no one-way edge.
  GraphFile file;

 private:
  void double_two_way_edges();
  void round_costs();
  void note_unequal_directions();
  void note_one_sided_lists();

  std::vector<Edge> edges_;
  std::vector<bool> goes_both_ways_;
  bool has_unstated_ = false;
  bool has_listed_ = false;
  bool are_costs_exact_ = true;
  bool are_costs_whole_ = true;
  std::size_t positioned_ = 0;
};

}  // namespace lodestar::graph::detail
