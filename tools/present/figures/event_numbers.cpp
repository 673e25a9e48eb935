#include <array>
#include <cstdlib>
#include <limits>

#include <lodestar/present/figures/event_numbers.hpp>

namespace lodestar::present::detail {

Numbers numbers_of(const TraceEvent& event, const Trace& trace, Ticks scale) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const auto in_units = [&](Priority value, Ticks per_tick) {
    if (value == kInfiniteF) return kInfinity;
    return static_cast<double>(value) / static_cast<double>(per_tick) /
           static_cast<double>(counts_arcs(trace) ? 1 : scale);
  };
  Numbers numbers{in_units(std::abs(event.g), 1)};
  if (!bound_name(trace).empty()) numbers.bound = in_units(event.bound, event.f_scale);
  if (counts_arcs(trace)) return numbers;
  numbers.h = event.h ? in_units(event.h->numerator(), event.h->denominator()) : kInfinity;
  if (!event.h) return numbers;
  if (!other_h_name(trace).empty()) {
    const bool is_dead_end = event.other_h == std::numeric_limits<Ticks>::max();
    numbers.other_h = is_dead_end ? kInfinity : in_units(event.other_h, trace.other_denominator);
  }
  // SMA* has nothing to back up to a node that has forgotten no child.
  if (event.f != kInfiniteF || loop_of(trace) != Loop::smastar)
    numbers.f = trace.order == Order::greedy ? *numbers.h : in_units(event.f, event.f_scale);
  return numbers;
}

std::string other_h_name(const Trace& trace) {
  if (loop_of(trace) == Loop::bidirectional) return "h back";
  return loop_of(trace) == Loop::focal ? "focal h" : "";
}

std::string bound_name(const Trace& trace) {
  if (trace.deepens || loop_of(trace) == Loop::focal) return "bound";
  if (loop_of(trace) == Loop::bidirectional) return "best";
  return loop_of(trace) == Loop::rbfs ? "f-limit" : "";
}

std::vector<std::pair<std::string, double>> named_numbers(const TraceEvent& event,
                                                          const Trace& trace, Ticks scale) {
  const Numbers numbers = numbers_of(event, trace, scale);
  std::vector<std::pair<std::string, double>> named = {
      {counts_arcs(trace) ? "depth" : "g", numbers.g}};
  if (numbers.h) named.emplace_back("h", *numbers.h);
  if (numbers.other_h) named.emplace_back(other_h_name(trace), *numbers.other_h);
  if (numbers.f) named.emplace_back("f", *numbers.f);
  if (numbers.bound && takes_a_node(event)) named.emplace_back(bound_name(trace), *numbers.bound);
  return named;
}

NodeStatus status_after(const TraceEvent& event, const Trace& trace) {
  switch (event.kind) {
    case EventKind::opened:
    case EventKind::improved:
    case EventKind::reopened:
      return NodeStatus::open;
    case EventKind::backed_up:
      return event.f != kInfiniteF ? NodeStatus::open : NodeStatus::closed;
    case EventKind::expanded:
      return NodeStatus::closed;
    case EventKind::goal:  // Where two sides meet, neither need have taken the state.
      return loop_of(trace) == Loop::bidirectional ? NodeStatus::unseen : NodeStatus::closed;
    case EventKind::cut_off:
      return NodeStatus::cut_off;
    case EventKind::dead_end:
    case EventKind::dropped:
      return NodeStatus::dropped;
    case EventKind::forgotten:
      return NodeStatus::forgotten;
    case EventKind::duplicate:
    case EventKind::met:
      break;
  }
  return NodeStatus::unseen;
}

const char* word_for(NodeStatus status, const Trace& trace) {
  const bool has_no_closed_list = trace.deepens || trace.search.is_tree || forgets(trace);
  if (status == NodeStatus::closed && has_no_closed_list) return "expanded";
  return std::array{"", "forgotten", "dropped", "cut off", "open", "closed"}.at(
      static_cast<std::size_t>(status));
}

}  // namespace lodestar::present::detail
