#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include <lodestar/present/figures/playback.hpp>

namespace lodestar::present::detail {

std::size_t length_within(const Trace& trace, std::size_t most) {
  while (most < trace.events.size() && trace.events[most].kind != EventKind::expanded) ++most;
  return std::min(most, trace.events.size());
}

std::string cut_notice(const Trace& trace, std::size_t length) {
  const std::uint64_t all = trace.events.size() + trace.events_left_out;
  if (length == all) return "";
  return absl::StrCat("Only the first ", grouped(length), " of ", grouped(all),
                      " events are shown; the totals are those of the whole search.");
}

Playback::Playback(const Trace& trace, std::size_t length) : trace_(trace), length_(length) {
  apply_the_rest_of_the_step();
  recent_ = std::span(trace.events).first(next_);
}

bool Playback::step() {
  const std::size_t first = next_;
  while (next_ < length_ && !takes_a_node(trace_.events[next_])) apply(trace_.events[next_++]);
  if (next_ == length_) return false;
  current_ = &trace_.events[next_++];
  apply(*current_);
  apply_the_rest_of_the_step();
  recent_ = std::span(trace_.events).subspan(first, next_ - first);
  return true;
}

/// What opens the next round belongs to the next step.
void Playback::apply_the_rest_of_the_step() {
  const std::vector<TraceEvent>& events = trace_.events;
  while (next_ < length_ && !takes_a_node(events[next_]) && !events[next_].is_restart)
    apply(events[next_++]);
}

void Playback::apply(const TraceEvent& event) {
  if (event.is_restart) {
    latest_.clear();
    first_vertex_ = event.vertex;
  }
  if (status_after(event, trace_) == NodeStatus::unseen) return;
  if (event.vertex - first_vertex_ == latest_.size()) latest_.emplace_back();
  latest_[event.vertex - first_vertex_] = &event;
}

std::vector<const TraceEvent*> Playback::changes(EventKind kind) const {
  std::vector<const TraceEvent*> found;
  for (const TraceEvent& event : recent_) {
    if (event.kind != kind) continue;
    std::erase_if(found, [&](const TraceEvent* old) { return old->vertex == event.vertex; });
    if (kind != EventKind::backed_up || numbers_of(event, trace_, 1).f) found.push_back(&event);
  }
  return found;
}

const TraceEvent* Playback::bounded() const {
  if (loop_of(trace_) == Loop::bidirectional || (trace_.deepens && current_ == nullptr))
    return &*std::ranges::min_element(recent_, {}, &TraceEvent::bound);
  return current_;
}

std::vector<const TraceEvent*> Playback::ancestry(const TraceEvent& event) const {
  std::vector<const TraceEvent*> line = {&event};
  while (line.back()->parent_vertex != kNoNode && line.size() < latest_.size())
    line.push_back(&latest(line.back()->parent_vertex));
  return line;
}

std::vector<const TraceEvent*> Playback::backward_half() const {
  if (current_ == nullptr || current_->kind != EventKind::goal) return {};
  for (const TraceEvent* event : latest_) {
    if (event->is_backward && event->node == current_->node) return ancestry(*event);
  }
  return {};
}

std::vector<WaitingList> Playback::waiting() const {
  std::vector<const TraceEvent*> entries = latest_;
  std::erase_if(entries, [&](const TraceEvent* event) { return !is_entry(*event, trace_); });
  std::ranges::sort(entries);
  std::vector<WaitingList> lists = waiting_lists(trace_, entries);
  if (lists[0].is_focal) {
    std::erase_if(lists[0].entries, [&, bound = focal_bound()](const TraceEvent* entry) {
      return entry->f > bound && !is_early_goal(*entry, trace_);
    });
  }
  return lists;
}

std::vector<const TraceEvent*> Playback::closed(bool is_backward) const {
  std::vector<const TraceEvent*> closed = latest_;
  std::erase_if(closed, [&](const TraceEvent* event) {
    return event->is_backward != is_backward || status_after(*event, trace_) != NodeStatus::closed;
  });
  std::ranges::sort(closed);
  return closed;
}

std::vector<std::pair<std::string, std::vector<const TraceEvent*>>> Playback::labelled_lists()
    const {
  const char* round = first_vertex_ > 0 ? " in this round" : "";
  const bool reopens =
      std::ranges::count(trace_.events, EventKind::reopened, &TraceEvent::kind) > 0;
  const char* order = reopens ? ", by last expansion" : ", in order";
  std::vector<std::pair<std::string, std::vector<const TraceEvent*>>> lists = {
      {absl::StrCat(word_for(NodeStatus::closed, trace_), round,
                    forgets(trace_) ? " and still held" : order),
       closed()}};
  if (loop_of(trace_) == Loop::bidirectional)
    lists.emplace_back("closed backward, in order", closed(true));
  for (WaitingList& list : waiting()) {
    const std::string title = absl::AsciiStrToLower(list.title);
    const char* prefix = title == "open"                          ? "still "
                         : loop_of(trace_) == Loop::bidirectional ? "open "
                                                                  : "";
    lists.emplace_back(prefix + title, std::move(list.entries));
  }
  for (const NodeStatus status :
       {NodeStatus::cut_off, NodeStatus::dropped, NodeStatus::forgotten}) {
    std::vector<const TraceEvent*> gone = latest_;
    std::erase_if(gone, [&](const TraceEvent* event) {
      return status_after(*event, trace_) != status || is_entry(*event, trace_);
    });
    if (!gone.empty()) lists.emplace_back(word_for(status, trace_), std::move(gone));
  }
  return lists;
}

Priority Playback::focal_bound() const {
  Priority least = kInfiniteF;
  for (const TraceEvent* event : latest_) {
    if (is_entry(*event, trace_)) least = std::min(least, event->f);
  }
  if (least == kInfiniteF) return least;
  const Ticks over = trace_.weight->numerator();
  const Ticks under = trace_.weight->denominator();
  return std::max(recent_.back().bound, least / under * over + least % under * over / under);
}

}  // namespace lodestar::present::detail
