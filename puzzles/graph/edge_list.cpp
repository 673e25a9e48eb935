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

using detail::is_number;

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
    std::pair<int, int> exact_and_wider;
    for (const Line& line : sample) {
      const std::size_t fields = split(line, candidate).fields.size();
      exact_and_wider.first += static_cast<int>(fields == columns);
      exact_and_wider.second += static_cast<int>(fields > columns);
    }
    return exact_and_wider;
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

/// Removes the rows above the first that has a number in its last column, and returns them.
std::vector<Row> take_headings(std::vector<Row>& rows, std::size_t columns) {
  const auto first =
      std::ranges::find_if(rows, [&](const Row& row) { return ends_in_number(row, columns); });
  std::vector<Row> headings(rows.begin(), first);
  rows.erase(rows.begin(), first);
  return headings;
}

/// Whether a row is the "NODES EDGES" with which contests start a list.
bool is_count_line(const Row& row, std::size_t edges) {
  return row.fields.size() == 2 && is_number(row.fields[0]) && row.fields[1] == absl::StrCat(edges);
}

/// A heading with a node in an edge's place is an edge with a slip in it.
absl::Status check_headings(const Source& source, std::span<const Row> headings, const Names& names,
                            std::size_t edges) {
  for (const Row& row : headings) {
    const bool ends_at_a_node = row.fields.size() == 3 && names.find(row.fields[1]);
    if ((names.find(row.fields[0]) || ends_at_a_node) && !is_count_line(row, edges)) {
      return source.error(row.line, "expected FROM TO COST, with a number for the cost");
    }
    const std::string first = absl::AsciiStrToLower(row.fields[0]);
    if (row.fields.size() == 3 && (first == "cost" || first == "weight" || first == "distance")) {
      return source.error(row.line, "the columns must be in the order FROM TO COST");
    }
  }
  return absl::OkStatus();
}

/// Names are exact, so a slip of case quietly makes a second node.
std::vector<std::string> notes_on_case(const Names& names) {
  boost::unordered_flat_map<std::string, const std::string*> by_lower_case;
  for (const std::string& name : names.written()) {
    const auto [twin, is_new] = by_lower_case.try_emplace(absl::AsciiStrToLower(name), &name);
    if (!is_new)
      return {
          absl::StrCat(in_quotes(*twin->second), " and ", in_quotes(name), " are different nodes")};
  }
  return {};
}

absl::Status wrong_width(const Source& source, const Row& row, absl::string_view form) {
  return source.error(
      row.line,
      absl::StrCat("expected ", form, ", but the line has ", counted(row.fields.size(), "field"),
                   "; check the columns, and put a name with spaces in double quotes"));
}

}  // namespace

bool looks_like_edge_list(const Source& source, bool expected) {
  constexpr std::size_t kLongestEdge = 500;  // It saves splitting the rows of a large map.
  std::vector<Line> lines = source.lines(kLinesToRecognise);
  std::erase_if(lines, [](const Line& line) { return line.text.size() > kLongestEdge; });
  const auto mostly = [&](std::size_t columns, auto&& is_edge) {
    const std::vector<Row> rows = rows_of(lines, columns);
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
  std::vector<Row> headings = take_headings(rows, 3);
  const bool has_costs = !rows.empty();
  if (!has_costs) {
    headings.clear();
    rows = rows_of(source.lines(), 2);
  }
  if (rows.empty()) return source.error(1, "there is no puzzle: expected lines of FROM TO COST");
  if (rows.size() > 1 && is_count_line(rows[0], rows.size() - 1)) {
    return source.error(rows[0].line,
                        "this line could be an edge or the counts of nodes and edges: remove it, "
                        "or give every edge a cost");
  }

  Names names;
  std::vector<Edge> edges;
  for (const Row& row : rows) {
    if (row.fields.size() == 3 && !has_costs)
      return source.error(row.line, "expected FROM TO COST, but no line has a number for the cost");
    if (row.fields.size() != (has_costs ? 3 : 2)) return wrong_width(source, row, "FROM TO COST");
    if (row.fields[1] == "->" || row.fields[1] == "--") {
      return source.error(row.line,
                          "expected FROM TO COST, with no arrow; --directed makes edges one-way");
    }
    const absl::StatusOr<Fraction> cost = detail::parse_amount(has_costs ? row.fields[2] : "1");
    if (!cost.ok()) return source.error(row.line, cost.status().message());
    edges.push_back({names.intern(row.fields[0]), names.intern(row.fields[1]), *cost});
  }
  if (absl::Status status = check_headings(source, headings, names, edges.size()); !status.ok())
    return status;
  std::vector<std::string> notes = notes_on_case(names);
  absl::StatusOr<Graph> graph = Graph::build(std::move(names), edges, directed);
  if (!graph.ok()) return source.error(rows[0].line, graph.status().message());
  return GraphFile{.graph = *std::move(graph), .notes = std::move(notes)};
}

absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find) {
  std::vector<Row> rows = rows_of(source.lines(), 2);
  for (const Row& row : take_headings(rows, 2)) {
    if (find(row.fields[0]).ok())
      return source.error(row.line, "expected NODE ESTIMATE, with a number for the estimate");
  }
  if (rows.empty()) return source.error(1, "expected lines of NODE ESTIMATE");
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
