#include <absl/strings/str_join.h>

#include <lodestar/present/figures/event_numbers.hpp>
#include <lodestar/present/figures/steps.hpp>
#include <lodestar/present/quiz/wording.hpp>
#include <lodestar/present/write_ups/state_table.hpp>

namespace lodestar::present::detail {
namespace {

class KeyWriter {
 public:
  KeyWriter(const Question& question, Sheet& sheet) : question_(question), sheet_(sheet) {}

  void write() {
    for (std::size_t i = 0; i < question_.runs.size(); ++i)
      write_search(question_.methods[i], question_.runs[i]);
    start_part(absl::StrCat("The least cost is ", question_.optimal.cost));
    sheet_.paragraph(absl::StrCat("One cheapest path is ", path_text(question_.optimal), "."));
    write_admissibility();
    write_consistency();
    write_ranges();
  }

 private:
  static std::string value(const Estimate& h) { return estimate_text(h, 1); }

  void start_part(const std::string& title) {
    sheet_.add(SheetBlock::Kind::heading, {absl::StrCat(part_label(parts_++), " ", title)});
  }

  std::string path_text(const Path& path) const {
    if (question_.puzzle == QuizPuzzle::tiles)
      return absl::StrJoin(path.moves, ", ") + " (moves of the blank)";
    return absl::StrJoin(path.states, ", ", [&](std::string* text, const StateView& state) {
      *text += prose_name(question_, state.name);
    });
  }

  void write_search(const Method& method, const Run& run) {
    Rows order;
    Rows reopened;
    for (const TraceEvent& event : run.trace.events) {
      const std::string name = prose_name(question_, run.trace.nodes[event.node].name);
      if (event.kind == EventKind::expanded) order.push_back(name);
      if (event.kind == EventKind::reopened) add_new(reopened, {name});
    }
    start_part(search_title(method));
    sheet_.paragraph(absl::StrCat("Order of expansion: ", absl::StrJoin(order, ", "), ".",
                                  reopened.empty() ? "" : " It reopens " + listed(reopened) + "."));
    sheet_.paragraph(absl::StrCat(
        "The path is ", path_text(run.path), ". It costs ", run.path.cost, ", which is ",
        run.path.cost > question_.optimal.cost ? "not " : "", "optimal.", on_first_goal(run)));
    write_steps(run.trace);
  }

  std::string on_first_goal(const Run& run) const {
    if (!question_.instance.graph || counts_arcs(run.trace) || run.trace.deepens) return "";
    const TraceEvent& first = *first_goals(*question_.instance.graph, run)[0];
    if (first.g <= run.path.cost) return "";
    return absl::StrCat(" The first goal to be generated is ", run.trace.nodes[first.node].name,
                        ", from ", run.trace.nodes[first.parent].name, " with g = ", first.g,
                        ". It would be a mistake to stop there.");
  }

  void write_steps(Trace trace) {
    Rows numbered;
    numbered.reserve(trace.nodes.size());
    for (StateView& node : trace.nodes) {
      node.name = short_name(question_, node.name);
      numbered.push_back(absl::StrCat("#", numbered.size() + 1, "=", node.name));
    }
    sheet_.table(steps_table(question_.scene, trace, trace.events.size()));
    sheet_.add(
        SheetBlock::Kind::note,
        {absl::StrCat(
            "The lists are as they stand after the step. ",
            trace.deepens ? "A node that is cut off" : "The open list is next first, and a node",
            " has its ", counts_arcs(trace) ? "depth" : "f", " in brackets.",
            trace.order == Order::greedy ? " Here f is h." : "",
            numbers_nodes(trace) ? " The boards: " + absl::StrJoin(numbered, ", ") + "." : "")});
  }

  void write_admissibility() {
    const std::optional<AuditWitness>& fault = question_.audit.overestimate;
    start_part(fault ? "h is not admissible" : "h is admissible");
    if (!fault) {
      return sheet_.paragraph(absl::StrCat("It is at most the true cost at each of the ",
                                           grouped(question_.audit.states), " ",
                                           state_noun(question_), "s."));
    }
    sheet_.paragraph(absl::StrCat("h(", asked_, ") = ", value(fault->estimate),
                                  ", but a path from there costs only ", fault->path.cost, ": ",
                                  path_text(fault->path), ". It is too high nowhere else."));
  }

  std::string h_of(const AdjacentState& other) const {
    return absl::StrCat("h(", short_name(question_, other.name), ")");
  }

  void write_consistency() {
    const bool is_consistent = question_.audit.consistent == Verdict::proved;
    start_part(is_consistent ? "h is consistent" : "h is not consistent");
    if (is_consistent)
      return sheet_.paragraph(
          "It is 0 at a goal, and no move makes it fall by more than it costs.");
    Rows faults;
    for (const AdjacentState& other : question_.adjacent) {
      if (!other.is_inconsistent) continue;
      std::pair from(asked_, value(question_.asked.h));
      std::pair to(prose_name(question_, other.name), value(other.h));
      if (!other.is_successor) std::swap(from, to);
      faults.push_back(absl::StrCat("The move from ", from.first, " to ", to.first, " costs ",
                                    other.cost, ", but h falls from ", from.second, " to ",
                                    to.second, "."));
    }
    sheet_.paragraph(absl::StrJoin(faults, " ") + " No other move shows it.");
  }

  /// The neighbour that sets one end of the consistent range, if one does.
  std::string reason_for(const Estimate& end, bool is_upper) const {
    for (const AdjacentState& other : question_.adjacent) {
      if (other.is_successor != is_upper ||
          sum(*other.h, is_upper ? other.cost : -other.cost) != end)
        continue;
      return absl::StrCat(" It must be at ", is_upper ? "most " : "least ", h_of(other),
                          is_upper ? " + " : " - ", other.cost, " = ", value(end), ".");
    }
    return "";
  }

  void write_ranges() {
    const StateRow& row = question_.asked;
    start_part(absl::StrCat("The values of h(", asked_, ")"));
    sheet_.paragraph(absl::StrCat(
        "Admissible: ", range_text(row.admissible, row.h, 1), ". ",
        row.true_cost ? absl::StrCat("The true cost from ", asked_, " is ", *row.true_cost, ".")
                      : absl::StrCat("No goal can be reached from ", asked_, ".")));
    sheet_.paragraph(absl::StrCat("Consistent: ", range_text(row.consistent, row.h, 1), ".",
                                  reason_for(row.consistent->least, false),
                                  reason_for(row.consistent->most, true)));
    if (!question_.audit.table) return;
    const Passages passages = state_passages(by_name(*question_.audit.table), 1);
    sheet_.table(passages[0]);
    sheet_.add(SheetBlock::Kind::note, {passages[1].text});
  }

  const Question& question_;
  Sheet& sheet_;
  const std::string asked_ = question_.instance.graph ? question_.asked.name : "X";
  std::size_t parts_ = 0;
};

}  // namespace

absl::StatusOr<Sheet> key_sheet(const Question& question, std::size_t number, SheetForm form) {
  constexpr std::array kPoints = {"h is consistent", "h is admissible, but not consistent",
                                  "h overestimates, and that costs the optimum",
                                  "a goal is first generated by a worse path",
                                  "h is admissible, but not consistent, and a node is reopened"};
  absl::StatusOr<SheetBlock> figures = instance_figures(question, true, form);
  if (!figures.ok()) return figures.status();
  Sheet sheet{absl::StrCat("Key to question ", number, " (", version_text(question), ", seed ",
                           question.seed, ")")};
  sheet.paragraph(
      absl::StrCat("The point: ", kPoints.at(static_cast<std::size_t>(question.point)), ".",
                   question.instance.graph
                       ? ""
                       : absl::StrCat(" X is ", prose_name(question, question.asked.name),
                                      ", and h(X) = ", estimate_text(question.asked.h, 1), "."),
                   form == SheetForm::text || question.puzzle == QuizPuzzle::tiles
                       ? ""
                       : " The thick line is a cheapest path."));
  sheet.blocks.push_back(*std::move(figures));
  KeyWriter(question, sheet).write();
  return sheet;
}

}  // namespace lodestar::present::detail
