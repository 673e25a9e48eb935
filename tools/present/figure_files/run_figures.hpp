// The figures of solve and compare.

#pragma once

#include <lodestar/engine/detail/search/problem.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::present::detail {

/// How many of a search's events the document's figure file needs.
std::size_t events_for_figure(const Document& document, const Problem& problem);
/// The same for each run of a comparison. It is 0 if the figure is a chart.
std::size_t events_for_comparison(const Document& document, const Problem& problem, bool in_batch);

/// Of one run, which has its path. It is given its heuristic's values if they are drawn.
void offer_solve_figures(SearchSpace& space, const Scene& scene, const Method& method, Run& run,
                         const Limits& limits, FigureFile& file);

/// Side by side. Unless `is_usual`, they are drawn only if asked for by name.
void offer_runs(const Scene& scene, std::span<const Run> runs, bool is_usual, const Limits& limits,
                FigureFile& file);

}  // namespace lodestar::present::detail
