// Opening a puzzle, and solving it by one method or several.

#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/record_text.hpp>

#include "request.hpp"

namespace lodestar::web {
namespace {

constexpr std::size_t kMostEvents = 100'000;
constexpr std::size_t kMostTitles = 2000;

Json player_json(const Scene& scene, std::span<const Run> runs) {
  return Player{.scene = scene, .runs = runs, .lists_cells = true}.json();
}

/// A watched search is slower than the command's, which is compiled for its heuristic. So the
/// answer comes from an unwatched search, and only the first steps are made again to be recorded.
void record_again(Problem& problem, const Method& method, Limits limits, Run& run) {
  const Answer& answer = run.answer;
  const bool is_cut = answer.limit || answer.statistics.expanded > kMostEvents;
  if (is_cut) {
    limits.nodes = std::min<std::uint64_t>(answer.statistics.expanded, kMostEvents);
    limits.memory_bytes = Limits{}.memory_bytes;
  }
  limits.progress = nullptr;
  if (answer.statistics.expanded == 0 && answer.limit) return;
  const absl::StatusOr<Answer> again = problem.solve(method, limits, &run.trace);
  // `auto` may choose otherwise when it is watched.
  const bool is_same = again.ok() && method_text(*again) == method_text(answer) &&
                       (is_cut || again->statistics.expanded == answer.statistics.expanded);
  if (!is_same) run.trace.clear();
}

/// Gives the record. Unless that is invalid, it fills in the run and its scene.
Record solve_one(const Task& task, bool watches_at_once, Run& run, std::optional<Scene>& scene) {
  const Method method = method_of(task.file.reading->options);
  std::unique_ptr<Problem> problem;
  const auto trace_for = [&](const Problem& /*opened*/) {
    return watches_at_once ? &run.trace : nullptr;
  };
  const Record record = solve(task, method, trace_for, problem);
  if (!record.error.ok() || problem == nullptr) return record;
  run.answer = record.answer;
  run.label = method_text(record.answer);
  if (!watches_at_once) record_again(*problem, method, task.limits(), run);
  const OpenedSpace space = problem->space(method, {});
  if (!space.ok()) return record;
  scene = (*space)->scene();
  (*space)->add_path(run, {});
  return record;
}

/// As `proof_text`, but with no label "Proved" before it.
std::string verdict_text(const Record& record) {
  if (!record.error.ok()) return std::string(record.error.message());
  const Answer& answer = record.answer;
  if (answer.outcome != Outcome::limit) return proof_text(answer);
  if (answer.lower_bound.value_or(0) == 0) return "No solution was found, and nothing is proved.";
  return absl::StrCat("No solution was found. It is proved only that ", lower_bound_text(answer),
                      ".");
}

}  // namespace

Fields open_reply(const Request& request) {
  constexpr std::size_t kLargestMapToEdit = 300'000;
  for (const Request& method : request.at("methods"))
    reading_of(method, solve_options(puzzle_kinds()));
  const SharedFile file = file_of(request, request.at("options"), reading_options(puzzle_kinds()));
  const Task task = task_of(*file);
  const auto listed = std::span(file->listings).first(std::min(file->listings.size(), kMostTitles));
  Fields fields = {{"puzzle", file->kind->name},
                   {"count", file->listings.size()},
                   {"index", task.index + 1},
                   {"titles", Json::array(listed, std::mem_fn(&Listing::title))}};
  const Opened problem = task.open(task.limits());
  const OpenedSpace space = problem.ok() ? (*problem)->space({}, task.limits()) : problem.status();
  if (!space.ok()) {
    fields.push_back({"fault", locate(task.identity(), space.status()).message()});
    return fields;
  }
  const Scene scene = (*space)->scene();
  const bool is_small_map =
      !scene.map.empty() && scene.map.size() * scene.map[0].size() <= kLargestMapToEdit;
  fields.push_back({"problem", is_small_map ? (*space)->instance_json() : Json()});
  fields.push_back({"given", (*problem)->given_json()});
  fields.push_back({"figure", player_json(scene, {})});
  return fields;
}

Fields solve_reply(const Request& request) {
  const Request& methods = request.at("methods");
  std::vector<Run> runs;
  std::vector<Json> outcomes;
  std::optional<Scene> scene;
  for (const Request& options : methods) {
    const SharedFile file = file_of(request, options, solve_options(puzzle_kinds()));
    Run& run = runs.emplace_back();
    run.trace = trace_for_page(page_document(), std::max<std::size_t>(methods.size(), 2));
    // The user's code need not give the same values twice.
    const Record record = solve_one(task_of(*file), request.contains("code"), run, scene);
    outcomes.push_back(Json::object({{"record", Json::object(fields_of(record))},
                                     {"proof", verdict_text(record)},
                                     {"cost", to_decimal(record.answer.cost)},
                                     {"notes", Json::array(record.answer.notes)}}));
  }
  return {{"outcomes", Json::array(outcomes)},
          {"figure", scene ? player_json(*scene, runs) : Json()}};
}

}  // namespace lodestar::web
