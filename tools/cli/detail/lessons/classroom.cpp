#include <lodestar/cli/detail/lessons/classroom.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/cli/detail/show/pictures.hpp>

namespace lodestar::cli::detail {

void Classroom::put_up(absl::string_view puzzle, std::string text) {
  lab_.reset();
  exhibit_ = must(Exhibit::open(kind_named(puzzle), std::move(text)));
  lab_ = must(exhibit_->instance().lab(settings_, limits_));
}

Run Classroom::run(const Settings& method, std::string label) {
  constexpr std::size_t kMostShownTogether = 4;
  const bool is_watched = !label.empty();
  Run run{std::move(label), {}, trace_for_page(settings_, kMostShownTogether)};
  run.answer = must(lab_->search(make_plan(method, limits_, {.heuristic = lab_->usual_heuristic()}),
                                 nullptr, is_watched ? &run.trace : nullptr));
  if (run.answer.limit) throw lodestar::detail::Failure{status_of(*run.answer.limit)};
  if (is_watched) run.follow_answer(*lab_);
  return run;
}

void Classroom::show(std::span<const Run> runs) {
  const Scene shown = scene();
  if (!shown.map.empty()) page.picture(picture_of_runs(shown, runs, page.terminal()));
  if (page.takes_figures()) page.figure(Player{shown, runs}.json());
}

}  // namespace lodestar::cli::detail
