// How a search stands after some step, and how a figure shows its nodes.

#pragma once

#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/present/drawing/figure.hpp>
#include <lodestar/present/drawing/graph.hpp>
#include <lodestar/present/drawing/map.hpp>
#include <lodestar/present/figures/playback.hpp>

namespace lodestar::present::detail {

/// A kind of node. Each has its own colour, and its own mark on a map or edge in a graph.
struct NodeLook {
  NodeStatus status;
  bool is_backward;
  std::string word;
  drawing::CellMark mark;
  drawing::NodeStyle style;
};

class SearchMoment {
 public:
  /// After `step` rows of --steps, or at the end if the search has fewer.
  SearchMoment(const Run& run, Ticks scale, std::optional<std::size_t> step);

  const Playback& playback() const { return playback_; }
  bool is_at_end() const { return is_at_end_; }
  /// Those in which the vertex was taken. A reopened one has several.
  Rows steps_of(NodeId vertex) const;
  /// What the last step did, or the outcome.
  std::string caption() const;
  /// For each of the trace's nodes, the event that it is drawn by. Null if there is none yet.
  std::vector<const TraceEvent*> shown() const;
  /// The states from a start to the current one, or those of the answer at the end.
  std::vector<const StateView*> trail() const;
  /// The one that the last step took. Null at the end, and before the first.
  const TraceEvent* current() const { return is_at_end_ ? nullptr : playback_.current(); }

  NodeLook look_of(const TraceEvent& event) const;
  /// Those of the whole search, so that a legend is the same at every step.
  std::vector<NodeLook> looks() const;
  /// Its numbers, and a word if it is neither plainly open nor closed.
  Rows lines_of(const TraceEvent& event) const;
  /// Says what the nodes' boxes mean.
  void explain_boxes(drawing::Figure& figure) const;
  /// Says so if the recording ends before this moment.
  std::string notice() const;

 private:
  const Run& run_;
  const Trace& trace_ = run_.trace;
  Ticks scale_;
  Playback playback_{trace_, trace_.events.size()};
  std::vector<NodeId> taken_;  ///< The vertex of each step.
  std::size_t step_ = 0;
  bool is_at_end_ = false;
  bool has_h_ = false;
  bool is_plain_sum_ = true;  ///< Every f is g + h.
};

std::vector<const StateView*> states_of(const Path& path);

/// "Cost 12", "No solution" or "Stopped by the time limit".
std::string outcome_caption(const Answer& answer);

drawing::Drawing ring_sample();

}  // namespace lodestar::present::detail
