#include <algorithm>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/sokoban/detail/board_lines.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/detail/drawing.hpp>
#include <lodestar/puzzles/sokoban/detail/notes.hpp>
#include <lodestar/puzzles/sokoban/detail/own_symbols.hpp>
#include <lodestar/puzzles/sokoban/detail/run_length.hpp>
#include <lodestar/puzzles/sokoban/detail/slc.hpp>
#include <lodestar/puzzles/sokoban/replay.hpp>

namespace lodestar::sokoban::detail {
namespace {

char symbol_for_letter(char letter) {
  constexpr absl::string_view kLetters = "WwpPbB";
  constexpr absl::string_view kSymbols = "##@+$*";
  const std::size_t place = kLetters.find(letter);
  return place == absl::string_view::npos ? letter : kSymbols[place];
}

std::string note_line(absl::string_view key, absl::string_view value) {
  if (value.empty()) return "";
  return absl::StrCat(key, ": ", absl::StrReplaceAll(value, {{"\n", " "}, {"\r", " "}}), "\n");
}

}  // namespace

std::string titled_moves(absl::string_view title, absl::string_view moves) {
  constexpr std::size_t kMovesALine = 70;
  if (moves.empty()) return "";
  // A line of only counts would not be known for moves.
  const std::size_t width =
      lodestar::detail::has_only(moves, "lurdLURD") ? kMovesALine : moves.size();
  return absl::StrCat(title, "\n",
                      absl::StrJoin(absl::StrSplit(moves, absl::ByLength(width)), "\n"), "\n\n");
}

absl::StatusOr<Level> draw_board(absl::string_view board) {
  constexpr std::size_t kMostSymbols = (kMaxSide + 2) * (kMaxSide + 2);
  const auto too_large = [] {
    return absl::InvalidArgumentError(
        absl::StrCat("the board is larger than the limit of ", kMaxSide, "×", kMaxSide, " cells"));
  };
  std::vector<std::string> rows;
  for (const absl::string_view line : absl::StrSplit(absl::StripSuffix(board, "\n"), '\n')) {
    absl::StatusOr<std::string> plain =
        expand_runs(absl::StrReplaceAll(line, {{"\u00A0", " "}}), kMostSymbols);
    if (!plain.ok()) return absl::IsOutOfRange(plain.status()) ? too_large() : plain.status();
    std::ranges::transform(*plain, plain->begin(), symbol_for_letter);
    for (const absl::string_view row : absl::StrSplit(absl::StripSuffix(*plain, "|"), '|')) {
      if (rows.size() == kMaxSide) return too_large();
      rows.emplace_back(absl::StripTrailingAsciiWhitespace(row));
    }
  }
  return Level::from_rows(rows);
}

absl::StatusOr<Level> WrittenLevel::draw(const Source& source) const {
  absl::StatusOr<Level> level = draw_board(board);
  if (level.ok()) return level;
  // Courses use the letters in other senses, and the dot for floor.
  const auto count = [&](char symbol) { return std::ranges::count(board, symbol); };
  const bool may_be_own = !lodestar::detail::has_only(board, "#@+$*. -_()|0123456789\n") ||
                          count('.') > 2 * count('$') + 1;
  return source.error(
      line,
      absl::StrCat(
          "level ", number, ": ", level.status().message(),
          may_be_own ? "; if the symbols mean something else, name them with --symbols" : ""));
}

std::optional<std::string> note_on_decoration(const Level& level) {
  const auto idle = std::ranges::find_if(level.cells(), [](const Level::Cell& cell) {
    return !cell.in_play && cell.box != cell.goal;
  });
  if (idle == level.cells().end()) return std::nullopt;
  const auto cell = idle - level.cells().begin();
  return absl::StrCat("boxes and goals that walls keep from the player, as at row ",
                      cell / level.width() + 1, ", column ", cell % level.width() + 1,
                      ", are not used");
}

bool shows_levels(const Source& source, const Symbols& symbols) {
  const std::string extension = source.extension();
  if (extension == ".xsb" || extension == ".sok" || is_slc(source)) return true;
  const absl::StatusOr<Drawing> drawing = drawing_in(source, source.head(), symbols);
  // A symbol with no role is for the reader to report.
  if (!drawing.ok()) return symbols.names_a_box();
  return std::ranges::any_of(drawing->boards, symbols.empty() ? shows_boxes : shows_a_level);
}

std::vector<std::string> WrittenLevel::stored_solutions() const {
  std::vector<std::string> all = solutions;
  if (games.empty()) return all;
  const absl::StatusOr<Level> level = draw_board(board);
  if (!level.ok()) return all;
  for (const SavedGame& game : games) {
    const auto moves = read_moves(game.moves, *level);
    if (moves.ok() && replay(*level, Metric::moves, *moves).valid()) all.push_back(game.moves);
  }
  if (!all.empty()) return all;
  for (const SavedGame& game : games) {
    if (game.title.empty()) all.push_back(game.moves);
  }
  return all;
}

absl::StatusOr<std::vector<WrittenLevel>> list_levels(const Source& source,
                                                      const Symbols& symbols) {
  lodestar::detail::note_collection();
  if (is_slc(source)) {
    if (symbols.empty()) return list_slc_levels(source);
    return source.error(1, "SLC has symbols of its own; leave out --symbols");
  }
  absl::StatusOr<Drawing> drawing = drawing_in(source, source.lines(), symbols);
  if (!drawing.ok()) return drawing.status();
  const std::vector<Lines>& boards = drawing->boards;
  if (boards.empty()) {
    const std::optional<OwnSymbols> flag = symbols.empty() ? symbols_to_name(source) : std::nullopt;
    if (flag)
      return source.error(1,
                          "this level has symbols of its own; name them with " + flag->to_string());
    return source.error(
        1,
        symbols.names(Role::wall)
            ? "no level found; no row is drawn in the symbols of --symbols alone"
            : "no level found; a board's walls are drawn with #, unless --symbols names another");
  }
  lodestar::detail::announce(boards.size() * sizeof(WrittenLevel));
  std::vector<WrittenLevel> levels(boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    lodestar::detail::checkpoint(boards[i].size() * sizeof(Line));
    levels[i] = {.number = i + 1, .line = boards[i][0].number, .board = board_text(boards[i])};
  }
  read_notes(drawing->lines, boards, source.extension() == ".sok", levels);
  if (!drawing->rewritten.empty()) {
    for (WrittenLevel& level : levels) level.last_note_line = 0;
  }
  return levels;
}

std::string write_sok(const WrittenLevel& level) {
  // The true title is a note, where no title can pass for a row or for moves.
  const absl::StatusOr<Level> drawn = draw_board(level.board);
  std::string text =
      absl::StrCat("Level ", level.number, "\n\n", drawn.ok() ? drawn->to_xsb() : level.board,
                   note_line("Title", level.title), note_line("Author", level.author), "\n");
  if (!level.remarks.empty()) absl::StrAppend(&text, level.remarks, "\n");
  for (const std::string& moves : level.solutions) text += titled_moves("Solution", moves);
  for (const auto& [title, moves] : level.games)
    text += titled_moves(title.empty() ? "Saved game" : title, moves);
  return text;
}

}  // namespace lodestar::sokoban::detail
