#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/dot_syntax.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/dot.hpp>

namespace lodestar::graph {
namespace {

using detail::DotEdge;
using detail::DotGraph;
using detail::DotNode;
using detail::error_at;

std::optional<Position> parse_position(absl::string_view text) {
  const std::vector<absl::string_view> parts = absl::StrSplit(absl::StripSuffix(text, "!"), ',');
  Position p;
  const bool read =
      parts.size() >= 2 && absl::SimpleAtod(parts[0], &p.x) && absl::SimpleAtod(parts[1], &p.y);
  return read && std::isfinite(p.x + p.y) ? std::optional(p) : std::nullopt;
}

absl::Status read_nodes(const Source& source, const DotGraph& parsed, Names& names,
                        GraphFile& file) {
  for (const DotNode& node : parsed.nodes) {
    lodestar::detail::checkpoint();
    const NodeId id = names.intern(node.name);
    const std::string about = absl::StrCat("node ", in_quotes(node.name), ": ");
    if (!node.h.empty()) {
      const absl::StatusOr<Estimate> estimate = detail::parse_estimate(node.h);
      if (!estimate.ok())
        return error_at(source, node.h, absl::StrCat(about, estimate.status().message()));
      file.given.resize(parsed.nodes.size());
      file.given[id] = *estimate;
    }
    if (!node.pos.empty()) {
      const std::optional<Position> position = parse_position(node.pos);
      if (!position) return error_at(source, node.pos, about + "pos must be \"x,y\"");
      file.positions.push_back(*position);
    }
  }
  if (file.positions.size() != names.size()) file.positions.clear();
  return absl::OkStatus();
}

/// The text that gives an edge's cost. Attributes that look as if they mattered get a note.
std::string cost_of(const DotEdge& edge, std::set<std::string>& notes) {
  if (!edge.dir.empty())
    notes.insert("dir only changes how an edge is drawn; -> is one-way and -- two-way");
  if (!edge.weight.empty()) return edge.weight;
  if (detail::is_number(edge.label)) return edge.label;
  if (!edge.label.empty() && absl::ascii_isdigit(edge.label[0])) {
    notes.insert("an edge whose label is more than a number costs 1; give it a weight");
  }
  return "1";
}

absl::StatusOr<std::vector<Edge>> read_edges(const Source& source, const DotGraph& parsed,
                                             GraphFile& file) {
  std::vector<Edge> edges;
  std::set<std::string> notes;
  std::map<std::pair<NodeId, NodeId>, Fraction> strict_costs;
  for (const DotEdge& edge : parsed.edges) {
    lodestar::detail::checkpoint();
    const std::string text = cost_of(edge, notes);
    const auto refusal = [&](absl::string_view cause) {
      return error_at(source, text,
                      absl::StrCat("the edge from ", in_quotes(parsed.nodes[edge.from].name),
                                   " to ", in_quotes(parsed.nodes[edge.to].name), ": ", cause));
    };
    const absl::StatusOr<Fraction> cost = detail::parse_amount(absl::StripAsciiWhitespace(text));
    if (!cost.ok()) return refusal(cost.status().message());
    std::pair ends(edge.from, edge.to);
    if (!parsed.directed) ends = std::minmax(edge.from, edge.to);
    if (parsed.strict && strict_costs.try_emplace(ends, *cost).first->second != *cost) {
      return refusal("a strict graph gives it two costs; keep one");
    }
    edges.push_back({edge.from, edge.to, *cost});
  }
  file.notes.assign(notes.begin(), notes.end());
  return edges;
}

std::string dot_string(const std::string& text) {
  return absl::StrCat("\"", absl::StrReplaceAll(text, {{"\"", "\\\""}}), "\"");
}

/// A decimal where that is exact, and otherwise a fraction.
std::string dot_number(Fraction value) {
  const std::string decimal = to_decimal(value);
  return Fraction::parse(decimal) == value ? decimal : dot_string(value.to_string());
}

}  // namespace

bool looks_like_dot(const Source& source) {
  if (source.extension() == ".dot" || source.extension() == ".gv") return true;
  const bool has_keyword = std::ranges::any_of(source.head(), [](const Line& line) {
    const absl::string_view text = absl::StripLeadingAsciiWhitespace(line.text);
    return absl::StartsWithIgnoreCase(text, "graph") ||
           absl::StartsWithIgnoreCase(text, "digraph") ||
           absl::StartsWithIgnoreCase(text, "strict ");
  });
  return has_keyword && absl::StrContains(source.text(), '{');
}

absl::StatusOr<GraphFile> read_dot(const Source& source) {
  const absl::StatusOr<DotGraph> syntax = detail::parse_dot(source);
  if (!syntax.ok()) return syntax.status();
  const DotGraph& parsed = *syntax;
  if (parsed.nodes.empty()) return source.error(1, "the graph is empty");

  GraphFile file;
  Names names;
  if (absl::Status status = read_nodes(source, parsed, names, file); !status.ok()) return status;
  const absl::StatusOr<std::vector<Edge>> edges = read_edges(source, parsed, file);
  if (!edges.ok()) return edges.status();
  absl::StatusOr<Graph> graph = Graph::build(std::move(names), *edges, parsed.directed);
  if (!graph.ok()) return source.error(1, graph.status().message());
  file.graph = *std::move(graph);
  if (!parsed.start.empty()) file.start = parsed.start;
  if (!parsed.goal.empty()) file.goal = parsed.goal;
  return file;
}

std::string write_dot(const GraphFile& file) {
  const Graph& graph = file.graph;
  std::string text = graph.is_symmetric() ? "graph {\n" : "digraph {\n";
  if (file.start) absl::StrAppend(&text, "  start = ", dot_string(*file.start), ";\n");
  if (file.goal) absl::StrAppend(&text, "  goal = ", dot_string(*file.goal), ";\n");
  for (NodeId node = 0; node < graph.size(); ++node) {
    const std::string name = dot_string(graph.names()[node]);
    absl::StrAppend(&text, "  ", name);
    if (!file.given.empty() && file.given[node]) {
      absl::StrAppend(
          &text,
          " [h=", file.given[node]->is_dead_end ? "inf" : dot_number(file.given[node]->value), "]");
    }
    if (!file.positions.empty()) {
      absl::StrAppendFormat(&text, " [pos=\"%.17g,%.17g\"]", file.positions[node].x,
                            file.positions[node].y);
    }
    text += ";\n";
    for (const Graph::Arc& arc : graph.arcs(node)) {
      if (graph.is_symmetric() && arc.node < node) continue;
      absl::StrAppend(&text, "  ", name, graph.is_symmetric() ? " -- " : " -> ",
                      dot_string(graph.names()[arc.node]),
                      " [weight=", dot_number(Fraction(arc.cost, graph.cost_scale())), "];\n");
    }
  }
  return text + "}\n";
}

}  // namespace lodestar::graph
