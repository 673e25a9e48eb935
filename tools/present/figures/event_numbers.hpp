// What an event means to a reader: its numbers, and what it makes of its node.

#pragma once

#include <lodestar/engine/detail/search/algorithms.hpp>
#include <lodestar/engine/events.hpp>
#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail {

inline Loop loop_of(const Trace& trace) {
  return trace.search.algorithm != nullptr ? trace.search.algorithm->loop : Loop::best_first;
}
inline bool forgets(const Trace& trace) {
  return loop_of(trace) == Loop::rbfs || loop_of(trace) == Loop::smastar;
}
/// Such a search has the depth as g, and no h or f.
inline bool counts_arcs(const Trace& trace) {
  return trace.order == Order::breadth_first || trace.order == Order::depth_first;
}

/// In the user's units. Those that its search has no use for are empty, and h is infinite at a dead
/// end.
struct Numbers {
  double g = 0;
  std::optional<double> h;
  std::optional<double> f;
  std::optional<double> other_h;
  std::optional<double> bound;
};
Numbers numbers_of(const TraceEvent& event, const Trace& trace, Ticks scale);

/// What the search calls its `other_h` and its `bound`. Empty if it has none.
std::string other_h_name(const Trace& trace);
std::string bound_name(const Trace& trace);

/// Those that its search has a use for, each after its name: "g", "h" and so on.
std::vector<std::pair<std::string, double>> named_numbers(const TraceEvent& event,
                                                          const Trace& trace, Ticks scale);

/// Where one state has several vertices, it is drawn as the one that comes last here.
enum class NodeStatus : std::uint8_t { unseen, forgotten, dropped, cut_off, open, closed };

/// Of the event's vertex, afterwards. `unseen` if the event does not change it.
NodeStatus status_after(const TraceEvent& event, const Trace& trace);
/// As a legend has it.
const char* word_for(NodeStatus status, const Trace& trace);

/// It begins a step.
inline bool takes_a_node(const TraceEvent& event) {
  return event.kind == EventKind::expanded || event.kind == EventKind::goal;
}

}  // namespace lodestar::present::detail
