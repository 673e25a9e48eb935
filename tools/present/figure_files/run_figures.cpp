#include <lodestar/present/figure_files/chart_figure.hpp>
#include <lodestar/present/figure_files/panels.hpp>
#include <lodestar/present/figure_files/run_figures.hpp>
#include <lodestar/present/figures/page_figures.hpp>

namespace lodestar::present::detail {
namespace {

absl::Status add_search_panel(const Scene& scene, const Run& run, const FigureRequest& request,
                              std::size_t panels, drawing::Figure& figure) {
  const SearchMoment search(run, scene.scale, request.step);
  PanelContent content{scene, run, search.caption(), &search};
  if (search.current() != nullptr) content.ringed = &run.trace.nodes[search.current()->node];
  if (request.step) content.ring_word = "current";
  if (request.kind == FigureKind::tree) return add_tree_panel(content, figure);
  if (is_drawn_whole(scene)) return add_panel(content, request.form, panels, figure);
  return absl::OutOfRangeError(absl::StrCat(
      "a figure has room for a graph of ", drawing::kMostDrawnNodes, " nodes and ",
      drawing::kMostDrawnArcs, " arcs; --figure tree or --figure solution draws a part"));
}

/// With a step, the board after so many moves, or the path so far.
absl::Status add_solution_panel(const Scene& scene, const Run& run, const FigureRequest& request,
                                std::size_t panels, drawing::Figure& figure) {
  std::string caption = outcome_caption(run.answer);
  const std::vector<StateView>& states = run.path.states;
  if (!request.step || states.empty())
    return add_panel({scene, run, caption}, request.form, panels, figure);
  const std::size_t step = std::min(*request.step, states.size() - 1);
  Run part{.label = run.label, .estimates = run.estimates};
  part.path.states.assign(states.begin() + (is_drawn_whole(scene) ? 0 : step),
                          states.begin() + step + 1);
  if (run.answer.solved()) {
    absl::StrAppend(&caption, "; step ", grouped(step), " of ",
                    grouped(states.size() - 1 + run.states_left_out));
  }
  return add_panel({scene, part, caption}, request.form, panels, figure);
}

bool has_states_of_its_own(const Scene& scene) { return scene.map.empty() && !scene.is_graph; }

constexpr std::size_t kEventsForAMap = 1'000'000;

/// How many of a search's events the document's figure file needs.
std::size_t events_for_figure(const Document& document, const Problem& problem) {
  constexpr std::size_t kEventsForATree = 200'000;
  const FigureFile& file = document.figure_file();
  if (file.wants(FigureKind::tree, false)) return document.events(kEventsForATree);
  const bool draws_search = !problem.has_boards() && file.wants(FigureKind::search, true);
  return draws_search ? document.events(kEventsForAMap) : 0;
}

/// For each run. It is 0 if the figure is a chart.
std::size_t events_for_comparison(const Document& document, const Problem& problem, bool in_batch) {
  const std::optional<FigureRequest>& request = document.figure_file().request();
  if (!request || (!request->kind && (in_batch || problem.has_boards())) ||
      request->kind > FigureKind::solution)
    return 0;
  // A run gets its path only if it is watched.
  return std::max<std::size_t>(events_for_figure(document, problem), 1);
}

}  // namespace

Trace trace_for_solve(const Document& document, const Problem& problem, bool shows,
                      bool lists_steps) {
  Trace trace{
      .most_events = std::max(
          {shows && !problem.has_boards() ? document.events(kEventsForAMap) : 0,
           lists_steps ? document.events(kEventsToList) : 0, events_for_figure(document, problem),
           document.takes_figures() ? trace_for_page(document, 1).most_events : 0})};
  trace.most_bytes = std::min(trace.most_bytes, room_for_states(document.memory_limit()));
  return trace;
}

Trace trace_for_comparison(const Document& document, const Problem& problem, std::size_t runs,
                           bool in_batch, bool shows) {
  constexpr std::size_t kEventsToListBoards = 100;
  Trace trace = document.takes_figures() ? trace_for_page(document, runs) : Trace();
  if (shows) {
    trace = {.most_events = problem.has_boards() ? std::max(trace.most_events, kEventsToListBoards)
                                                 : document.events(kEventsForAMap)};
  }
  trace.most_events =
      std::max(trace.most_events, events_for_comparison(document, problem, in_batch));
  trace.most_bytes = std::min(trace.most_bytes, room_for_states(document.memory_limit()) / runs);
  return trace;
}

void offer_runs(const Scene& scene, std::span<const Run> runs, bool is_usual, const Limits& limits,
                FigureFile& file) {
  const auto offer = [&](FigureKind kind, bool is_the_usual, auto&& add_one) {
    file.offer(kind, is_the_usual, limits, [&](drawing::Figure& figure) {
      absl::Status status;
      for (const Run& run : runs)
        status.Update(add_one(scene, run, *file.request(), runs.size(), figure));
      return status;
    });
  };
  if (!has_states_of_its_own(scene)) offer(FigureKind::search, is_usual, add_search_panel);
  offer(FigureKind::tree, false, add_search_panel);
  offer(FigureKind::solution, is_usual && runs.size() == 1, add_solution_panel);
}

void offer_solve_figures(SearchSpace& space, const Scene& scene, const Method& method, Run& run,
                         const Limits& limits, FigureFile& file) {
  if (!file.request()) return;
  const Answer& answer = run.answer;
  if (!answer.heuristic.empty() && is_drawn_whole(scene)) {
    const Expression heuristic = method.heuristic.value_or(space.usual_heuristic());
    if (answer.heuristic != kZero.name) file.fail(space.add_estimates(run, heuristic, limits));
  }
  Run bare{.estimates = run.estimates};
  if (!is_drawn_whole(scene)) bare.path.states = {space.start()};
  if (!scene.is_graph || is_drawn_whole(scene)) {
    file.offer(FigureKind::puzzle, false, limits, [&](drawing::Figure& figure) {
      return add_panel({scene, bare}, file.request()->form, 1, figure);
    });
  }
  if (!answer.improvements.empty())
    offer_charts(FigureKind::improvements, false, {improvements_chart(answer)}, file);
  if (!answer.solved()) run.path = bare.path;
  offer_runs(scene, {&run, 1}, true, limits, file);
}

}  // namespace lodestar::present::detail
