// The figures of solve and compare.

#pragma once

#include <lodestar/engine/detail/search/problem.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::present::detail {

/// The events that --steps takes, unless --max-events says otherwise.
inline constexpr std::size_t kEventsToList = 1000;

/// A blank trace, with room for what the page, the figure file, --show and --steps draw of a
/// search.
Trace trace_for_solve(const Document& document, const Problem& problem, bool shows,
                      bool lists_steps);
/// The same for one of so many runs of a comparison.
Trace trace_for_comparison(const Document& document, const Problem& problem, std::size_t runs,
                           bool in_batch, bool shows);

/// Of one run, which has its path. It is given its heuristic's values if they are drawn.
void offer_solve_figures(SearchSpace& space, const Scene& scene, const Method& method, Run& run,
                         const Limits& limits, FigureFile& file);

/// Side by side. Unless `is_usual`, they are drawn only if asked for by name.
void offer_runs(const Scene& scene, std::span<const Run> runs, bool is_usual, const Limits& limits,
                FigureFile& file);

}  // namespace lodestar::present::detail
