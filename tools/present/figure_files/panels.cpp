#include <map>

#include <lodestar/present/figure_files/panels.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

/// On a tour one cell has several states, and it shows the one that has come furthest.
std::vector<drawing::MarkedCell> searched_cells(const PanelContent& content) {
  constexpr std::size_t kMostWithText = 2000;
  const Trace& trace = content.run.trace;
  std::map<std::pair<int, int>, const TraceEvent*> by_cell;
  std::size_t states = 0;
  for (const TraceEvent* event : content.search->shown()) {
    if (event == nullptr) continue;
    lodestar::detail::checkpoint();
    ++states;
    const MapCell cell = *trace.nodes[event->node].cell;
    const TraceEvent*& old = by_cell[{cell.y, cell.x}];
    if (old == nullptr || status_after(*old, trace) < status_after(*event, trace)) old = event;
  }
  std::vector<drawing::MarkedCell> cells;
  lodestar::detail::make_room(cells, by_cell.size());
  for (const auto& [place, event] : by_cell) {
    const NodeLook look = content.search->look_of(*event);
    const std::optional<double> f = numbers_of(*event, trace, content.scene.scale).f;
    const bool has_text = f && states == by_cell.size() && states <= kMostWithText;
    cells.push_back(
        {{place.second, place.first}, look.style.fill, look.mark, has_text ? rounded(*f) : ""});
  }
  return cells;
}

void add_map_panel(const PanelContent& content, drawing::Map map, drawing::Figure& figure) {
  for (const StateView* state : content.trail()) map.path.push_back(*state->cell);
  if (content.second_path != nullptr) {
    for (const StateView& state : content.second_path->states)
      map.second_path.push_back(*state.cell);
  }
  if (content.ringed != nullptr) map.ringed = content.ringed->cell;
  if (content.search != nullptr) {
    map.marked = searched_cells(content);
    for (const NodeLook& look : content.search->looks())
      figure.explain(look.word, cell_sample(look.style.fill, look.mark));
  }
  if (shows_text(map)) figure.explain("A number is that cell's f.");
  figure.explain(terrain_note(map));
  figure.is_for_png = !map.has_text;
  figure.panels.push_back({content.run.label, content.caption, map_drawing(map)});
}

}  // namespace

std::vector<const StateView*> PanelContent::trail() const {
  return search != nullptr ? search->trail() : states_of(run.path);
}

bool is_drawn_whole(const Scene& scene) {
  return !scene.map.empty() ||
         (scene.graph && scene.graph->names.size() <= drawing::kMostDrawnNodes &&
          scene.graph->arcs.size() <= drawing::kMostDrawnArcs);
}

drawing::Map map_for_panel(const Scene& scene, FigureForm form, std::size_t panels) {
  const int alone = form == FigureForm::png ? 1600 : 48 * drawing::kEm;
  return {.rows = scene.map,
          .thin_walls = scene.thin_walls,
          .water = scene.water.empty() ? nullptr : &scene.water,
          .most_width = panels == 1 ? alone
                                    : alone * 2 /
                                          (panels <= 4   ? 3
                                           : panels <= 9 ? 4
                                                         : 5),
          .has_text = form != FigureForm::png};
}

absl::Status add_panel(const PanelContent& content, FigureForm form, std::size_t panels,
                       drawing::Figure& figure) {
  const Run& run = content.run;
  if (!is_drawn_whole(content.scene)) {
    add_states_panel(content, panels, figure);
  } else {
    if (!content.scene.map.empty()) {
      add_map_panel(content, map_for_panel(content.scene, form, panels), figure);
    } else if (absl::Status status = add_graph_panel(content, figure); !status.ok()) {
      return status;
    }
    if (run.path.states.size() > 1 || content.trail().size() > 1)
      figure.explain(content.path_word, line_sample(drawing::kPathPen));
    figure.explain(content.second_path_word, line_sample(drawing::kSecondPathPen));
  }
  figure.explain(content.ring_word, ring_sample());
  if (content.search != nullptr) figure.explain(content.search->notice());
  if (run.states_left_out > 0) figure.explain("Only the first part of the path is drawn.");
  return absl::OkStatus();
}

}  // namespace lodestar::present::detail
