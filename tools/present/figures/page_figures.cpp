#include <limits>

#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/page_recording.hpp>
#include <lodestar/present/figures/playback.hpp>
#include <lodestar/present/record_text.hpp>

namespace lodestar::present::detail {
namespace {

constexpr std::size_t kMostPlayerEvents = 200'000;
constexpr std::size_t kMostPlayerStateBytes = 6'000'000;
constexpr std::size_t kMostPathBytes = 4'000'000;

Json state_json(const StateView& state) {
  return state.cell ? Json::tuple({state.cell->x, state.cell->y}) : Json::written(state.json);
}

/// Its first states, if all would take more than `most_bytes`.
Json path_json(const Path& path, std::size_t most_bytes) {
  const std::size_t most =
      path.states.empty() ? 0 : most_bytes / (state_json(path.states.back()).text().size() + 1);
  return Json::array(std::span(path.states).first(std::min(most, path.states.size())), state_json);
}

/// The part of a large map that holds the cells shown to `cover`.
class MapWindow {
 public:
  void cover(const std::optional<MapCell>& cell) {
    if (!cell) return;
    first_ = {std::min(first_.x, cell->x), std::min(first_.y, cell->y)};
    last_ = {std::max(last_.x, cell->x), std::max(last_.y, cell->y)};
  }

  Json json(const Rows& map) const {
    constexpr std::size_t kSmallMap = 300'000;
    constexpr int kMargin = 16;
    if (map.empty()) return {};
    const bool is_whole = map.size() * map[0].size() <= kSmallMap || first_.x > last_.x;
    const MapCell corner =
        is_whole ? MapCell{}
                 : MapCell{std::max(first_.x - kMargin, 0), std::max(first_.y - kMargin, 0)};
    const std::size_t width = is_whole ? map[0].size() : last_.x + kMargin - corner.x;
    const std::size_t height =
        std::min(map.size() - corner.y, is_whole ? map.size() : last_.y + kMargin - corner.y);
    const auto part = [&](const std::string& row) { return row.substr(corner.x, width); };
    return Json::object({{"left", corner.x},
                         {"top", corner.y},
                         {"rows", Json::array(std::span(map).subspan(corner.y, height), part)}});
  }

 private:
  MapCell first_{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  MapCell last_;
};

/// As `proof_text`, but with no label "Proved" before it.
std::string proof_sentence(const Answer& answer) {
  if (answer.algorithm.empty()) return "";
  if (answer.outcome != Outcome::limit) return printable(proof_text(answer));
  if (answer.lower_bound.value_or(0) == 0) return "It proved nothing.";
  return absl::StrCat("It proved only that ", lower_bound_text(answer), ".");
}

Json run_json(const Player& player, const Run& run, MapWindow& window) {
  const Scene& scene = player.scene;
  const std::size_t runs = player.runs.size();
  const bool lists_open_nodes = scene.map.empty() || player.lists_cells;
  const Trace& trace = run.trace;
  std::vector<Json> states;
  std::size_t state_bytes = 0;
  std::size_t length = 0;
  for (; length < trace.events.size(); ++length) {
    const TraceEvent& event = trace.events[length];
    const bool is_full =
        length >= kMostPlayerEvents / runs || state_bytes > kMostPlayerStateBytes / runs;
    if (is_full && event.kind == EventKind::expanded) break;
    if (event.node != states.size()) continue;
    state_bytes += states.emplace_back(state_json(trace.nodes[event.node])).text().size() + 1;
    window.cover(trace.nodes[event.node].cell);
  }
  for (const StateView& state : run.path.states) window.cover(state.cell);
  const Answer& answer = run.answer;
  Fields fields = {{"label", printable(run.label)},
                   {"proof", proof_sentence(answer)},
                   {"cost", answer.solved() ? rounded(answer.cost) : Json()},
                   {"stoppedBy", answer.limit ? limit_text(*answer.limit) : ""},
                   {"expanded", answer.statistics.expanded},
                   {"generated", answer.statistics.generated},
                   {"notice", cut_notice(trace, length)},
                   {"states", Json::array(states)},
                   {"path", path_json(run.path, kMostPathBytes / (runs + 1))},
                   {"pathLength", run.path.states.size() + run.states_left_out}};
  return Json::object(
      joined(std::move(fields), recording_fields(trace, length, scene.scale, lists_open_nodes)));
}

}  // namespace

Json Chart::json() const {
  const auto point_json = [](const std::array<double, 2>& point) {
    constexpr double kSixDigits = 1e5;  // From here on, a plain Json drops some.
    return Json::tuple(
        {point[0] < kSixDigits ? Json(point[0]) : short_number(point[0]), short_number(point[1])});
  };
  const auto series_json = [&](const Series& one) {
    return Json::object({{"name", printable(one.name)},
                         {"style", one.style},
                         {"points", Json::array(one.points, point_json)}});
  };
  return Json::object({{"kind", "chart"},
                       {"title", title},
                       {"xLabel", x_label},
                       {"yLabel", y_label},
                       {"isLogarithmic", is_logarithmic},
                       {"categories", Json::array(categories, printable)},
                       {"series", Json::array(series, series_json)},
                       {"mark", mark},
                       {"markLabel", mark_label}});
}

Json Player::json() const {
  MapWindow window;
  const Json all_runs =
      Json::array(runs, [&](const Run& run) { return run_json(*this, run, window); });
  const Path best = optimal != nullptr ? *optimal : Path();
  for (const StateView& state : best.states) window.cover(state.cell);
  std::vector<Chart> all_charts = charts;
  if (runs.size() == 1 && !runs[0].answer.improvements.empty())
    all_charts.push_back(improvements_chart(runs[0].answer));
  return Json::object({{"kind", "player"},
                       {"scene", scene.json},
                       {"map", window.json(scene.map)},
                       {"runs", all_runs},
                       {"optimal", path_json(best, kMostPathBytes / (runs.size() + 1))},
                       {"pointed", pointed != nullptr ? state_json(*pointed) : Json()},
                       {"weights", Json::array(weights)},
                       {"firstShown", first_shown},
                       {"charts", Json::array(all_charts, std::mem_fn(&Chart::json))}});
}

Trace trace_for_page(const Document& document, std::size_t runs) {
  return {.most_events = std::min(document.events(kMostPlayerEvents), kMostPlayerEvents / runs),
          .most_bytes =
              std::min(2 * kMostPlayerStateBytes, room_for_states(document.memory_limit())) / runs};
}

Json heatmap_json(const Scene& scene, std::span<const CellVerdict> cells) {
  MapWindow window;
  const Json verdicts = Json::array(cells, [&](const CellVerdict& verdict) {
    window.cover(verdict.cell);
    return Json::tuple({verdict.cell.x, verdict.cell.y, short_number(verdict.estimate),
                        short_number(verdict.cost), int{verdict.is_over}});
  });
  return Json::object({{"kind", "heatmap"},
                       {"scene", scene.json},
                       {"map", window.json(scene.map)},
                       {"cells", verdicts}});
}

}  // namespace lodestar::present::detail
