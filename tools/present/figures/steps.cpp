#include <cmath>
#include <functional>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/present/figures/playback.hpp>
#include <lodestar/present/figures/steps.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

class StepTable {
 public:
  StepTable(const Scene& scene, const Trace& trace, std::size_t length, std::ptrdiff_t most_listed)
      : scale_(scene.scale),
        trace_(trace),
        playback_(trace, length),
        most_listed_(most_listed),
        was_expanded_(trace.nodes.size()) {
    add_node_columns();
    add_list_columns();
  }

  Passage table() {
    std::string alignment = "r";
    std::vector<Rows> rows = {{"Step"}};
    for (const Column& column : columns_) {
      alignment += column.alignment;
      rows[0].push_back(column.title);
    }
    if (!playback_.recent_events().empty()) rows.push_back(row("0"));
    for (std::size_t step = 0; playback_.step();) {
      lodestar::detail::checkpoint(trace_.events.size());  // A row sorts all the nodes so far.
      if (playback_.recent_events()[0].is_restart) rows.push_back({"", "(anew)"});
      const TraceEvent& event = *playback_.current();
      rows.push_back(row(event.kind != EventKind::goal ? absl::StrCat(++step)
                         : is_two_sided_               ? "met"
                                                       : "goal"));
      was_expanded_[event.node] = true;
    }
    return {Passage::Kind::table, alignment, std::move(rows), true};
  }

 private:
  using Events = std::vector<const TraceEvent*>;

  struct Column {
    std::string title;
    char alignment;
    /// It is given the event that took the step's node, which is null before the first step.
    std::function<std::string(const TraceEvent*)> cell;
  };

  Rows row(std::string step) const {
    Rows cells = {std::move(step)};
    for (const Column& column : columns_) cells.push_back(column.cell(playback_.current()));
    return cells;
  }

  void add_node_column(std::string title, char alignment,
                       const std::function<std::string(const TraceEvent&)>& cell) {
    columns_.push_back({std::move(title), alignment,
                        [cell](const TraceEvent* taken) { return taken ? cell(*taken) : ""; }});
  }

  void add_list_column(std::string title, const std::function<std::string()>& cell) {
    columns_.push_back({std::move(title), 'l', [cell](const TraceEvent* taken) {
                          return taken && taken->kind == EventKind::goal ? "" : cell();
                        }});
  }

  void add_node_columns() {
    add_node_column("Expand", 'l', [this](const TraceEvent& event) {
      return absl::StrCat(numbers_nodes_ ? name(event) + " = " : "", trace_.nodes[event.node].name,
                          trace_.search.is_tree && was_expanded_[event.node] ? " again" : "");
    });
    if (is_two_sided_) {
      add_node_column("Side", 'l', [](const TraceEvent& event) {
        return event.is_backward ? "backward" : "forward";
      });
    }
    if (trace_.search.has_depth_limit || loop_of(trace_) == Loop::beam || counts_arcs(trace_))
      add_node_column("Depth", 'r',
                      [](const TraceEvent& event) { return absl::StrCat(event.depth); });
    const auto add_number = [this](std::string title, auto member) {
      if (title.empty()) return;
      add_node_column(std::move(title), 'r', [this, member](const TraceEvent& event) {
        return text_of(numbers_of(event, trace_, scale_).*member);
      });
    };
    if (!counts_arcs(trace_)) {
      add_number("g", &Numbers::g);
      add_number("h", &Numbers::h);
      add_number(other_h_name(trace_), &Numbers::other_h);
      add_number("f", &Numbers::f);
    }
    std::string title = bound_name(trace_);
    if (title.empty()) return;
    if (loop_of(trace_) != Loop::rbfs) title[0] = absl::ascii_toupper(title[0]);
    columns_.push_back({title, 'r', [this](const TraceEvent* /*taken*/) {
                          const TraceEvent* event = playback_.bounded();
                          return event ? text_of(numbers_of(*event, trace_, scale_).bound) : "";
                        }});
  }

  void add_list_columns() {
    const auto add_changes = [this](const char* title, EventKind kind) {
      if (std::ranges::count(trace_.events, kind, &TraceEvent::kind) > 0)
        add_list_column(title, [this, kind] { return first_of(playback_.changes(kind)); });
    };
    if (!trace_.deepens) add_changes("Cut off", EventKind::cut_off);
    add_changes("Dropped", EventKind::dropped);
    add_changes("Forgotten", EventKind::forgotten);
    if (forgets(trace_)) add_changes("Backed up", EventKind::backed_up);
    const std::vector<WaitingList> lists = playback_.waiting();
    for (std::size_t i = 0; i < lists.size(); ++i) {
      add_list_column(lists[i].title, [this, i] {
        const WaitingList list = playback_.waiting()[i];
        return first_of(list.entries, list.is_focal ? &Numbers::other_h : &Numbers::f);
      });
    }
    if (forgets(trace_) || is_two_sided_) return;
    add_list_column(trace_.deepens || trace_.search.is_tree ? "Expanded" : "Closed",
                    [this] { return last_of(playback_.closed()); });
  }

  static std::string text_of(std::optional<double> number) {
    return number ? rounded(*number) : "";
  }

  std::string name(const TraceEvent& event) const {
    return numbers_nodes_ ? absl::StrCat("#", event.node + 1) : trace_.nodes[event.node].name;
  }

  std::string first_of(const Events& events,
                       std::optional<double> Numbers::* bracketed = &Numbers::f) const {
    Rows entries;
    for (const TraceEvent* event :
         std::span(events).first(std::min(most_listed_, std::ssize(events)))) {
      const Numbers numbers = numbers_of(*event, trace_, scale_);
      const double number =
          counts_arcs(trace_) ? numbers.g : (numbers.*bracketed).value_or(INFINITY);
      entries.push_back(absl::StrCat(name(*event), "(", rounded(number), ")"));
    }
    if (std::ssize(events) > most_listed_)
      entries.push_back(absl::StrCat("+", events.size() - most_listed_));
    return absl::StrJoin(entries, " ");
  }

  std::string last_of(const Events& events) const {
    Rows entries;
    if (std::ssize(events) > most_listed_)
      entries.push_back(absl::StrCat(events.size() - most_listed_, "+"));
    for (const TraceEvent* event :
         std::span(events).last(std::min(most_listed_, std::ssize(events))))
      entries.push_back(name(*event));
    return absl::StrJoin(entries, " ");
  }

  Ticks scale_;
  const Trace& trace_;
  Playback playback_;
  std::ptrdiff_t most_listed_;
  bool numbers_nodes_ = numbers_nodes(trace_);
  bool is_two_sided_ = loop_of(trace_) == Loop::bidirectional;
  std::vector<bool> was_expanded_;  // By state.
  std::vector<Column> columns_;
};

}  // namespace

bool numbers_nodes(const Trace& trace) {
  return std::ranges::any_of(trace.nodes, [](const StateView& node) {
    return node.json[0] != '"' && node.name.size() > 9;
  });
}

Passage steps_table(const Scene& scene, const Trace& trace, std::size_t length) {
  return StepTable(scene, trace, length, PTRDIFF_MAX).table();
}

void add_steps(Document& document, const Scene& scene, const Trace& trace, std::size_t most_events,
               bool with_key) {
  const std::size_t length = length_within(trace, most_events);
  if (length == 0) return;
  constexpr std::ptrdiff_t kMostListed = 8;
  const Passage table = StepTable(scene, trace, length, kMostListed).table();
  document.table(table.text, table.rows);
  const auto is_cut = [](const Rows& row) {
    return std::ranges::any_of(
        row, [](const std::string& cell) { return absl::StrContains(cell, '+'); });
  };
  if (with_key) {
    document.paragraph(
        absl::StrCat(steps_key(trace), std::ranges::any_of(table.rows, is_cut)
                                           ? " A number with + counts the nodes that are not shown."
                                           : ""));
  }
  if (const std::string notice = cut_notice(trace, length); !notice.empty())
    document.paragraph(notice + " --max-events shows more.");
}

}  // namespace lodestar::present::detail
