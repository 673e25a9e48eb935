#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/engine.hpp>

namespace lodestar::engine {
namespace {

bool was_read(const Instance& instance) {
  return instance.file != nullptr && instance.identity.index - 1 < instance.file->listings.size();
}

Record not_read(const Instance& instance) {
  return {instance.identity,
          absl::InvalidArgumentError("the instance did not come from Engine::read")};
}

template <typename Findings>
Analysis<Findings> not_analysed(const Instance& instance) {
  return {not_read(instance), not_read(instance).error};
}

detail::Task task_for(const Instance& instance, const Budget& budget, const Host& host) {
  return {*instance.file, instance.identity.index - 1, budget, detail::controls_of(host)};
}

}  // namespace

absl::StatusOr<Contents> Engine::read(Source source, const ReadOptions& options,
                                      const Budget& budget) const {
  detail::OptionList known = detail::reading_options(detail::puzzle_kinds());
  add_new(known, detail::puzzle_options(detail::puzzle_kinds()));
  absl::StatusOr<detail::Arguments> arguments = detail::arguments_from(options, known);
  if (!arguments.ok()) return arguments.status();
  const auto file =
      detail::read_source(std::make_shared<const detail::Reading>(detail::Reading{
                              detail::puzzle_kinds(), *std::move(arguments), budget, host_}),
                          std::move(source));
  if (!file.ok()) return file.status();
  if ((*file)->stopped_by) return status_of(*(*file)->stopped_by);
  Contents contents{.notes = (*file)->notes};
  for (const std::size_t index : (*file)->selected)
    contents.instances.push_back({(*file)->identity(index), *file});
  return contents;
}

Record Engine::solve(const Instance& instance, const Method& method, const Budget& budget,
                     Trace* trace) const {
  if (!was_read(instance)) return not_read(instance);
  const auto trace_for = [&](const detail::Problem& /*problem*/) { return trace; };
  std::unique_ptr<detail::Problem> problem;
  return detail::solve(task_for(instance, budget, host_), method, trace_for, problem);
}

absl::StatusOr<Verification> Engine::verify(const Instance& instance,
                                            const std::string& solution) const {
  if (!was_read(instance)) return not_read(instance).error;
  return detail::verify_given(*instance.file, instance.identity.index - 1,
                              Source("solution", solution));
}

ComparisonRecord Engine::compare(const Instance& instance, const Variations& variations,
                                 const Method& method, const Budget& budget) const {
  if (!was_read(instance)) return {.runs = {{"", not_read(instance)}}};
  Method switches = method;
  switches.optimal = switches.fast = false;
  return detail::run_comparison(task_for(instance, budget, host_), variations, switches).comparison;
}

Analysis<AuditFindings> Engine::audit(const Instance& instance, const Method& method,
                                      const Budget& budget, std::size_t most_states) const {
  if (!was_read(instance)) return not_analysed<AuditFindings>(instance);
  return detail::analyse<AuditFindings>(
      task_for(instance, budget, host_), {.heuristic = method.heuristic},
      [&](const detail::Subject& subject) { return run_audit(subject, most_states); });
}

Analysis<SweepFindings> Engine::sweep(const Instance& instance, const Method& method,
                                      const Budget& budget, const SweepOptions& options) const {
  if (!was_read(instance)) return not_analysed<SweepFindings>(instance);
  const Method swept{.heuristic = method.heuristic,
                     .tie_break = method.tie_break,
                     .no_reopen = method.no_reopen,
                     .goal_test = method.goal_test};
  return detail::analyse<SweepFindings>(
      task_for(instance, budget, host_), swept,
      [&](const detail::Subject& subject) { return run_sweep(subject, options); });
}

Analysis<ExplainedRun> Engine::explain(const Instance& instance, const Method& method,
                                       const Budget& budget) const {
  if (!was_read(instance)) return not_analysed<ExplainedRun>(instance);
  return detail::analyse<ExplainedRun>(task_for(instance, budget, host_), method,
                                       detail::run_explanation);
}

}  // namespace lodestar::engine
