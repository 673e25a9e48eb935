#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include <lodestar/puzzles/cube/detail/drawn.hpp>
#include <lodestar/puzzles/cube/detail/lines.hpp>
#include <lodestar/puzzles/cube/detail/notation.hpp>
#include <lodestar/puzzles/cube/text.hpp>
#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/unused.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::cube {
namespace {

using detail::CubeLine;
using detail::FaceletRow;
using detail::LayerTurn;
using lodestar::detail::has_any;
using lodestar::detail::trimmed;

/// Whether a line that is not a scramble is meant as one, and is no sentence or title.
bool is_a_faulty_scramble(absl::string_view text) {
  const std::vector<absl::string_view> words = lodestar::detail::split_words(text, " \t,;()[]");
  const auto head = std::span(words).first(std::min<std::size_t>(words.size(), 100));
  const std::size_t moves = std::ranges::count_if(
      head, [](absl::string_view word) { return detail::parse_moves(word).ok(); });
  if (moves >= 2 && 2 * moves >= head.size()) return true;
  const bool has_lower_case = std::ranges::any_of(text, absl::ascii_islower);
  return !has_lower_case && (moves > 0 || detail::has_prime(text)) && head.size() <= 2;
}

/// Names such as R1 and B2, or letters such as S and E, may be a graph's nodes.
bool is_surely_a_scramble(const CubeLine& line, std::span<const LayerTurn> moves) {
  const std::string label = absl::AsciiStrToLower(line.label);
  if (absl::StrContains(label, "scramble") || detail::has_prime(line.body)) return true;
  const auto words = lodestar::detail::split_words(line.body, " \t,;");
  if (moves.size() < 6 && std::ranges::count(words, "S") + std::ranges::count(words, "E") > 0)
    return false;
  return moves.size() >= 3 && has_any(line.body, "2") && !has_any(line.body, "13");
}

/// Their scrambles use the same letters.
bool names_another_puzzle(absl::string_view title) {
  const std::string name = absl::StrReplaceAll(absl::AsciiStrToLower(title), {{"×", "x"}});
  return std::ranges::any_of(
      std::array{"2x2", "4x4", "5x5", "6x6", "7x7", "minx", "skewb", "square-1"},
      [&](const char* other) { return absl::StrContains(name, other); });
}

class CubeReader {
 public:
  CubeReader(const Source& source, const std::vector<Line>& lines) : source_(source) {
    constexpr int kLastHeaderLine = 10;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      lodestar::detail::checkpoint(16 * line->text.size());
      const auto column =
          line->number <= kLastHeaderLine ? detail::scramble_column(*line) : std::nullopt;
      if (column) {
        end_rows();
        take_table({line + 1, lines.end()}, *column);
        return;
      }
      take(detail::parted(*line));
    }
    end_rows();
  }

  std::vector<Entry<Task>> entries;
  std::vector<Line> unused;
  std::size_t valid = 0;
  bool has_a_sure_cube = false;

 private:
  void take_table(std::vector<Line> lines, detail::ScrambleColumn column) {
    lodestar::detail::join_quoted_lines(lines);
    for (const Line& line : lines) {
      const auto cells = lodestar::detail::split_fields(line, column.separator).fields;
      if (cells.empty()) continue;
      const auto other = std::ranges::find_if(cells, names_another_puzzle);
      const CubeLine row{line, other == cells.end() ? "" : *other,
                         column.index < cells.size() ? cells[column.index] : ""};
      if (row.body.empty()) {
        add(row, {"", absl::InvalidArgumentError("this row has no scramble")});
      } else if (cells.size() > column.width) {
        add(row,
            {"", absl::InvalidArgumentError("this row has more cells than there are headings")});
      } else {
        take_moves(row);
      }
    }
    has_a_sure_cube |= valid > 0;
    if (!entries.empty()) entries[0].notes.emplace_back("only the column of scrambles is used");
  }

  void take(const CubeLine& line) {
    std::optional<FaceletRow> row = detail::facelet_row(line.body);
    const bool is_empty = row && row->letters.empty();
    // "U: WWWWWWWWW" names one of a cube's faces, and not the cube.
    const bool names_a_face = lodestar::detail::is_among(line.label, kFaceNames);
    if (!row || (!line.label.empty() && !names_a_face)) end_rows();
    if (is_empty) {
      const absl::string_view comment = trimmed(line.whole.text, " \t#/");
      if (!line.label.empty() && !names_a_face) title_ = line.label;
      if (trimmed(line.body).empty() && line.label.empty() && !comment.empty() && rows_.empty())
        title_ = comment;
    } else if (row) {
      if (names_a_face) row->face = absl::ascii_toupper(line.label[0]);
      rows_.push_back(*std::move(row));
      row_lines_.push_back(line);
      if (names_a_face) row_lines_.back().label = "";
      if (detail::rows_of_a_cube(rows_) == rows_.size()) end_rows();
    } else {
      take_moves(line);
    }
  }

  /// Letters alone are facelets or else moves, which only the rows around them can show.
  void end_rows() {
    std::span<const FaceletRow> rows = rows_;
    std::span<const CubeLine> lines = row_lines_;
    while (!rows.empty()) {
      std::size_t count = detail::rows_of_a_cube(rows);
      const bool is_whole = count > 0;
      if (!is_whole) {
        for (count = 1; count < rows.size() && !starts_anew(rows, count);) ++count;
      }
      if (is_whole || detail::are_facelets(rows.first(count))) {
        Entry<Task> entry = detail::read_facelets(rows.first(count));
        has_a_sure_cube |= entry.value.ok() || is_nearly_a_cube(rows.first(count));
        add(lines[0], std::move(entry));
      } else {
        for (const CubeLine& line : lines.first(count)) take_moves(line);
      }
      rows = rows.subspan(count);
      lines = lines.subspan(count);
    }
    rows_.clear();
    row_lines_.clear();
  }

  static bool starts_anew(std::span<const FaceletRow> rows, std::size_t index) {
    return detail::rows_of_a_cube(rows.subspan(index)) > 0 ||
           detail::are_facelets(rows.subspan(index, 1)) ||
           detail::are_facelets(rows.subspan(index - 1, 1));
  }

  /// A maze may be drawn in such letters too, but hardly with about nine each of six.
  static bool is_nearly_a_cube(std::span<const FaceletRow> rows) {
    std::array<int, 128> counts{};
    for (const FaceletRow& row : rows) {
      for (const unsigned char letter : row.letters) ++counts[letter];
    }
    return std::ranges::count_if(counts, [](int count) { return count >= 6 && count <= 12; }) >= 5;
  }

  void take_moves(const CubeLine& line) {
    const std::string text = detail::moves_text(line.body);
    const absl::StatusOr<std::vector<LayerTurn>> moves = detail::parse_moves(text);
    if (!moves.ok()) {
      if (text.size() >= 50 && text.size() < 60 && std::ranges::all_of(text, absl::ascii_isalpha)) {
        has_a_sure_cube |= text.size() == 54 && is_nearly_a_cube(std::array{FaceletRow{text}});
        return add(line, {"", absl::InvalidArgumentError(
                                  "a facelet is the letter of a face, U R F D L B, or of a colour, "
                                  "W R G Y O B")});
      }
      if (is_a_faulty_scramble(text)) {
        has_a_sure_cube |= detail::has_prime(text) && std::ranges::count(text, ' ') >= 3;
        return add(line, {"", moves.status()});
      }
      lodestar::detail::make_room(unused);
      return unused.push_back(line.whole);
    }
    Facelets facelets = facelets_of(Cube{});
    for (const LayerTurn& turn : *moves) {
      lodestar::detail::checkpoint(256);
      facelets = detail::turned(facelets, turn);
    }
    Entry<Task> entry{"", task_of(facelets)};
    if (has_any(text, "urfdlb") && !has_any(text, "URFDLBMES"))
      entry.notes.emplace_back("lower-case letters are read as wide turns, of two layers");
    if (detail::rotates_after_a_group(text))
      entry.notes.emplace_back("an x after a space is read as a rotation; (R U)2 repeats a group");
    if (!line.label.empty() && detail::parse_moves(line.label).ok())
      entry.notes.push_back(in_quotes(line.label) + " is read as a title, and not as moves");
    has_a_sure_cube |= is_surely_a_scramble(line, *moves);
    add(line, std::move(entry));
  }

  void add(const CubeLine& line, Entry<Task> entry) {
    const absl::string_view above = std::exchange(title_, "");
    entry.title = std::string(line.label.empty() ? above : line.label);
    if (names_another_puzzle(entry.title)) {
      entry.value = absl::InvalidArgumentError(
          absl::StrCat(in_quotes(entry.title),
                       " names another puzzle than the 3×3×3 cube; if it is for that, "
                       "change the title"));
    }
    if (entry.value.ok()) ++valid;
    if (!entry.value.ok())
      entry.value = source_.error(line.whole.number, entry.value.status().message());
    lodestar::detail::make_room(entries);
    entries.push_back(std::move(entry));
    if (entries.size() == 2) lodestar::detail::note_collection();
  }

  static constexpr absl::string_view kFaceNames = "U R F D L B up right front down left back";

  const Source& source_;
  absl::string_view title_;
  std::vector<FaceletRow> rows_;
  std::vector<CubeLine> row_lines_;
};

}  // namespace

absl::StatusOr<Task> task_of(const Facelets& facelets) {
  const absl::StatusOr<Cube> cube = cube_of(facelets);
  if (!cube.ok()) return cube.status();
  Task task{*cube};
  for (int face = 0; face < 6; ++face)
    task.centres[face] = static_cast<Colour>(facelets[detail::centre_of(face)]);
  return task;
}

absl::StatusOr<std::vector<Entry<Task>>> read_cubes(const Source& source) {
  CubeReader reader(source, source.lines());
  if (reader.entries.empty()) {
    if (reader.unused.empty()) return source.error(1, "there is no scramble, and no facelets");
    const Line& first = reader.unused[0];
    return source.error(
        first.number,
        detail::parse_moves(detail::moves_text(detail::parted(first).body)).status().message());
  }
  if (!reader.unused.empty()) {
    reader.entries[0].notes.push_back(
        lodestar::detail::unused_lines_note(reader.unused[0], reader.unused.size()));
  }
  return std::move(reader.entries);
}

bool looks_like_cubes(const Source& source, bool doubtful) {
  constexpr std::size_t kLinesToTry = 60;
  constexpr std::size_t kLinesOfAHeading = 3;
  std::vector<Line> head = source.head();
  head.resize(std::min(head.size(), kLinesToTry));
  const CubeReader reader(source, head);
  if (reader.has_a_sure_cube)
    return reader.unused.size() < 2 * reader.entries.size() + kLinesOfAHeading;
  return doubtful && reader.valid > 0 &&
         reader.valid == reader.entries.size() + reader.unused.size();
}

std::string write_scramble(std::span<const Turn> turns) {
  return absl::StrJoin(turns, " ", [](std::string* text, Turn turn) { *text += label_of(turn); });
}

std::vector<std::string> net_of(const Cube& cube) {
  const std::string letters = letters_of(facelets_of(cube));
  std::vector<std::string> rows(detail::kNetRows);
  for (int row = 0; row < detail::kNetRows; ++row) {
    for (int column = 0; column < (row / 3 == 1 ? detail::kNetColumns : 6); ++column) {
      const int facelet = detail::facelet_in_net(row, column);
      if (column > 0 && column % 3 == 0) rows[row] += ' ';
      rows[row] += facelet < 0 ? ' ' : letters[facelet];
    }
  }
  return rows;
}

}  // namespace lodestar::cube
