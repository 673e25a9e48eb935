#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>

namespace lodestar::graph::detail {
namespace {

using lodestar::detail::has_any;

constexpr std::array kSeparators = {'\t', ';', ',', ' '};  // The first wins a tie.
constexpr std::size_t kNoColumn = absl::string_view::npos;

/// Whether a row is data of `names` names, and a number if it is `numbered`.
bool fits(const Row& row, char separator, const TableForm& form, bool numbered) {
  const std::size_t names = form.headings.size() - 1;
  if (row.fields.size() != names + (numbered ? 1 : 0) || row.has_stray_quote) return false;
  if (numbered && (!is_meant_as_number(row.fields.back()) || has_any(row.fields.back(), " \t;")))
    return false;
  // "Room 1,Room 2" is not parted by spaces, but "0,0 0,1" may be, and so may "(0, 0) (0, 1)".
  const auto is_cut_wrongly = [&](absl::string_view name) {
    if (absl::StartsWith(name, "(") && !has_any(name, ")")) return true;
    const std::size_t comma = name.find_first_of(",;");
    return separator == ' ' && comma != absl::string_view::npos && !has_any(name, " ") &&
           (comma + 1 == name.size() || !absl::ascii_isdigit(name[comma + 1]));
  };
  return std::none_of(row.fields.begin(), row.fields.begin() + names, is_cut_wrongly) &&
         (!form.is_name || form.is_name(row.name(0)));
}

/// The separator under which most lines are data, and how many are.
std::pair<char, std::ptrdiff_t> best_separator(std::span<const Line> sample, const TableForm& form,
                                               bool numbered) {
  const auto score = [&](char separator) {
    std::array<std::ptrdiff_t, 2> fitting_and_wide{};
    for (const Line& line : sample) {
      const Row row = lodestar::detail::filled_fields(line, separator);
      fitting_and_wide[0] += static_cast<int>(fits(row, separator, form, numbered));
      fitting_and_wide[1] += static_cast<int>(row.fields.size() >= form.headings.size());
    }
    // Width only picks the separator by which to explain a table that has no good row.
    if (fitting_and_wide[0] > 0) fitting_and_wide[1] = 0;
    return fitting_and_wide;
  };
  const char best = std::ranges::max(kSeparators, {}, score);
  return {best, score(best)[0]};
}

/// A header that names the columns, and which of them are the form's.
struct Header {
  Row row;
  char separator;
  std::vector<std::size_t> columns;  // The number's is missing if no heading says which it is.
  std::size_t flag_column = kNoColumn;
};

/// Whether a column is not one of `columns`, and needs no remark. OSMnx numbers parallel edges by
/// `key`.
bool is_spare(const Header& header, std::size_t column) {
  const absl::string_view heading = header.row.fields[column];
  return column == header.flag_column || heading.empty() || heading == "key";
}

/// The field with the earliest of `words`, or else one that starts with it, as "Distance (km)"
/// does.
std::size_t column_headed(const Row& row, absl::string_view words) {
  for (const absl::string_view word : lodestar::detail::split_words(words)) {
    for (const absl::string_view ends : {"", " ([_"}) {
      const auto found = std::ranges::find_if(row.fields, [&](absl::string_view field) {
        return absl::EqualsIgnoreCase(field.substr(0, field.find_first_of(ends)), word);
      });
      if (found != row.fields.end()) return found - row.fields.begin();
    }
  }
  return kNoColumn;
}

std::optional<Header> header_on(const Line& line, char separator, const TableForm& form) {
  Header header{lodestar::detail::split_fields(line, separator), separator};
  const auto& fields = header.row.fields;
  // With spaces, more words than columns are a title, unless the user has named one of them.
  if (fields.size() < 2 ||
      (separator == ' ' && fields.size() > form.headings.size() && !form.number_heading))
    return std::nullopt;
  if (std::ranges::any_of(fields, is_meant_as_number)) return std::nullopt;
  // "u v" may as well be an edge, and "Start to end" a title.
  const bool starts_with_start = absl::EqualsIgnoreCase(fields[0], "start");
  if (fields.size() == 2 ? starts_with_start || lodestar::detail::is_among(fields[0], "u v end")
                         : starts_with_start && separator == ' ')
    return std::nullopt;
  for (const absl::string_view words : form.headings)
    header.columns.push_back(column_headed(header.row, words));
  if (form.number_heading) {
    const auto found = std::ranges::find_if(fields, [&](absl::string_view field) {
      return absl::EqualsIgnoreCase(field, *form.number_heading);
    });
    header.columns.back() = found == fields.end() ? kNoColumn : found - fields.begin();
  }
  if (header.columns.back() == kNoColumn) header.columns.pop_back();
  if (std::ranges::count(header.columns, kNoColumn) > 0) return std::nullopt;
  header.flag_column = column_headed(header.row, form.flag_headings);
  const bool has_one_more = fields.size() == form.headings.size() && !form.number_heading &&
                            std::ranges::max(header.columns) == fields.size() - 2 &&
                            !is_spare(header, fields.size() - 1);
  if (has_one_more) header.columns.push_back(fields.size() - 1);
  return header;
}

/// Looks only above the data, where no row has a number.
std::optional<Header> find_header(std::span<const Line> sample, const TableForm& form) {
  constexpr std::size_t kMostTitleLines = 20;
  sample = sample.first(std::min(sample.size(), kMostTitleLines));
  for (std::size_t i = 0; i < sample.size(); ++i) {
    for (const char separator : kSeparators) {
      std::optional<Header> header = header_on(sample[i], separator, form);
      if (!header) continue;
      const bool numbered = header->columns.size() == form.headings.size();
      const auto is_data = [&](const Line& line) {
        return fits(lodestar::detail::filled_fields(line, separator), separator, form, numbered);
      };
      if (std::ranges::none_of(sample.first(i), is_data)) return header;
    }
  }
  return std::nullopt;
}

/// A comment such as "# weight source target". Only one that reorders the columns matters.
std::optional<Header> find_commented_header(std::span<const Line> lines, const TableForm& form) {
  for (const Line& line : lines) {
    if (!lodestar::detail::split_fields(line, ' ').fields.empty()) break;
    const Line bare{lodestar::detail::trimmed(line.text, "#%/ \t"), line.number};
    for (const char separator : kSeparators) {
      std::optional<Header> header = header_on(bare, separator, form);
      if (!header || header->columns.size() != form.headings.size()) continue;
      if (form.number_heading || !std::ranges::is_sorted(header->columns)) return header;
    }
  }
  return std::nullopt;
}

absl::Status explain_other_columns(const Header& header, const Source& source,
                                   const TableForm& form, Table& table) {
  constexpr std::size_t kMostNotes = 10;
  const auto& headings = header.row.fields;
  if (form.number_heading && !table.has_numbers) {
    return source.error(header.row.line, absl::StrCat("--cost: no column is headed ",
                                                      in_quotes(*form.number_heading)));
  }
  const absl::string_view remedy = form.number_is_optional ? ", or name it with --cost" : "";
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (is_spare(header, column) || std::ranges::count(header.columns, column) > 0) continue;
    if (!table.has_numbers) {
      return source.error(
          header.row.line,
          absl::StrCat("it is unclear which column holds the number; head it ",
                       in_quotes(lodestar::detail::split_words(form.headings.back())[0]), remedy));
    }
    if (table.ignored.size() < kMostNotes) table.ignored.push_back({headings[column], column});
  }
  return absl::OkStatus();
}

absl::StatusOr<Table> table_under(const Header& header, const Source& source,
                                  std::span<const Line> lines, const TableForm& form) {
  const auto& headings = header.row.fields;
  Table table{.separator = header.separator,
              .has_numbers = header.columns.size() == form.headings.size(),
              .header = header.row};
  if (absl::Status status = explain_other_columns(header, source, form, table); !status.ok())
    return status;
  // Two words alone could be an edge, which the caller can tell.
  if (!table.has_numbers) table.titles.push_back(header.row);
  table.rows.reserve(lines.size());
  for (const Line& line : lines) {
    if (line.number <= header.row.line) continue;
    Row row = lodestar::detail::split_fields(line, header.separator);
    if (row.fields.empty() || row.fields == headings) continue;
    // Tabs may be doubled to line the columns up.
    if (row.fields.size() > headings.size())
      row = lodestar::detail::filled_fields(line, header.separator);
    if (row.fields.size() > headings.size()) {
      return source.error(line.number,
                          absl::StrCat("the line has ", counted(row.fields.size(), "field"),
                                       ", but the header has ", headings.size(),
                                       "; put a field that holds the separator in double quotes"));
    }
    const auto field = [&](std::size_t column) {
      return column < row.fields.size() ? row.fields[column] : "";
    };
    Row& kept =
        table.rows.emplace_back(Row{.line = row.line, .has_stray_quote = row.has_stray_quote});
    for (const std::size_t column : header.columns) {
      if (!field(column).empty()) kept.fields.push_back(field(column));
    }
    if (header.flag_column != kNoColumn) {
      lodestar::detail::make_room(table.flags);
      table.flags.push_back(field(header.flag_column));
    }
    for (IgnoredColumn& other : table.ignored)
      other.has_numbers = other.has_numbers && is_number(field(other.place));
  }
  return table;
}

}  // namespace

std::span<const Line> before_end_of_input(std::span<const Line> lines) {
  const auto ends_input = [](const Line& line) {
    const absl::string_view text = absl::StripLeadingAsciiWhitespace(line.text);
    return absl::StartsWithIgnoreCase(absl::StripPrefix(text, "\""), "END OF INPUT");
  };
  return {lines.begin(), std::ranges::find_if(lines, ends_input)};
}

absl::StatusOr<Table> read_table(const Source& source, std::span<const Line> lines,
                                 const TableForm& form) {
  lines = before_end_of_input(lines);
  const std::vector<Line> sample = lodestar::detail::sample_of(lines);
  std::optional<Header> header = find_header(sample, form);
  if (!header) header = find_commented_header(lines, form);
  if (header) return table_under(*header, source, lines, form);
  if (form.number_heading)
    return source.error(1, "--cost names a column, but there is no header such as 'from,to,cost'");

  const auto [separator, numbered] = best_separator(sample, form, true);
  Table table{.separator = separator};
  if (form.number_is_optional && numbered == 0) {
    const auto [other, bare] = best_separator(sample, form, false);
    if (2 * bare >= std::ssize(sample)) table = {.separator = other, .has_numbers = false};
  }
  table.rows.reserve(lines.size());
  for (const Line& line : lines) {
    Row row = lodestar::detail::filled_fields(line, table.separator);
    if (row.fields.empty()) continue;
    // Under a known list of names, a misspelt one must not turn its row into a title.
    const bool is_data =
        !table.rows.empty() || fits(row, 0, {.headings = form.headings}, table.has_numbers);
    if (!is_data) lodestar::detail::make_room(table.titles);
    (is_data ? table.rows : table.titles).push_back(std::move(row));
  }
  return table;
}

absl::Status wrong_width(const Source& source, const Row& row, absl::string_view form) {
  if (row.has_stray_quote) return source.error(row.line, "a quote on this line is never closed");
  return source.error(
      row.line,
      absl::StrCat("expected ", form, ", but the line has ", counted(row.fields.size(), "field"),
                   "; check the columns, and put a name with spaces in double quotes"));
}

}  // namespace lodestar::graph::detail
