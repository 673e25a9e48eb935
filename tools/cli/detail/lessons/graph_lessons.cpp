#include <array>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/analyses/audit.hpp>
#include <lodestar/cli/detail/analyses/explain.hpp>
#include <lodestar/cli/detail/embedded.hpp>
#include <lodestar/cli/detail/lessons/classroom.hpp>
#include <lodestar/cli/detail/show/pictures.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr std::size_t kAllSteps = 1000;

void list_arcs(Classroom& room, const std::string& dot) {
  Rows rows = absl::StrSplit(dot, '\n', absl::SkipEmpty());
  std::erase_if(rows, [](const std::string& row) { return row.starts_with("//"); });
  room.page.picture(rows);
}

void teach_open_and_closed(Classroom& room, const std::string& instance) {
  room.page.paragraph(
      "A bus must get from SA to FP. Each street has a cost, and each stop an estimate h of the "
      "cost still to go. A* keeps two lists. The open list has the stops that are reached "
      "but not yet looked beyond. Each step takes the open stop with the least f = g + h, where g "
      "is the cost so far, closes it, and opens its neighbours.");
  room.put_up("graph", instance);
  list_arcs(room, instance);
  const Settings astar{.algorithm = "astar"};
  const Run run = room.run(astar, "A*");
  room.show({&run, 1});
  add_steps(room.page, room.scene(), run.trace, kAllSteps);
  const Subject subject = room.subject(astar);
  room.page.paragraph(absl::StrCat(
      "The answer is ", moves_text(subject.instance, run.path), ", at a cost of ", run.answer.cost,
      ". A* expanded ", run.answer.statistics.expanded,
      " stops to find it, most of them off that route: their h was so low that they looked better. "
      "It stops when it takes the goal from the open list, not when it first sees it. "
      "By then every stop still open has an f of at least ",
      run.answer.cost, ", and since h never overestimates, none can lead to a cheaper route."));
}

void teach_consistency(Classroom& room, const std::string& instance) {
  const Settings reopening{.algorithm = "astar"};
  const Settings no_reopening{.algorithm = "astar", .no_reopen = true};
  room.page.paragraph(
      "Many textbooks close a node for good once it is expanded. That is safe only if h is "
      "consistent: along every move, h falls by no more than the move costs. "
      "A heuristic can be admissible and still not be consistent. Here is one.");
  room.put_up("graph", instance);
  list_arcs(room, instance);
  const Subject subject = room.subject(no_reopening);
  const AuditFindings findings =
      must(subject.lab.audit({subject.heuristic(), audit_options(no_reopening, subject.limits)}));
  room.page.paragraph(absl::StrCat(
      "An audit of every node says that admissibility is ", name_of(findings.admissible),
      " and consistency is ", name_of(findings.consistent), ": ",
      inconsistency_text(subject.instance, findings.inconsistency.value()), "."));

  const std::array runs = {room.run(reopening, "With reopening"),
                           room.run(no_reopening, "Without reopening")};
  room.show(runs);
  for (const Run& run : runs) {
    room.page.paragraph(absl::StrCat(run.label, ", A* finds ",
                                     moves_text(subject.instance, run.path), ", at a cost of ",
                                     run.answer.cost, ":"));
    add_steps(room.page, room.scene(), run.trace, kAllSteps, false);
  }
  const Diagnosis diagnosis = must(diagnose(subject));
  const WaitingNode& node = diagnosis.waiting.value();
  room.page.paragraph(absl::StrCat(
      diagnosis.optimal->states[node.step].name,
      " is first expanded with g = ", node.expanded_at.value(),
      ", because the high h on the cheaper way makes that way wait. Then the way with g = ", node.g,
      " turns up. Reopening puts the node back on the open list, and the saving reaches the goal. "
      "Without it the saving is lost. So an admissible h gives the optimum only "
      "with reopening, or if it is consistent too. Lodestar reopens by default, and withdraws its "
      "guarantee if you switch that off."));
}

}  // namespace

std::vector<Lesson> graph_lessons() {
  return {{"open-and-closed",
           "The open and closed lists, step by step",
           "bus.dot",
           [] { return std::string(embedded_file("bus.dot")); },
           teach_open_and_closed,
           {"solve bus.dot --algorithm dijkstra --steps",
            "solve bus.dot --algorithm greedy --steps", "lesson admissibility"}},
          {"consistency",
           "Why reopening matters",
           "reopening.dot",
           [] { return std::string(embedded_file("reopening.dot")); },
           teach_consistency,
           {"explain reopening.dot --no-reopen", "generate graph --counterexample --no-reopen",
            "lesson pattern-databases"}}};
}

}  // namespace lodestar::cli::detail
