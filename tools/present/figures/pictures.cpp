

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/present/figures/map_picture.hpp>
#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

Rows boards_along(const Scene& scene, const Path& path, std::size_t most, const Screen& screen) {
  const bool has_one_move_each = path.moves.size() + 1 == path.states.size();
  std::vector<Rows> blocks;
  for (std::size_t i = 0; i < std::min(most, path.states.size()); ++i) {
    lodestar::detail::checkpoint(path.states[i].json.size());
    Rows& block = blocks.emplace_back(board_rows(scene, path.states[i], screen));
    block.insert(
        block.begin(),
        i == 0 ? "start" : absl::StrCat(i, ":", has_one_move_each ? " " + path.moves[i - 1] : ""));
  }
  if (path.states.size() > most) blocks.push_back({"", "..."});
  return side_by_side(blocks, std::min<std::size_t>(screen.width, 100) - 2);
}

MapPicture map_after(const Scene& scene, const Run& run) {
  Playback playback(run.trace, run.trace.events.size());
  playback.finish();
  MapPicture picture(scene.map);
  picture.mark(run.trace, playback);
  picture.mark(run.path);
  return picture;
}

Rows final_lists(const Trace& trace) {
  Playback playback(trace, trace.events.size());
  playback.finish();
  Rows rows;
  for (const auto& [label, events] : playback.labelled_lists()) {
    std::string row = label + ": ";
    for (const TraceEvent* event : events) {
      lodestar::detail::checkpoint();
      const std::string name = printable(trace.nodes[event->node].name) +
                               (event->kind == EventKind::goal ? " (the goal)" : "") +
                               (event == events.back() ? "" : ", ");
      if (width_of(row) + width_of(name) > 78) rows.push_back(std::exchange(row, "  "));
      row += name;
    }
    if (!events.empty()) rows.push_back(row);
  }
  return rows;
}

Rows first_expansions(const Trace& trace) {
  constexpr std::size_t kMostRows = 15;
  Rows rows;
  for (Playback playback(trace, trace.events.size());
       rows.size() <= kMostRows && playback.step();) {
    rows.push_back(rows.size() == kMostRows
                       ? "..."
                       : absl::StrCat(rows.size() + 1, ". ",
                                      printable(trace.nodes[playback.current()->node].name)));
  }
  return rows;
}

std::string path_notice(const Run& run) {
  if (run.states_left_out == 0) return "";
  return absl::StrCat("Only the first ", grouped(run.path.states.size()), " of the path's ",
                      grouped(run.path.states.size() + run.states_left_out),
                      " states are drawn, to keep within the limits.");
}

void append_if_any(Rows& rows, std::string row) {
  if (!row.empty()) rows.push_back(std::move(row));
}

}  // namespace

Rows board_rows(const Scene& scene, const StateView& state, const Screen& screen) {
  if (!screen.has_colour || scene.palette.empty()) return state.board;
  // Of the 6×6×6 colours that nearly every terminal has.
  const auto nearest = [](std::uint32_t rgb) {
    const auto level = [&](int shift) { return std::max<int>((rgb >> shift & 0xFF) - 35, 0) / 40; };
    return 16 + 36 * level(16) + 6 * level(8) + level(0);
  };
  Rows rows;
  for (const std::string& line : state.board) {
    std::string& row = rows.emplace_back();
    for (const char letter : line) {
      const auto colour = scene.palette.find(letter);
      row += colour == scene.palette.end() ? std::string(1, letter)
                                           : absl::StrFormat("\x1b[38;5;16;48;5;%dm%c\x1b[0m",
                                                             nearest(colour->second), letter);
    }
  }
  return rows;
}

Rows picture_of(const Scene& scene, const Run& run, const Screen& screen) {
  Rows rows;
  if (!scene.map.empty()) {
    const MapPicture picture = map_after(scene, run);
    rows = picture.framed_rows(screen.has_colour);
    append_if_any(rows, picture.legend());
    append_if_any(rows, path_notice(run));
  } else if (!run.path.states.empty() && !run.path.states[0].board.empty()) {
    rows = boards_along(scene, run.path, run.path.states.size(), screen);
    append_if_any(rows, path_notice(run));
    return rows;
  } else {
    rows = final_lists(run.trace);
  }
  append_if_any(rows, cut_notice(run.trace, run.trace.events.size()));
  return rows;
}

Rows picture_of_witness(const Scene& scene, const Path& path, const Screen& screen) {
  constexpr std::size_t kMostBoards = 8;
  const StateView& first = path.states[0];
  if (!first.cell) {
    if (first.board.empty() || path.states.size() == 1) return board_rows(scene, first, screen);
    Rows rows = boards_along(scene, path, kMostBoards, screen);
    rows[0].replace(0, 5, "here ");
    return rows;
  }
  MapPicture picture(scene.map);
  picture.mark(path);
  picture.mark(*first.cell, MapPicture::Mark::current);
  picture.frame(*first.cell, 40, 12);
  Rows rows = picture.framed_rows(screen.has_colour);
  rows.push_back(picture.legend());
  return rows;
}

Rows picture_of_runs(const Scene& scene, std::span<const Run> runs, const Screen& screen) {
  std::vector<Rows> blocks;
  Rows notices;
  Rows legend;
  for (const Run& run : runs) {
    const Answer& answer = run.answer;
    Rows& block = blocks.emplace_back(first_expansions(run.trace));
    if (!scene.map.empty()) {
      const MapPicture picture = map_after(scene, run);
      block = picture.framed_rows(screen.has_colour);
      add_new(legend, picture.legend_parts());
      for (const std::string& notice :
           {path_notice(run), cut_notice(run.trace, run.trace.events.size())}) {
        if (!notice.empty()) notices.push_back(printable(run.label) + ": " + notice);
      }
    }
    std::string outcome = answer.outcome == Outcome::solved ? "cost " + rounded(answer.cost)
                          : answer.limit ? "stopped by " + limit_text(*answer.limit)
                                         : "no solution";
    if (!run.trace.events.empty())
      absl::StrAppend(&outcome, ", ", grouped(answer.statistics.expanded), " expanded");
    block.insert(block.begin(), {printable(run.label), outcome});
  }
  Rows rows = side_by_side(blocks, screen.width - 2);
  append_if_any(rows, absl::StrJoin(legend, "   "));
  rows.insert(rows.end(), notices.begin(), notices.end());
  return rows;
}

std::string effort_sentence(std::span<const Run> runs) {
  const auto is_by_f = [](const Run& run) {
    const Algorithm* algorithm = find_algorithm(run.answer.algorithm);
    return algorithm != nullptr && algorithm->has_open_list() && algorithm->order == Order::astar;
  };
  const auto is_dijkstra = [&](const Run& run) {
    return is_by_f(run) && run.answer.heuristic == kZero.name;
  };
  const auto is_astar = [&](const Run& run) { return is_by_f(run) && !is_dijkstra(run); };
  const bool has_one_astar = std::ranges::count_if(runs, is_astar) == 1;
  const bool has_one_dijkstra = std::ranges::count_if(runs, is_dijkstra) == 1;
  std::string sentence;
  for (const bool dijkstras_turn : {false, true}) {
    for (const Run& run : runs) {
      if (is_dijkstra(run) != dijkstras_turn) continue;
      const std::string name = is_dijkstra(run) && has_one_dijkstra ? "Dijkstra"
                               : is_astar(run) && has_one_astar     ? "A*"
                                                                    : run.label;
      sentence += sentence.empty() ? name + " expanded " : ", " + name + " ";
      absl::StrAppend(&sentence, grouped(run.answer.statistics.expanded),
                      run.answer.outcome == Outcome::limit ? " without finishing" : "");
    }
  }
  return sentence + '.';
}

}  // namespace lodestar::present::detail
