#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <lodestar/present/figures/playback.hpp>
#include <lodestar/present/figures/steps.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

class StepRecorder {
 public:
  StepRecorder(const Scene& scene, const Trace& trace, std::size_t length, Format format)
      : scale_(scene.scale),
        trace_(trace),
        playback_(trace, length),
        is_csv_(format == Format::csv) {}

  std::vector<Fields> records() {
    std::vector<Fields> records;
    if (!playback_.recent_events().empty()) records.push_back(record());
    while (playback_.step()) {
      lodestar::detail::make_room(records);
      lodestar::detail::checkpoint(trace_.events.size());  // A row sorts all the nodes so far.
      if (playback_.recent_events()[0].is_restart) ++round_;
      ++step_;
      records.push_back(record());
    }
    return records;
  }

 private:
  using Events = std::vector<const TraceEvent*>;

  static std::string digits(double value) { return absl::StrFormat("%.15g", value); }
  static Json number(std::optional<double> value) {
    return value ? number_or_inf(digits(*value)) : Json();
  }

  Json state(const TraceEvent& event) const {
    const StateView& node = trace_.nodes[event.node];
    return is_csv_ ? node.name : Json::written(node.json);
  }

  /// The numbers by which the search ranks a node.
  Fields rank(const TraceEvent* event) const {
    const Numbers numbers = event != nullptr ? numbers_of(*event, trace_, scale_) : Numbers();
    return {{"depth", event != nullptr ? event->depth : Json()},
            {"g", event != nullptr && !counts_arcs(trace_) ? number(numbers.g) : Json()},
            {"h", number(numbers.h)},
            {"f", number(numbers.f)},
            {"other_h", number(numbers.other_h)}};
  }

  Json entries(const Events& events, bool is_focal = false) const {
    if (!is_csv_) {
      return Json::array(events, [&](const TraceEvent* event) {
        Fields fields = rank(event);
        std::erase_if(fields, [](const Field& field) { return field.value.text() == "null"; });
        fields.insert(fields.begin(), {"node", state(*event)});
        return Json::object(fields);
      });
    }
    return absl::StrJoin(events, "; ", [&](std::string* text, const TraceEvent* event) {
      const Numbers numbers = numbers_of(*event, trace_, scale_);
      const double key = counts_arcs(trace_)
                             ? numbers.g
                             : (is_focal ? numbers.other_h : numbers.f).value_or(INFINITY);
      absl::StrAppend(text, trace_.nodes[event->node].name, "(", rounded(key), ")");
    });
  }

  Json states(const Events& events) const {
    if (!is_csv_)
      return Json::array(events, [&](const TraceEvent* event) { return state(*event); });
    return absl::StrJoin(events, "; ", [&](std::string* text, const TraceEvent* event) {
      *text += trace_.nodes[event->node].name;
    });
  }

  Fields record() const {
    const TraceEvent* taken = playback_.current();
    const bool is_goal = taken != nullptr && taken->kind == EventKind::goal;
    const bool is_two_sided = loop_of(trace_) == Loop::bidirectional;
    const char* side = taken != nullptr && taken->is_backward ? "backward" : "forward";
    Fields fields = {{"step", step_},
                     {"round", round_},
                     {"action", taken == nullptr ? "start" : (is_goal ? "goal" : "expand")},
                     {"node", taken != nullptr ? state(*taken) : Json()}};
    fields = joined(std::move(fields), rank(taken));
    const TraceEvent* bounded = playback_.bounded();
    const auto add = [&](const char* name, bool applies, absl::FunctionRef<Json()> value) {
      fields.push_back({name, applies ? value() : Json()});
    };
    add("bound", bounded != nullptr,
        [&] { return number(numbers_of(*bounded, trace_, scale_).bound); });
    add("side", is_two_sided && taken != nullptr, [&] { return side; });

    const std::vector<WaitingList> lists = playback_.waiting();
    const bool has_focal = lists[0].is_focal;
    add("open", !is_goal && !trace_.deepens,
        [&] { return entries(lists[has_focal ? 1 : 0].entries); });
    add("closed", !is_goal, [&] { return states(playback_.closed()); });
    add("focal", !is_goal && has_focal, [&] { return entries(lists[0].entries, true); });
    add("open_backward", !is_goal && is_two_sided, [&] { return entries(lists[1].entries); });
    add("closed_backward", !is_goal && is_two_sided,
        [&] { return states(playback_.closed(true)); });
    const auto add_changes = [&](const char* name, EventKind kind) {
      const Events changes = playback_.changes(kind);
      add(name, !changes.empty(), [&] { return entries(changes); });
    };
    add_changes("cut_off", EventKind::cut_off);
    add_changes("dropped", EventKind::dropped);
    add_changes("forgotten", EventKind::forgotten);
    add_changes("backed_up", EventKind::backed_up);
    return fields;
  }

  Ticks scale_;
  const Trace& trace_;
  Playback playback_;
  bool is_csv_;
  std::size_t step_ = 0;
  std::size_t round_ = 1;
};

}  // namespace

std::vector<Fields> step_records(const Scene& scene, const Trace& trace, std::size_t length,
                                 Format format) {
  return StepRecorder(scene, trace, length, format).records();
}

}  // namespace lodestar::present::detail
