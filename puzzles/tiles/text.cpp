#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::tiles {
namespace {

struct Row {
  std::vector<int> numbers;
  int line = 0;
  std::optional<absl::string_view> stranger;  // The first word that is not a number.
};
using Rows = std::span<const Row>;

/// Rows on consecutive lines, and the text before them.
struct Block {
  std::string title;
  std::vector<Row> rows;
};

absl::string_view without_comment(absl::string_view text) {
  return absl::StripAsciiWhitespace(text.substr(0, std::min(text.find('#'), text.find("//"))));
}

std::vector<absl::string_view> words_of(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t,;/[]()\""), absl::SkipEmpty());
}

std::optional<int> number_of(absl::string_view word) {
  if (word.size() == 1 && absl::StrContains("xX_.*-", word)) return kBlank;
  int number = 0;
  return absl::SimpleAtoi(word, &number) ? std::optional(number) : std::nullopt;
}

/// Whether a line is meant as tiles, even if some are mistyped.
bool is_data(std::span<const absl::string_view> words) {
  const auto numbers =
      std::ranges::count_if(words, [](auto word) { return number_of(word).has_value(); });
  const bool all_short = std::ranges::all_of(words, [](auto word) { return word.size() <= 2; });
  return 2 * numbers > std::ssize(words) || (all_short && words.size() > 2);
}

Row row_of(absl::string_view text, int line = 0) {
  Row row{.line = line};
  for (const absl::string_view word : words_of(text)) {
    const std::optional<int> number = number_of(word);
    if (!number && !row.stranger) row.stranger = word;
    row.numbers.push_back(number.value_or(-1));
  }
  return row;
}

struct Fault {
  int line;
  std::string problem;
};

/// Why the rows' numbers are not 0 to n - 1 once each.
std::optional<Fault> fault_in(Rows rows) {
  int cells = 0;
  for (const Row& row : rows) {
    if (row.stranger) return Fault{row.line, in_quotes(*row.stranger) + " is not a tile"};
    cells += static_cast<int>(row.numbers.size());
  }
  if (cells > kMaxCells) {
    return Fault{rows[0].line,
                 absl::StrCat("the board is past the limit of ", kMaxCells, " cells")};
  }
  std::vector<int> uses(cells);
  std::optional<Fault> repeat;
  for (const Row& row : rows) {
    for (const int tile : row.numbers) {
      if (tile < 0 || tile >= cells) {
        return Fault{row.line,
                     absl::StrCat("there is no tile ", tile, " on a board of ", cells,
                                  " cells: use 1 to ", cells - 1, ", and 0 for the blank")};
      }
      if (++uses[tile] > 1 && !repeat) repeat = {row.line, absl::StrCat(tile, " appears twice")};
    }
  }
  if (repeat) {
    absl::StrAppend(&repeat->problem, ", and ", std::ranges::find(uses, 0) - uses.begin(),
                    " is missing");
  }
  return repeat;
}

Board board_of(Rows rows, int height, int width) {
  Board board{height, width, {}};
  for (const Row& row : rows) {
    board.tiles.insert(board.tiles.end(), row.numbers.begin(), row.numbers.end());
  }
  return board;
}

absl::StatusOr<Board> read_rows(const Source& source, Rows rows) {
  const std::size_t width = rows[0].numbers.size();
  for (const Row& row : rows) {
    if (row.numbers.size() == width) continue;
    return source.error(row.line, absl::StrCat("this row has ", counted(row.numbers.size(), "cell"),
                                               ", but the first has ", width));
  }
  if (const auto fault = fault_in(rows)) return source.error(fault->line, fault->problem);
  return board_of(rows, static_cast<int>(rows.size()), static_cast<int>(width));
}

absl::StatusOr<Board> read_line(const Source& source, const Row& row) {
  const auto side = static_cast<int>(std::lround(std::sqrt(row.numbers.size())));
  if (side < 2 || side * side != std::ssize(row.numbers)) {
    return source.error(row.line, absl::StrCat("a line of ", counted(row.numbers.size(), "number"),
                                               " is not a square board; write it a row a line"));
  }
  if (const auto fault = fault_in({&row, 1})) return source.error(fault->line, fault->problem);
  return board_of({&row, 1}, side, side);
}

/// The board under a first row of "SIDE" or "ROWS COLUMNS", if that row is its size.
std::optional<absl::StatusOr<Board>> read_sized(const Source& source, Rows rows) {
  const std::vector<int>& size = rows[0].numbers;
  if (size.size() > 2 || rows.size() < 2 || !fault_in(rows)) return std::nullopt;
  const Rows body = rows.subspan(1);
  const auto width = std::ssize(body[0].numbers);
  if (width == std::ssize(size) && fault_in(body)) return std::nullopt;
  if (body.size() == 1 && std::int64_t{size.front()} * size.back() == width && size[0] > 0) {
    if (const auto fault = fault_in(body)) return source.error(fault->line, fault->problem);
    return board_of(body, size.front(), size.back());
  }
  if (size.front() == std::ssize(body) && size.back() == width) return read_rows(source, body);
  if (width == std::ssize(size)) return std::nullopt;
  return source.error(rows[0].line,
                      absl::StrCat("this row says ", size.front(), "×", size.back(),
                                   ", but the board under it is ", body.size(), "×", width));
}

bool is_board_a_line(Rows rows) {
  if (rows.size() == 1) return true;
  if (!fault_in(rows)) return false;
  // A row of a larger board can be 0 to 3 by chance, so one such line is not enough.
  const auto whole = std::ranges::count_if(
      rows, [](const Row& row) { return row.numbers.size() >= 4 && !fault_in({&row, 1}); });
  return whole > (rows[0].numbers.size() > 4 ? 0 : 1);
}

/// Adds a line's rows. Between numbers, '/' or ';' ends a row.
void add_rows(Block& block, absl::string_view text, int line) {
  const std::size_t before = block.rows.size();
  for (const absl::string_view part : absl::StrSplit(text, absl::ByAnyChar("/;"))) {
    Row row = row_of(part, line);
    if (!row.numbers.empty()) block.rows.push_back(std::move(row));
  }
  // Unless every part is one number, as when a spreadsheet puts ';' between cells.
  if (block.rows.size() - before == words_of(text).size()) {
    block.rows.resize(before);
    block.rows.push_back(row_of(text, line));
  }
}

void read_block(const Source& source, const Block& block, std::vector<Entry<Board>>& boards) {
  const Rows rows = block.rows;
  if (auto sized = read_sized(source, rows)) {
    boards.push_back({block.title, *std::move(sized)});
  } else if (is_board_a_line(rows)) {
    for (const Row& row : rows) {
      boards.push_back({rows.size() == 1 ? block.title : "", read_line(source, row)});
    }
  } else {
    boards.push_back({block.title, read_rows(source, rows)});
  }
}

}  // namespace

bool looks_like_boards(const Source& source) {
  int lead = 0;  // Of lines of separate numbers over lines that look like a maze's.
  for (const Line& line : source.lines(kLinesToRecognise)) {
    const absl::string_view text = without_comment(line.text);
    const auto words = words_of(text);
    if (std::ranges::count(words, "S") > 0 && is_data(words)) return false;  // A maze's start.
    const auto is_long = [](absl::string_view word) { return word.size() > 4; };
    if (!is_data(words) || (words.size() > 1 && std::ranges::any_of(words, is_long))) continue;
    const bool touches_a_wall = absl::StrContains(line.text, absl::StrCat(text, "#"));
    const bool has_digit = std::ranges::any_of(text, absl::ascii_isdigit);
    lead += has_digit && !touches_a_wall && (words.size() > 1 || text.size() < 3) ? 1 : -1;
  }
  return lead > 0;
}

absl::StatusOr<std::vector<Entry<Board>>> read_boards(const Source& source) {
  std::vector<Entry<Board>> boards;
  std::vector<Row> all_rows;
  Block block;
  const auto end_block = [&] {
    if (block.rows.empty()) return;
    read_block(source, block, boards);
    if (all_rows.size() <= kMaxCells)
      all_rows.insert(all_rows.end(), block.rows.begin(), block.rows.end());
    block = {};
  };
  for (const Line& line : source.lines()) {
    const absl::string_view text = without_comment(line.text);
    if (text.empty() && !line.text.empty()) continue;
    if (absl::StartsWithIgnoreCase(text, "goal")) {
      return source.error(line.number, "a goal in the file is not read; give it with --goal");
    }
    if (const auto words = words_of(text); !is_data(words)) {
      end_block();
      if (!words.empty()) block.title = std::string(text);
      continue;
    }
    const std::size_t before = block.rows.size();
    add_rows(block, text, line.number);
    if (before == 0 && block.rows.size() > 1) end_block();  // The line was a whole board.
  }
  end_block();
  if (boards.empty()) return source.error(1, "there is no puzzle: expected rows of numbers");

  // Empty lines part boards, unless the whole file is one board with its rows spaced out.
  if (boards.size() > 1 && all_rows.size() <= kMaxCells) {
    auto whole = read_sized(source, all_rows).value_or(read_rows(source, all_rows));
    if (whole.ok()) return std::vector<Entry<Board>>{{boards[0].title, std::move(whole)}};
  }
  return boards;
}

absl::StatusOr<Board> parse_board(absl::string_view text, int rows, int columns) {
  const Row row = row_of(text);
  if (std::ssize(row.numbers) != rows * columns) {
    return absl::InvalidArgumentError(absl::StrCat("a ", rows, "×", columns, " board has ",
                                                   rows * columns, " cells, not ",
                                                   row.numbers.size()));
  }
  if (const auto fault = fault_in({&row, 1})) return absl::InvalidArgumentError(fault->problem);
  return board_of({&row, 1}, rows, columns);
}

std::string write_board(const Board& board) {
  std::string text = board.rows == 1 ? absl::StrCat("1 ", board.columns, "\n") : "";
  const int width = static_cast<int>(absl::StrCat(board.cells() - 1).size());
  for (int cell = 0; cell < board.cells(); ++cell) {
    absl::StrAppendFormat(&text, "%*d%c", width, board.tiles[cell],
                          (cell + 1) % board.columns == 0 ? '\n' : ' ');
  }
  return text;
}

}  // namespace lodestar::tiles
