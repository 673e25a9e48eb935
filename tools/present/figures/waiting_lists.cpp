#include <algorithm>

#include <lodestar/present/figures/waiting_lists.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/solver/detail/open_heap.hpp>

namespace lodestar::present::detail {
namespace {

using ListEntries = std::vector<const TraceEvent*>;

ListEntries in_queue_order(const Trace& trace, std::span<const TraceEvent* const> entries) {
  lodestar::detail::OpenHeap queue;
  queue.reset(trace.tie_break);
  for (NodeId i = 0; i < entries.size(); ++i) {
    const TraceEvent& event = *entries[i];
    const OpenEntry entry{event.f, event.g, event.tie_key, i};
    trace.search.tie_names.empty() ? queue.push(entry)
                                   : queue.push(entry, trace.search.tie_names[event.node]);
  }
  ListEntries order;
  while (!queue.empty()) {
    lodestar::detail::checkpoint();
    order.push_back(entries[queue.pop().id]);
  }
  return order;
}

}  // namespace

bool is_entry(const TraceEvent& event, const Trace& trace) {
  return status_after(event, trace) == (trace.deepens ? NodeStatus::cut_off : NodeStatus::open);
}

bool is_early_goal(const TraceEvent& entry, const Trace& trace) {
  const TraceEvent& last = trace.events.back();
  return trace.goal_test == GoalTest::generate && last.kind == EventKind::goal &&
         last.vertex == entry.vertex;
}

std::vector<WaitingList> waiting_lists(const Trace& trace,
                                       std::span<const TraceEvent* const> entries) {
  ListEntries order = in_queue_order(trace, entries);
  if (trace.deepens)
    return {{"Cut off", counts_arcs(trace) ? "as reached" : "least f first", order}};
  if (loop_of(trace) == Loop::bidirectional) {
    std::vector<WaitingList> sides = {{"Forward", "next first"}, {"Backward", "next first"}};
    for (const TraceEvent* entry : order)
      sides[entry->is_backward ? 1 : 0].entries.push_back(entry);
    return sides;
  }
  std::vector<WaitingList> lists = {{"Open", "next first", order}};
  if (loop_of(trace) == Loop::beam)
    std::ranges::stable_sort(lists[0].entries, {}, &TraceEvent::depth);
  if (loop_of(trace) == Loop::focal) {
    std::ranges::stable_sort(order, {}, &TraceEvent::other_h);
    lists[0].order = "least f first";
    lists.insert(lists.begin(), {"Focal", "next first", std::move(order), true});
  }
  std::ranges::stable_partition(
      lists[0].entries, [&](const TraceEvent* entry) { return is_early_goal(*entry, trace); });
  return lists;
}

}  // namespace lodestar::present::detail
