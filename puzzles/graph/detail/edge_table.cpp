#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/decimals.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>

namespace lodestar::graph::detail {
namespace {

constexpr std::array<absl::string_view, 3> kEdgeHeadings = {
    "from source src origin node1 city1 u start",
    "to target dst dest destination node2 city2 v end",
    "cost weight distance dist length km miles"};

absl::StatusOr<Table> edge_table(const Source& source, Lines lines,
                                 const std::optional<std::string>& cost = {}) {
  return read_table(source, lines,
                    {.headings = kEdgeHeadings,
                     .number_is_optional = true,
                     .number_heading = cost,
                     .flag_headings = "oneway one_way one-way directed"});
}

absl::Status no_edge(const Source& source, const Row& row, absl::string_view form) {
  absl::Status status = wrong_width(source, row, form);
  if (row.has_stray_quote) return status;
  return absl::InvalidArgumentError(absl::StrCat(
      status.message(),
      "; for lists of neighbours or a matrix, give --form adjacency or --form matrix"));
}

/// Whether a row is the "NODES EDGES" with which contests start a list.
bool is_count_line(const Row& row, std::size_t edges) {
  return row.fields.size() == 2 && is_number(row.fields[0]) && row.fields[1] == absl::StrCat(edges);
}

absl::Status may_be_counts(const Source& source, const Row& row, absl::string_view remedy) {
  return source.error(
      row.line,
      absl::StrCat("this line could be an edge or the counts of nodes and edges: remove it, or ",
                   remedy));
}

/// A title with a node in an edge's place is an edge with a slip in it.
absl::Status check_titles(const Source& source, const Table& table, const Names& names) {
  const auto is_node = [&](absl::string_view field) { return names.find(field).has_value(); };
  for (const Row& row : table.titles) {
    const bool is_a_count =
        row.fields.size() == 1 && (row.fields[0] == absl::StrCat(names.size()) ||
                                   row.fields[0] == absl::StrCat(table.rows.size()));
    if (is_a_count || is_count_line(row, table.rows.size())) continue;
    const bool has_a_cost = row.fields.size() > 3 && is_meant_as_number(row.fields.back());
    if (has_a_cost && std::any_of(row.fields.begin(), row.fields.end() - 1, is_node))
      return no_edge(source, row, "FROM TO COST");
    if (is_node(row.fields[0]) || (row.fields.size() == 3 && is_node(row.fields[1]))) {
      return source.error(row.line, "expected FROM TO COST, with a number for the cost");
    }
    const std::string whole = absl::StrJoin(row.fields, " ");
    const auto words = lodestar::detail::split_words(whole, " \t,;");
    if (words.size() > row.fields.size() && words.size() <= 3 && is_node(words[0]))
      return source.error(row.line, "this line's separator is not that of the lines below it");
    if (row.fields.size() == 3 &&
        lodestar::detail::is_among(row.fields[0], "cost weight distance id edge index")) {
      return source.error(row.line,
                          "the columns must be in the order FROM TO COST, or be headed so");
    }
  }
  return absl::OkStatus();
}

/// Says what is wrong with a table in which no line is an edge.
absl::Status without_edges(const Source& source, const Table& table) {
  if (table.titles.empty())
    return source.error(1, "there is no puzzle: expected lines of FROM TO COST");
  const Row& row = *std::ranges::find(table.titles, table.titles.back().fields.size(),
                                      [](const Row& title) { return title.fields.size(); });
  if (row.fields.size() != 3) return no_edge(source, row, "FROM TO COST");
  return source.error(row.line,
                      "expected FROM TO COST, but no line has a number for the cost; for lists of "
                      "neighbours, give --form adjacency");
}

/// Whether the first row is "NODES EDGES START", or a matrix's "ROWS COLUMNS ENTRIES".
bool may_start_with_counts(const Table& table, const Names& names) {
  const bool has_counts_above = std::ranges::any_of(
      table.titles, [&](const Row& row) { return is_count_line(row, table.rows.size()); });
  if (table.header || has_counts_above || !table.has_numbers || table.rows.size() < 3) return false;
  const auto& first = table.rows[0].fields;
  const std::string edges = absl::StrCat(table.rows.size() - 1);
  // Read as an edge, each count may have added a node.
  std::size_t nodes = 0;
  if (!absl::SimpleAtoi(first[0], &nodes) || nodes > names.size() || nodes + 2 < names.size())
    return false;
  return first[1] == edges || (first[1] == first[0] && first[2] == edges);
}

void note_columns(const Table& table, GraphBuilder& graph) {
  for (const IgnoredColumn& column : table.ignored) {
    const bool may_be_cost = column.has_numbers && !graph.options.cost;
    const bool only_describes =
        lodestar::detail::is_among(column.heading, "id osmid geometry") ||
        (!column.has_numbers &&
         lodestar::detail::is_among(column.heading, "name label color colour highway ref"));
    if (only_describes || (column.has_numbers && !may_be_cost)) continue;
    graph.note(absl::StrCat("the column ", in_quotes(column.heading), " is ignored",
                            may_be_cost ? "; --cost makes it the cost" : ""));
  }
  if (graph.options.directed || !table.flags.empty()) return;
  if (table.header && std::ranges::count(table.header->fields, "key") > 0) {
    graph.note(
        "OSMnx's edges go one way, but without --directed or a column 'oneway' they go both");
  } else if (graph.says("directed")) {
    graph.note("the file says 'directed', but edges go both ways without --directed");
  }
}

/// "#cats,#dogs,1" is a comment, unless the names are hashtags.
void note_commented_edges(Lines lines, const Table& table, GraphBuilder& graph) {
  for (const Line& line : before_end_of_input(lines)) {
    if (line.text.size() < 2 || (line.text[0] != '#' && line.text[0] != '%') || line.text[1] == ' ')
      continue;
    const Row row = lodestar::detail::filled_fields({line.text.substr(1)}, table.separator);
    const bool is_edge = row.fields.size() >= 2 &&
                         (graph.names.find(absl::StrCat(line.text.substr(0, 1), row.fields[0])) ||
                          (table.separator != ' ' && graph.names.find(row.fields[1])));
    if (!is_edge) continue;
    return graph.note(
        line.number,
        absl::StrCat(
            in_quotes(line.text),
            " is taken as a comment; if it is an edge, put its first name in double quotes"));
  }
}

/// In "Ash, 10, 2" among edges between names, the numbers are more likely a position.
void note_positions(const Table& table, GraphBuilder& graph) {
  const auto number_at = [](std::size_t column) {
    return [column](const Row& row) {
      lodestar::detail::checkpoint();
      return !absl::ascii_isalpha(row.fields[column][0]) && is_number(row.fields[column]);
    };
  };
  const auto odd = std::ranges::find_if(table.rows, number_at(1));
  if (odd == table.rows.end() || std::ranges::any_of(table.rows, number_at(0)) ||
      std::ranges::all_of(table.rows, number_at(1)))
    return;
  graph.note(odd->line,
             absl::StrCat("the number ", in_quotes(odd->fields[1]),
                          " is read as a node; if such lines give coordinates, remove them"));
}

absl::Status add_rows(const Table& table, GraphBuilder& graph) {
  const Source& source = graph.source;
  const Decimals decimals(table, graph.options.mark);
  graph.reserve(table.rows.size());
  for (const Row& row : table.rows) {
    if (row.fields.size() != (table.has_numbers ? 3 : 2) || row.has_stray_quote)
      return (table.header ? wrong_width : no_edge)(source, row,
                                                    table.has_numbers ? "FROM TO COST" : "FROM TO");
    if (row.fields[1] == "->" || row.fields[1] == "--" || row.fields[1] == "-")
      return source.error(
          row.line, "expected FROM TO COST, with no arrow; for arrows, give --form adjacency");
    if (absl::EndsWith(row.fields[0], ":"))
      return source.error(row.line, "this looks like a list of neighbours; give --form adjacency");
    if (row.fields[1] == "{}")
      return source.error(row.line, "expected FROM TO, but '{}' is no node");
    const auto cost = decimals.plain(table.has_numbers ? row.fields[2] : "1");
    const auto way =
        table.flags.empty() ? Way::unstated : way_of_oneway(table.flags[&row - table.rows.data()]);
    const NodeId from = graph.names.intern(row.name(0));
    const NodeId to = graph.names.intern(row.name(1));
    const absl::Status status = !cost.ok()  ? cost.status()
                                : !way.ok() ? way.status()
                                            : graph.add_edge(from, to, *cost, *way);
    if (!status.ok()) return source.error(row.line, status.message());
  }
  return absl::OkStatus();
}

}  // namespace

bool looks_like_edge_table(const Source& source, std::vector<Line> lines, bool expected) {
  constexpr std::size_t kLongestEdge = 500;  // It saves splitting the rows of a large map.
  lodestar::detail::join_quoted_lines(lines);
  std::erase_if(lines, [](const Line& line) { return line.text.size() > kLongestEdge; });
  const absl::StatusOr<Table> table = edge_table(source, lines);
  if (!table.ok() || (table->header && table->header->fields.size() > 2))
    return true;  // It has the header of one.
  // A lone x, or a mark such as _, may be a board's blank.
  const auto is_name = [](absl::string_view field) {
    const bool is_word = absl::ascii_isalpha(field[0]) || !absl::ascii_isascii(field[0]);
    return is_word && !absl::EqualsIgnoreCase(field, "x");
  };
  const auto edges = std::ranges::count_if(table->rows, [&](const Row& row) {
    if (!table->has_numbers) return expected && row.fields.size() == 2;
    return row.fields.size() == 3 && is_meant_as_number(row.fields[2]) &&
           (expected || (is_name(row.fields[0]) && is_name(row.fields[1])));
  });
  return edges > 0 && 2 * edges >= std::ssize(table->rows) &&
         (expected || 2 * edges >= std::ssize(table->titles));
}

absl::Status read_edge_table(Lines lines, GraphBuilder& graph) {
  const Source& source = graph.source;
  const absl::StatusOr<Table> table = edge_table(source, lines, graph.options.cost);
  if (!table.ok()) return table.status();
  const std::vector<Row>& rows = table->rows;
  if (rows.empty()) return without_edges(source, *table);
  if (!table->header && rows.size() > 1 && is_count_line(rows[0], rows.size() - 1))
    return may_be_counts(source, rows[0], "give every edge a cost");
  if (absl::Status status = add_rows(*table, graph); !status.ok()) return status;
  if (absl::Status status = check_titles(source, *table, graph.names); !status.ok()) return status;
  if (may_start_with_counts(*table, graph.names))
    return may_be_counts(source, rows[0], "put the header FROM TO COST above it");
  note_columns(*table, graph);
  graph.note_twins();
  note_commented_edges(lines, *table, graph);
  if (table->has_numbers && !table->header) note_positions(*table, graph);
  return absl::OkStatus();
}

}  // namespace lodestar::graph::detail
