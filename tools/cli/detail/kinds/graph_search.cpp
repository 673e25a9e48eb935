#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/graph_lab.hpp>
#include <lodestar/cli/detail/kinds/graph_search.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {

absl::StatusOr<NodeId> find_node(const graph::Names& names, absl::string_view name) {
  if (const std::optional<NodeId> node = names.find(name)) return *node;
  if (!names.written().empty()) return unknown_name("node", name, names.written());
  return absl::InvalidArgumentError(
      absl::StrCat("there is no node ", in_quotes(name), ": they run from 1 to ", names.size()));
}

// With one query to a file, landmarks cost more than they save, so `auto` never picks them.
absl::StatusOr<Answer> solve_graph(const GraphQuery& query, const Settings& settings,
                                   const Limits& limits, Trace* trace) {
  std::unique_ptr<Lab> lab = graph_lab(query, settings);
  Plan plan = make_plan(settings, limits, {.heuristic = lab->usual_heuristic()});

  // A file's own h is kept for what it can teach. Positions may be only a drawing's.
  const bool must_hold =
      settings.optimal || (plan.heuristic.name == "euclidean" && plan.algorithm != "greedy");
  if (!settings.heuristic && must_hold &&
      !lab->declaration(plan.heuristic, limits).value_or(kAdmissible).admissible()) {
    plan.heuristic = {"zero"};
    lab = graph_lab(query, settings);  // Without the note on what is not used.
  }
  if (settings.leaves_method_open() && plan.heuristic.name == "zero") plan.algorithm = "dijkstra";
  return lab->search(plan, nullptr, trace);
}

}  // namespace lodestar::cli::detail
