#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>

namespace lodestar::graph {
namespace {

struct Row {
  boost::container::small_vector<absl::string_view, 3> fields;
  int line;
};

bool is_number(absl::string_view field) {
  double value = 0;
  return absl::SimpleAtod(field, &value) || Fraction::parse(field);
}

/// A number, or a slip in one, as opposed to a column's heading.
bool is_meant_as_number(absl::string_view field) {
  return is_number(field) || absl::ascii_isdigit(field[0]);
}

Row split(const Line& line, char separator) {
  Row row{{}, line.number};
  bool quoted = false;
  const absl::string_view text = line.text;
  for (std::size_t end = 0, begin = 0; end <= text.size(); ++end) {
    if (end < text.size() && text[end] == '"') quoted = !quoted;
    const bool is_comment = end < text.size() && !quoted && text[end] == '#' &&
                            (end == 0 || absl::ascii_isspace(text[end - 1]));
    const bool parts =
        end == text.size() || is_comment ||
        (!quoted && (text[end] == separator || (separator == ' ' && text[end] == '\t')));
    if (!parts) continue;
    absl::string_view field = absl::StripAsciiWhitespace(text.substr(begin, end - begin));
    if (absl::ConsumePrefix(&field, "\"")) absl::ConsumeSuffix(&field, "\"");
    if (!field.empty()) row.fields.push_back(field);
    if (is_comment) break;
    begin = end + 1;
  }
  return row;
}

/// The rows of a table of `columns`, under the separator that gives most lines that many fields.
std::vector<Row> rows_of(std::vector<Line> lines, std::size_t columns) {
  lines.erase(std::ranges::find_if(lines,
                                   [](const Line& line) {
                                     return absl::StartsWithIgnoreCase(
                                         absl::StripLeadingAsciiWhitespace(line.text),
                                         "END OF INPUT");
                                   }),
              lines.end());
  const auto sample = std::span(lines).first(std::min(lines.size(), kLinesToRecognise));
  const char separator = std::ranges::max({'\t', ';', ',', ' '}, {}, [&](char candidate) {
    return std::ranges::count_if(
        sample, [&](const Line& line) { return split(line, candidate).fields.size() == columns; });
  });
  std::vector<Row> rows;
  for (const Line& line : lines) {
    Row row = split(line, separator);
    if (!row.fields.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

bool ends_in_number(const Row& row, std::size_t columns) {
  return row.fields.size() >= columns && is_meant_as_number(row.fields[columns - 1]);
}

/// Drops the title and the header. False if that leaves nothing.
bool drop_headings(std::vector<Row>& rows, std::size_t columns) {
  rows.erase(rows.begin(), std::ranges::find_if(
                               rows, [&](const Row& row) { return ends_in_number(row, columns); }));
  return !rows.empty();
}

absl::Status wrong_width(const Source& source, const Row& row, absl::string_view form) {
  return source.error(row.line, absl::StrCat("expected ", form, ", but the line has ",
                                             counted(row.fields.size(), "field"),
                                             "; put a name with spaces in double quotes"));
}

}  // namespace

bool looks_like_edge_list(const Source& source, bool expected) {
  const auto mostly = [&](std::size_t columns, auto&& is_edge) {
    const std::vector<Row> rows = rows_of(source.lines(kLinesToRecognise), columns);
    const auto edges = std::ranges::count_if(
        rows, [&](const Row& row) { return row.fields.size() == columns && is_edge(row); });
    return edges > 0 && 2 * edges >= std::ssize(rows);
  };
  // A lone x, or a mark such as _, may be a board's blank.
  const auto is_name = [](absl::string_view field) {
    const bool is_word = absl::ascii_isalpha(field[0]) || !absl::ascii_isascii(field[0]);
    return is_word && !absl::EqualsIgnoreCase(field, "x");
  };
  return mostly(3,
                [&](const Row& row) {
                  return ends_in_number(row, 3) &&
                         (expected || is_name(row.fields[0]) || is_name(row.fields[1]));
                }) ||
         (expected && mostly(2, [](const Row&) { return true; }));
}

absl::StatusOr<GraphFile> read_edge_list(const Source& source, bool directed) {
  std::vector<Row> rows = rows_of(source.lines(), 3);
  const bool has_costs = drop_headings(rows, 3);
  if (!has_costs) rows = rows_of(source.lines(), 2);
  if (rows.empty()) return source.error(1, "there is no puzzle: expected lines of FROM TO COST");

  Names names;
  std::vector<Edge> edges;
  for (const Row& row : rows) {
    if (row.fields.size() != (has_costs ? 3 : 2)) return wrong_width(source, row, "FROM TO COST");
    const absl::StatusOr<Fraction> cost = detail::parse_amount(has_costs ? row.fields[2] : "1");
    if (!cost.ok()) return source.error(row.line, cost.status().message());
    edges.push_back({names.intern(row.fields[0]), names.intern(row.fields[1]), *cost});
  }
  absl::StatusOr<Graph> graph = Graph::build(std::move(names), edges, directed);
  if (!graph.ok()) return source.error(rows[0].line, graph.status().message());
  return GraphFile{*std::move(graph)};
}

absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find) {
  std::vector<Row> rows = rows_of(source.lines(), 2);
  if (!drop_headings(rows, 2)) return source.error(1, "expected lines of NODE ESTIMATE");
  Estimates estimates(node_count);
  for (const Row& row : rows) {
    if (row.fields.size() != 2) return wrong_width(source, row, "NODE ESTIMATE");
    const absl::StatusOr<NodeId> node = find(row.fields[0]);
    if (!node.ok()) return source.error(row.line, node.status().message());
    const absl::StatusOr<Estimate> estimate = detail::parse_estimate(row.fields[1]);
    if (!estimate.ok()) return source.error(row.line, estimate.status().message());
    if (estimates[*node].value_or(*estimate) != *estimate) {
      return source.error(row.line,
                          absl::StrCat(in_quotes(row.fields[0]), " already has another estimate"));
    }
    estimates[*node] = *estimate;
  }
  return estimates;
}

}  // namespace lodestar::graph
