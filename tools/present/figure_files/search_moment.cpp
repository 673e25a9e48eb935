#include <array>
#include <cmath>
#include <map>

#include <lodestar/present/figure_files/search_moment.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

std::string number_in_figure(double number) { return std::isinf(number) ? "∞" : rounded(number); }

}  // namespace

SearchMoment::SearchMoment(const Run& run, Ticks scale, std::optional<std::size_t> step)
    : run_(run), scale_(scale) {
  for (; step_ != step && playback_.step(); ++step_) taken_.push_back(playback_.current()->vertex);
  const TraceEvent* last = playback_.current();
  const bool took_the_last_goal =
      last != nullptr && last->kind == EventKind::goal && last == &trace_.events.back();
  is_at_end_ = step_ != step || took_the_last_goal;
  for (const TraceEvent& event : trace_.events) {
    lodestar::detail::checkpoint();
    const Numbers numbers = numbers_of(event, trace_, scale_);
    has_h_ |= numbers.h.value_or(0) != 0;
    if (!numbers.f) continue;
    is_plain_sum_ &= !numbers.other_h &&
                     std::abs(numbers.g + *numbers.h - *numbers.f) <= *numbers.f / 1e12 &&
                     std::isfinite(*numbers.f);
  }
}

Rows SearchMoment::steps_of(NodeId vertex) const {
  Rows steps;
  for (std::size_t i = 0; i < taken_.size(); ++i) {
    if (taken_[i] == vertex) steps.push_back(grouped(i + 1));
  }
  return steps;
}

std::string SearchMoment::caption() const {
  if (is_at_end_) {
    return absl::StrCat(outcome_caption(run_.answer), ", ",
                        grouped(run_.answer.statistics.expanded), " expanded");
  }
  return step_ == 0 ? "Before the first step" : "After step " + grouped(step_);
}

std::vector<const TraceEvent*> SearchMoment::shown() const {
  std::vector<const TraceEvent*> events(trace_.nodes.size());
  for (const TraceEvent* event : playback_.latest()) {
    const TraceEvent*& old = events[event->node];
    if (old == nullptr || status_after(*old, trace_) <= status_after(*event, trace_)) old = event;
  }
  return events;
}

std::vector<const StateView*> SearchMoment::trail() const {
  if (is_at_end_) return states_of(run_.path);
  std::vector<const StateView*> states;
  if (current() != nullptr) {
    for (const TraceEvent* event : playback_.ancestry(*current()))
      states.push_back(&trace_.nodes[event->node]);
    if (!current()->is_backward) std::ranges::reverse(states);
  }
  return states;
}

NodeLook SearchMoment::look_of(const TraceEvent& event) const {
  using drawing::CellMark;
  using drawing::Dashes;
  using drawing::kInk;
  struct Row {
    CellMark mark;
    drawing::NodeStyle style;
  };
  // By status, and then the two of the backward side.
  static constexpr std::array<Row, 8> kLooks = {
      {{CellMark::none, {}},
       {CellMark::underline, {0xDDD3F7, {kInk, 8, Dashes::dotted}}},
       {CellMark::bars, {0xF5B5B5, {kInk, 8, Dashes::dotted}}},
       {CellMark::ring, {0xFBD9BD, {kInk, 8, Dashes::dotted}}},
       {CellMark::frame, {0xFFE08A, {kInk, 12, Dashes::dashed}}},
       {CellMark::none, {0x8FC3EA, {kInk, 8}}},
       {CellMark::frame_and_corner, {0xF7CFE4, {kInk, 12, Dashes::dashed}}},
       {CellMark::corner, {0x7FD1B6, {kInk, 8}}}}};
  const NodeStatus status = status_after(event, trace_);
  const bool is_backward = event.is_backward && status >= NodeStatus::open;
  const Row& row = kLooks.at(static_cast<int>(status) + (is_backward ? 2 : 0));
  return {status, is_backward,
          absl::StrCat(word_for(status, trace_), is_backward ? " backward" : ""), row.mark,
          row.style};
}

std::vector<NodeLook> SearchMoment::looks() const {
  std::map<std::pair<bool, int>, const TraceEvent*> examples;
  for (const TraceEvent& event : trace_.events) {
    const NodeStatus status = status_after(event, trace_);
    if (status != NodeStatus::unseen)
      examples[{event.is_backward, -static_cast<int>(status)}] = &event;
  }
  std::vector<NodeLook> found;
  found.reserve(examples.size());
  for (const auto& [order, event] : examples) found.push_back(look_of(*event));
  return found;
}

Rows SearchMoment::lines_of(const TraceEvent& event) const {
  const Numbers numbers = numbers_of(event, trace_, scale_);
  const std::string g = number_in_figure(numbers.g);
  Rows lines;
  if (!has_h_ && is_plain_sum_) {
    lines = {(counts_arcs(trace_) ? "depth " : "g=") + g};
  } else if (is_plain_sum_ && numbers.f) {
    lines = {absl::StrCat(g, "+", number_in_figure(*numbers.h), "=", number_in_figure(*numbers.f))};
  } else {
    lines = {absl::StrCat("g=", g, ", h=", number_in_figure(numbers.h.value_or(0)))};
    if (numbers.other_h)
      lines.push_back(other_h_name(trace_) + "=" + number_in_figure(*numbers.other_h));
    if (numbers.f) lines.push_back("f=" + number_in_figure(*numbers.f));
  }
  const NodeStatus status = status_after(event, trace_);
  if (status < NodeStatus::open) lines.emplace_back(word_for(status, trace_));
  if (event.is_backward) lines.emplace_back("backward");
  return lines;
}

void SearchMoment::explain_boxes(drawing::Figure& figure) const {
  for (const NodeLook& look : looks()) {
    drawing::Drawing sample{{18 * drawing::kEm / 10, 11 * drawing::kEm / 10}};
    sample.box({{}, sample.size}, look.style.fill, look.style.pen, 25);
    figure.explain(look.word, sample);
  }
  if (has_h_ && is_plain_sum_) figure.explain("Each sum is g + h = f.");
}

std::string SearchMoment::notice() const {
  return is_at_end_ ? cut_notice(trace_, trace_.events.size()) : "";
}

std::vector<const StateView*> states_of(const Path& path) {
  std::vector<const StateView*> states;
  states.reserve(path.states.size());
  for (const StateView& state : path.states) states.push_back(&state);
  return states;
}

std::string outcome_caption(const Answer& answer) {
  if (answer.solved()) return "Cost " + rounded(answer.cost);
  return answer.limit ? "Stopped by " + limit_text(*answer.limit) : "No solution";
}

drawing::Drawing ring_sample() {
  drawing::Drawing sample{{12 * drawing::kEm / 10, 12 * drawing::kEm / 10}};
  sample.disc({sample.size.x / 2, sample.size.y / 2}, 48, drawing::kNoColour, drawing::kRingPen);
  return sample;
}

}  // namespace lodestar::present::detail
