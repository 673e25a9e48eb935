// The page's figures as JSON. `tools/report/page/data.d.ts` describes them.

#pragma once

#include <array>

#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::present::detail {

struct Series {
  std::string name;
  const char* style =
      "line";  ///< Or "dashed", "dots", "bars", or "bound", which may run off the top.
  std::vector<std::array<double, 2>> points;
};

struct Chart {
  std::string title;
  std::string x_label;
  std::string y_label;
  bool is_logarithmic = false;  ///< In y.
  Rows categories;              ///< If so, an x is an index into these.
  std::vector<Series> series;
  std::optional<double> mark;  ///< An x, with a line at it.
  std::string mark_label;
  bool is_scatter = false;  ///< x has the scale of y. The page makes its own such charts.

  Json json() const;
};

/// Each solution of an anytime search against the effort so far. It must have one.
Chart improvements_chart(const Answer& answer);

/// Searches on one timeline.
struct Player {
  const Scene& scene;
  std::span<const Run> runs;
  const Path* optimal = nullptr;       ///< To draw beside each run's path.
  const StateView* pointed = nullptr;  ///< A state to point out.
  /// If there is one for each run, a slider shows one run at a time, over the charts.
  std::vector<double> weights;
  std::size_t first_shown = 0;
  std::vector<Chart> charts;
  bool lists_cells = false;  ///< The order of the open list is given on a map too.

  Json json() const;
};

/// A blank trace for one of so many runs of a Player.
Trace trace_for_page(const Document& document, std::size_t runs);

/// A cell's estimate and its true cost.
struct CellVerdict {
  MapCell cell;
  double estimate = 0;
  double cost = 0;
  bool is_over = false;  ///< As the audit judged. The numbers are rounded for the page.
};
Json heatmap_json(const Scene& scene, std::span<const CellVerdict> cells);

}  // namespace lodestar::present::detail
