#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>

namespace lodestar::grid {
namespace {

std::vector<absl::string_view> words_of(absl::string_view text) {
  return lodestar::detail::split_words(text);
}

/// Whether one of the first lines is `keyword` and one more word.
bool has_header(const Source& source, absl::string_view keyword) {
  return std::ranges::any_of(source.lines(8), [&](const Line& line) {
    const auto words = words_of(line.text.substr(0, 80));
    return words.size() == 2 && absl::EqualsIgnoreCase(words[0], keyword);
  });
}

/// Sets the map's size, and leaves `lines` as what follows the line "map".
absl::Status read_header(const Source& source, std::span<const Line>& lines, Map& map,
                         std::vector<std::string>& notes) {
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const std::string text = absl::AsciiStrToLower(lines[0].text);
    const auto words = words_of(text);
    if (words.size() == 1 && words[0] == "map") break;
    if (words.size() != 2 || (words[0] != "height" && words[0] != "width")) {
      const bool is_usual =
          words.empty() || words[0][0] == '#' || absl::StrJoin(words, " ") == "type octile";
      if (!is_usual && notes.empty()) {
        notes.push_back(
            absl::StrCat("line ", lines[0].number, ", ", in_quotes(lines[0].text),
                         ", was not used: cells are square, and --moves gives the steps"));
      }
      continue;
    }
    int& side = words[0] == "height" ? map.height : map.width;
    if (!absl::SimpleAtoi(words[1], &side) || side < 1 || side > kMaxSide) {
      return source.error(lines[0].number,
                          absl::StrCat("the ", words[0], " must be from 1 to the limit of ",
                                       kMaxSide, ", not ", in_quotes(words[1])));
    }
  }
  if (lines.empty() || map.width == 0 || map.height == 0) {
    return source.error(1, "the header needs the lines 'height H', 'width W' and 'map'");
  }
  if (std::int64_t{map.width} * map.height > kMaxCells) {
    return source.error(lines[0].number,
                        absl::StrCat("the map is past the limit of ", kMaxCells, " cells"));
  }
  lines = lines.subspan(1);
  return absl::OkStatus();
}

absl::StatusOr<ScenarioRow> read_row(const Source& source, const Line& line) {
  // A bucket, the map's path, which may hold spaces, six numbers, and the published length.
  const auto words = words_of(line.text);
  if (words.size() < 9) {
    return source.error(line.number,
                        absl::StrCat("a scenario row has 9 fields, not ", words.size()));
  }
  ScenarioRow row{.map_path = absl::StrJoin(words.begin() + 1, words.end() - 7, " "),
                  .line = line.number};
  auto word = words.end() - 7;
  for (int* number :
       {&row.width, &row.height, &row.start.x, &row.start.y, &row.goal.x, &row.goal.y}) {
    if (!absl::SimpleAtoi(*word, number)) {
      return source.error(line.number, absl::StrCat(in_quotes(*word), " is not a whole number"));
    }
    ++word;
  }
  return row;
}

/// The published lengths are rounded, some to two places.
std::optional<KnownLength> published_length(const Line& row) {
  double length = 0;
  if (!absl::SimpleAtod(row.text.substr(row.text.find_last_of(" \t") + 1), &length) ||
      !std::isfinite(length))
    return std::nullopt;
  return KnownLength{row.number, {length}, 0.01, "8 moves without cutting corners"};
}

absl::StatusOr<Map> read_cells(const Source& source, std::vector<std::string>& notes) {
  constexpr Terrain kOther = 0;
  static constexpr auto kLegend = [] {
    std::array<Terrain, 256> legend{};
    for (const char ground : {'.', 'G', 'S', 'g', 's'}) legend[ground] = 1;
    for (const char wall : {'@', 'O', 'T', 'o', 't'}) legend[wall] = kWall;
    return legend;
  }();

  // The header comes first, so that one past the limits is refused without a pass over the file.
  Map map;
  const std::vector<Line> head = source.head();
  std::span<const Line> below_header = head;
  if (absl::Status status = read_header(source, below_header, map, notes); !status.ok())
    return status;
  std::vector<Line> all = source.lines();
  const int last_line = all.back().number;
  all.erase(all.begin(), all.begin() + std::ssize(head) - std::ssize(below_header));
  std::erase_if(all, [](const Line& line) { return line.text.empty(); });
  const std::span<const Line> rows = all;
  if (std::ssize(rows) != map.height) {
    return source.error(last_line, absl::StrCat("the map has ", counted(rows.size(), "row"),
                                                ", but its height is given as ", map.height));
  }
  map.cells.reserve(std::min(source.text().size(), rows.size() * map.width));
  for (const Line& row : rows) {
    lodestar::detail::checkpoint(row.text.size());
    if (std::ssize(row.text) != map.width) {
      return source.error(row.number,
                          absl::StrCat("this row has ", counted(row.text.size(), "cell"),
                                       ", but the width is given as ", map.width));
    }
    for (const char& symbol : row.text) {
      map.cells.push_back(kLegend[static_cast<unsigned char>(symbol)]);
      if (map.cells.back() != kOther) continue;
      if (symbol != 'W' && symbol != 'w') {
        return source.error(row.number,
                            absl::StrCat(in_quotes({&symbol, 1}), " is not one of . G S @ O T W"));
      }
      map.cells.back() = 1;
      map.water.resize(map.cells.size() - 1);
      map.water.push_back(true);
    }
  }
  if (!map.water.empty()) map.water.resize(map.cells.size());
  return map;
}

}  // namespace

bool looks_like_map(const Source& source) {
  return has_header(source, "type") &&
         (has_header(source, "height") || has_header(source, "width"));
}

Entry<Map> detail::read_map_with_water(const Source& source) {
  Entry<Map> entry;
  entry.value = read_cells(source, entry.notes);
  return entry;
}

Map detail::land_of(Map map) {
  for (std::size_t i = 0; i < map.water.size(); ++i) {
    if (map.water[i]) map.cells[i] = kWall;
  }
  map.water = std::vector<bool>();
  return map;
}

absl::StatusOr<Map> read_map(const Source& source) {
  auto read = detail::read_map_with_water(source);
  if (!read.value.ok()) return read.value.status();
  return detail::land_of(*std::move(read.value));
}

bool looks_like_scenario(const Source& source) {
  return source.extension() == ".scen" ||
         (has_header(source, "version") &&
          absl::StrContains(source.text().substr(0, 4096), ".map"));
}

absl::StatusOr<std::vector<Entry<ScenarioRow>>> read_scenario(const Source& source) {
  lodestar::detail::note_collection();
  std::vector<Entry<ScenarioRow>> rows;
  for (const Line& line : source.lines()) {
    lodestar::detail::checkpoint(line.text.size());
    const absl::string_view text = absl::StripLeadingAsciiWhitespace(line.text);
    if (text.empty() || text[0] == '#' || absl::StartsWithIgnoreCase(text, "version")) continue;
    lodestar::detail::make_room(rows);
    rows.push_back({"", read_row(source, line), {}, published_length(line)});
  }
  if (rows.empty()) return source.error(1, "the scenario has no queries");
  return rows;
}

}  // namespace lodestar::grid
