#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/lists.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/neighbour_row.hpp>
#include <lodestar/puzzles/graph/detail/reader.hpp>
#include <lodestar/puzzles/graph/detail/statements.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>
#include <lodestar/puzzles/graph/dimacs.hpp>
#include <lodestar/puzzles/graph/dot.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>

namespace lodestar::graph::detail {
namespace {

Form form_of(Lines lines, GraphBuilder& graph) {
  if (graph.options.form) return *graph.options.form;
  if (graph.source.extension() == ".adjlist" ||
      lists_neighbours(lodestar::detail::sample_of(lines)))
    return Form::adjacency;
  const Likeness likeness = likeness_to_matrix(lines);
  if (likeness == Likeness::possible)
    graph.note("these rows are read as three edges; for an adjacency matrix, give --form matrix");
  if (likeness == Likeness::probable)
    graph.note("these rows are read as an adjacency matrix; for three edges, give --form edges");
  return likeness >= Likeness::probable ? Form::matrix : Form::edges;
}

absl::StatusOr<GraphFile> read_plain_text(const Source& source, std::vector<Line> lines,
                                          const ReadOptions& options) {
  lines.resize(before_end_of_input(lines).size());
  lodestar::detail::join_quoted_lines(lines);
  const Statements statements(lines);
  GraphBuilder graph(source, options);
  const Form form = form_of(lines, graph);
  if (form != Form::edges && options.cost)
    graph.note("--cost is not used, since the costs here have no heading");
  if (form == Form::matrix) graph.file.read_as = "adjacency matrix";
  absl::Status status = form == Form::matrix      ? read_matrix(lines, graph)
                        : form == Form::adjacency ? read_neighbours(lines, graph)
                                                  : read_edge_table(lines, graph);
  if (status.ok()) status = statements.apply(graph);
  if (!status.ok()) return status;
  return graph.finish(1);
}

/// Lists of lists of numbers are a matrix, if they are not edges.
absl::StatusOr<GraphFile> read_nested_lists(const Source& source, const ReadOptions& options) {
  if (options.form == Form::matrix || (!options.form && !absl::StrContains(source.text(), ':'))) {
    auto rows = lodestar::detail::unfold_lists(source, source.lines());
    if (!rows.ok() && options.form) return rows.status();
    if (rows.ok() && (options.form || likeness_to_matrix(*rows) != Likeness::none))
      return read_plain_text(source, *std::move(rows), options);
  }
  return read_json(source, options);
}

bool is_dot(const Source& source) {
  return looks_like_dot(source) && !looks_like_json(source, true);
}

}  // namespace

bool looks_like_graph(const Source& source, bool expected) {
  if (is_dot(source) || looks_like_dimacs(source) || looks_like_graphml(source) ||
      looks_like_json(source, expected) || looks_like_edge_list(source, expected))
    return true;
  std::vector<Line> lines = source.head();
  const Statements statements(lines);
  const std::vector<Line> sample = lodestar::detail::sample_of(lines);
  if (has_attribute_dicts(sample)) return true;
  // However the edges are typed, it is this reader that can say what is wrong with them.
  const auto has_arrow = [](const Line& line) {
    return absl::StrContains(line.text, "->") || absl::StrContains(line.text, "<-");
  };
  if (!statements.empty() && 2 * std::ranges::count_if(sample, has_arrow) > std::ssize(sample) &&
      std::ranges::all_of(sample, [](const Line& line) {
        return std::ranges::any_of(line.text, absl::ascii_isalpha);
      }))
    return true;
  if (expected && likeness_to_matrix(lines) != Likeness::none) return true;
  if (lists_neighbours(sample)) {
    // A board may stand after "1:", a maze may be drawn as "o---o", and the walls under "Level 1 -
    // easy" pass for comments.
    const auto is_edge = [&](const Line& line) {
      const NeighbourRow row(line);
      const bool is_named = !row.words.empty() && !row.node.empty() && !row.has_second_arrow &&
                            !absl::ascii_ispunct(row.node[0]) && row.words[0].text[0] != '-';
      return is_named && (row.way != Way::listed || (row.mark == ":" && !statements.empty()));
    };
    const auto is_wall = [](const Line& line) {
      return absl::StrContains(line.text, "##") && !lodestar::detail::has_word(line.text);
    };
    const auto edges = std::ranges::count_if(sample, is_edge);
    return expected ||
           (2 * edges > std::ssize(sample) && edges > std::ranges::count_if(lines, is_wall));
  }
  return !statements.empty() && looks_like_edge_table(source, std::move(lines), expected);
}

absl::StatusOr<GraphFile> read_graph(const Source& source, const ReadOptions& options) {
  const auto ignoring = [](absl::StatusOr<GraphFile> file, bool is_given, absl::string_view flag) {
    if (file.ok() && is_given)
      file->notes.push_back(absl::StrCat(flag, " is not used, since the file's format settles it"));
    return file;
  };
  const bool has_form = options.form.has_value();
  if (looks_like_graphml(source))
    return ignoring(read_graphml(source, options), has_form, "--form");
  if (is_dot(source)) return ignoring(read_dot_graph(source, options), has_form, "--form");
  if (looks_like_dimacs(source))
    return ignoring(ignoring(read_dimacs(source), has_form, "--form"), options.cost.has_value(),
                    "--cost");
  if (looks_like_json(source, true)) return read_nested_lists(source, options);
  if (has_attribute_dicts(lodestar::detail::sample_of(source.head())))
    return read_attribute_dicts(source, options);
  return read_plain_text(source, source.lines(), options);
}

}  // namespace lodestar::graph::detail
