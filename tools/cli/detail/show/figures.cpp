#include <algorithm>
#include <cmath>
#include <limits>

#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/show/figures.hpp>
#include <lodestar/cli/detail/show/playback.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr std::size_t kMostPlayerEvents = 200'000;
constexpr std::size_t kMostPlayerStateBytes = 6'000'000;
constexpr std::size_t kMostPathBytes = 4'000'000;

std::string finite_or_null(std::optional<double> value) {
  return value && std::isfinite(*value) ? rounded(*value) : "null";
}

std::string state_json(const Figure& state) {
  return state.spot ? json_cell(state.spot->x, state.spot->y) : state.json;
}

/// Its first states, if all would take more than `most_bytes`.
std::string path_json(const Path& path, std::size_t most_bytes) {
  const std::size_t most =
      path.states.empty() ? 0 : most_bytes / (state_json(path.states.back()).size() + 1);
  return json_array(std::span(path.states).first(std::min(most, path.states.size())), state_json);
}

/// The part of a large map that holds the spots shown to `cover`.
class MapWindow {
 public:
  void cover(const std::optional<Spot>& spot) {
    if (!spot) return;
    first_ = {std::min(first_.x, spot->x), std::min(first_.y, spot->y)};
    last_ = {std::max(last_.x, spot->x), std::max(last_.y, spot->y)};
  }

  std::string json(const Rows& map) const {
    constexpr std::size_t kSmallMap = 300'000;
    constexpr int kMargin = 16;
    if (map.empty()) return "null";
    const bool is_whole = map.size() * map[0].size() <= kSmallMap || first_.x > last_.x;
    const Spot corner =
        is_whole ? Spot{} : Spot{std::max(first_.x - kMargin, 0), std::max(first_.y - kMargin, 0)};
    const std::size_t width = is_whole ? map[0].size() : last_.x + kMargin - corner.x;
    const std::size_t height =
        std::min(map.size() - corner.y, is_whole ? map.size() : last_.y + kMargin - corner.y);
    const auto row_json = [&](const std::string& row) {
      return absl::StrCat("\"", row.substr(corner.x, width), "\"");
    };
    return json_object(
        {{"left", number(corner.x)},
         {"top", number(corner.y)},
         {"rows", Literal{json_array(std::span(map).subspan(corner.y, height), row_json)}}});
  }

 private:
  Spot first_{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Spot last_;
};

std::string run_json(const Scene& scene, const Run& run, std::size_t runs, MapWindow& window) {
  const Trace& trace = run.trace;
  std::string states;
  std::string events;
  std::size_t length = 0;
  for (NodeId known = 0; length < trace.events.size(); ++length) {
    const TraceEvent& event = trace.events[length];
    const bool is_full =
        length >= kMostPlayerEvents / runs || states.size() >= kMostPlayerStateBytes / runs;
    if (is_full && event.kind == EventKind::expanded) break;
    if (event.node == known) {
      absl::StrAppend(&states, known++ > 0 ? "," : "", state_json(trace.nodes[event.node]));
      window.cover(trace.nodes[event.node].spot);
    }
    const auto [g, h, f] = numbers_of(event, trace, scene.scale);
    absl::StrAppend(&events, length > 0 ? ",[" : "[", static_cast<int>(event.kind), ",", event.node,
                    ",", event.parent == kNoNode ? -1 : std::int64_t{event.parent}, ",", rounded(g),
                    ",", finite_or_null(h), ",", finite_or_null(f), event.is_restart ? ",1]" : "]");
  }
  for (const Figure& state : run.path.states) window.cover(state.spot);
  const Answer& answer = run.answer;
  const bool is_solved = answer.outcome == Outcome::solved;
  const bool counts_arcs = trace.order == Order::breadth_first || trace.order == Order::depth_first;
  return json_object(
      {{"label", printable(run.label)},
       {"proof", answer.algorithm.empty() ? "" : printable(proof_text(answer, scene.scale))},
       {"cost", is_solved ? rounded(to_double({answer.cost, scene.scale})) : Field::Value()},
       {"expanded", number(answer.statistics.expanded)},
       {"generated", number(answer.statistics.generated)},
       {"order", trace.deepens                       ? "deepening"
                 : !counts_arcs                      ? "best"
                 : trace.order == Order::depth_first ? "depth"
                                                     : "breadth"},
       {"notice", cut_notice(trace, length)},
       {"states", Literal{absl::StrCat("[", states, "]")}},
       {"events", Literal{absl::StrCat("[", events, "]")}},
       {"path", Literal{path_json(run.path, kMostPathBytes / (runs + 1))}},
       {"pathLength", number(run.path.states.size())}});
}

}  // namespace

std::string Chart::json() const {
  const auto series_json = [](const Series& one) {
    const auto point_json = [](const std::array<double, 2>& point) {
      return absl::StrCat("[", point[0], ",", rounded(point[1]), "]");
    };
    return json_object({{"name", printable(one.name)},
                        {"style", one.style},
                        {"points", Literal{json_array(one.points, point_json)}}});
  };
  return json_object({{"kind", "chart"},
                      {"title", title},
                      {"xLabel", x_label},
                      {"yLabel", y_label},
                      {"isLogarithmic", truth(is_logarithmic)},
                      {"categories", Literal{json_array(categories,
                                                        [](const std::string& name) {
                                                          return json_string(printable(name));
                                                        })}},
                      {"series", Literal{json_array(series, series_json)}},
                      {"mark", or_null(mark, [](double x) { return number(x); })},
                      {"markLabel", mark_label}});
}

std::string Player::json() const {
  MapWindow window;
  const std::string all_runs =
      json_array(runs, [&](const Run& run) { return run_json(scene, run, runs.size(), window); });
  const Path none;
  const Path& best = optimal != nullptr ? *optimal : none;
  for (const Figure& state : best.states) window.cover(state.spot);
  return json_object(
      {{"kind", "player"},
       {"scene", Literal{scene.json}},
       {"map", Literal{window.json(scene.map)}},
       {"runs", Literal{all_runs}},
       {"optimal", Literal{path_json(best, kMostPathBytes / (runs.size() + 1))}},
       {"pointed", pointed != nullptr ? Literal{state_json(*pointed)} : Field::Value()},
       {"weights", Literal{json_array(weights)}},
       {"firstShown", number(first_shown)},
       {"charts", Literal{json_array(charts, [](const Chart& chart) { return chart.json(); })}}});
}

Trace trace_for_page(const Settings& settings, std::size_t runs) {
  return {.most_events =
              std::min<std::size_t>(settings.events(kMostPlayerEvents), kMostPlayerEvents / runs),
          .most_bytes = 2 * kMostPlayerStateBytes / runs};
}

std::string heatmap_json(const Scene& scene, std::span<const CellVerdict> cells) {
  MapWindow window;
  const std::string verdicts = json_array(cells, [&](const CellVerdict& cell) {
    window.cover(cell.spot);
    return absl::StrCat("[", cell.spot.x, ",", cell.spot.y, ",", finite_or_null(cell.estimate), ",",
                        rounded(cell.cost), "]");
  });
  return json_object({{"kind", "heatmap"},
                      {"map", Literal{window.json(scene.map)}},
                      {"cells", Literal{verdicts}}});
}

}  // namespace lodestar::cli::detail
