#include <limits>

#include <lodestar/engine/detail/search/trace_recorder.hpp>
#include <lodestar/solver/detail/ranking.hpp>

namespace lodestar::engine::detail {

TraceWriter::TraceWriter(Trace& trace, const Plan& plan, Ticks denominator, Ticks other_denominator)
    : trace_(trace), denominator_(denominator) {
  const Options& options = plan.options;
  const Loop loop = plan.algorithm->loop;
  trace.clear();
  trace.order = options.order;
  trace.deepens = loop == Loop::deepening || loop == Loop::iddfs;
  trace.weight = plan.algorithm->improves() ? std::nullopt : std::optional(options.weight);
  trace.goal_test = options.goal_test;
  trace.tie_break =
      plan.algorithm->takes_tie_break
          ? lodestar::detail::Ranking({.order = options.order, .tie_break = options.tie_break}, 1)
                .tie_break()
          : TieBreak::deep;
  trace.search = {plan.algorithm, plan.is_tree, options.depth_limit.has_value()};
  trace.other_denominator = other_denominator;
}

bool TraceWriter::admits(EventKind kind) {
  if (kind == EventKind::duplicate) return false;
  const bool is_full = trace_.events.size() >= trace_.most_events || bytes_ >= trace_.most_bytes;
  if (trace_.events_left_out > 0 || (is_full && kind == EventKind::expanded))
    ++trace_.events_left_out;
  return trace_.events_left_out == 0;
}

void TraceWriter::add_state(StateView view, absl::FunctionRef<std::string()> tie_name) {
  bytes_ += view.name.size() + view.json.size();
  trace_.nodes.push_back(std::move(view));
  if (trace_.tie_break == TieBreak::name) trace_.search.tie_names.push_back(tie_name());
}

void TraceWriter::add(const Event<NodeId>& event) {
  const bool is_restart = restarts(event);
  if (is_restart) held_.clear();
  const bool is_root = event.parent == kNoNode;
  const Vertex parent = is_root ? Vertex() : held_.at({event.parent, event.is_backward});
  const Vertex vertex = vertex_of(event, is_root ? 0 : parent.depth + 1);
  const bool is_dead_end =
      event.kind == EventKind::dead_end || event.h == std::numeric_limits<Ticks>::max();
  trace_.events.push_back({.kind = event.kind,
                           .node = event.state,
                           .parent = parent.state,
                           .g = event.g,
                           .h = is_dead_end ? kDeadEnd : Estimate({event.h, denominator_}),
                           .f = event.f,
                           .is_restart = is_restart,
                           .is_backward = event.is_backward,
                           .depth = vertex.depth,
                           .vertex = vertex.number,
                           .parent_vertex = parent.number,
                           .tie_key = tie_key_of(event, vertex),
                           .other_h = event.other_h,
                           .f_scale = event.f_scale,
                           .bound = event.bound});
}

bool TraceWriter::restarts(const Event<NodeId>& event) const {
  if (trace_.events.empty()) return false;
  const TraceEvent& last = trace_.events.back();
  return trace_.deepens ? event.bound != last.bound : last.kind == EventKind::goal;
}

TraceWriter::Vertex TraceWriter::vertex_of(const Event<NodeId>& event, std::uint32_t depth) {
  const std::pair key(event.id, event.is_backward);
  // A depth-first walk tells of each of its nodes once.
  const auto known = trace_.deepens ? held_.end() : held_.find(key);
  Vertex vertex = known != held_.end() ? known->second : Vertex{trace_.vertices++, event.state};
  vertex.depth = depth;
  if (event.kind == EventKind::opened || event.kind == EventKind::expanded)
    vertex.turn = std::ssize(trace_.events);
  // The id of a node that was refused or forgotten may go to another.
  const bool is_refused = known == held_.end() &&
                          (event.kind == EventKind::dead_end || event.kind == EventKind::cut_off);
  if (is_refused || event.kind == EventKind::forgotten) {
    held_.erase(key);
  } else {
    held_[key] = vertex;
  }
  return vertex;
}

/// A search with no queue gets the keys with which a queue would rank its nodes as it does.
std::int64_t TraceWriter::tie_key_of(const Event<NodeId>& event, const Vertex& vertex) const {
  constexpr std::int64_t kLevel = std::int64_t{1} << 32;
  const std::int64_t depth = vertex.depth;
  switch (trace_.search.algorithm->loop) {
    case Loop::rbfs:  // The deepest, then the first child.
      return vertex.number - depth * kLevel;
    case Loop::smastar:  // The deepest, then one that has been expanded, then the newest.
      return -vertex.turn - (2 * depth + (event.kind == EventKind::backed_up ? 1 : 0)) * kLevel;
    default:
      return trace_.search.algorithm->takes_tie_break ? event.tie_key : vertex.number;
  }
}

}  // namespace lodestar::engine::detail
