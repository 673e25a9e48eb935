#pragma once

#include <mutex>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/engine/detail/search/external_estimates.hpp>
#include <lodestar/engine/detail/search/problem.hpp>

namespace lodestar::engine::detail {

/// An instance's states, nearest to a goal first, listed once for all the heuristics to be audited.
/// A state's position in that order is its number. Several threads may use it at once.
class OrderedStates {
 public:
  /// It renumbers the listed graph. A limit is thrown as a Failure.
  OrderedStates(const ListedStates& listed, const Problem& problem, const Limits& limits);

  /// False for a sample.
  bool is_whole() const;
  const Rows& questions() const { return questions_; }
  std::optional<NodeId> find(const std::string& question) const;
  std::string name(NodeId state);

  /// Whether an audit is sure to refute this answer.
  bool is_overestimate(NodeId state, double answer) const;
  /// Whether they differ by no more than the rounding of floating point.
  bool are_alike(double first, double second) const;
  /// Of a heuristic that has given these answers for the first so many states. Like the
  /// constructor, it may throw.
  absl::StatusOr<AuditFindings> audit(std::span<const double> answers, const Limits& limits);

 private:
  void renumber(const Limits& limits);
  Path path_along(std::vector<NodeId> states) const;

  const ListedStates& listed_;
  const Problem& problem_;
  const ExternalEstimates steps_;
  const Tolerance tolerance_ = steps_.tolerance();
  std::vector<NodeId> listed_as_;
  std::vector<Ticks> distances_;
  Rows questions_;
  boost::unordered_flat_map<absl::string_view, NodeId, absl::Hash<absl::string_view>> numbers_;
  std::mutex mutex_;  // For the graph's estimates and the puzzle.
};

}  // namespace lodestar::engine::detail
