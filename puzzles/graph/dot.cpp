#include <algorithm>
#include <cmath>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/dot.hpp>

namespace lodestar::graph {
namespace {

struct DotNode {
  std::string name;
  std::string h;
  std::string pos;
};

struct DotEdge {
  std::string weight;
  std::string label;
  NodeId from = 0;
  NodeId to = 0;
};

/// What Boost's parser found, still as text.
struct Parsed {
  bool directed = false;
  std::string start;
  std::string goal;
  std::vector<DotNode> nodes;
  std::vector<DotEdge> edges;  // In the file's order.
};

/// Throws Boost's exceptions, among them one for a graph of the other directedness.
template <typename Direction>
Parsed parse_as(const std::string& text) {
  using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, Direction, DotNode, DotEdge>;
  BoostGraph graph;
  Parsed parsed{.directed = boost::is_directed(graph)};
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("node_id", get(&DotNode::name, graph));
  properties.property("h", get(&DotNode::h, graph));
  properties.property("pos", get(&DotNode::pos, graph));
  properties.property("weight", get(&DotEdge::weight, graph));
  properties.property("label", get(&DotEdge::label, graph));
  properties.property("start", boost::ref_property_map<BoostGraph*, std::string>(parsed.start));
  properties.property("goal", boost::ref_property_map<BoostGraph*, std::string>(parsed.goal));
  boost::read_graphviz(text, graph, properties);
  for (const auto node : boost::make_iterator_range(vertices(graph)))
    parsed.nodes.push_back(graph[node]);
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    parsed.edges.push_back({graph[edge].weight, graph[edge].label,
                            static_cast<NodeId>(source(edge, graph)),
                            static_cast<NodeId>(target(edge, graph))});
  }
  return parsed;
}

Parsed parse(const std::string& text) {
  try {
    return parse_as<boost::bidirectionalS>(text);
  } catch (const boost::undirected_graph_error&) {
    return parse_as<boost::undirectedS>(text);
  }
}

/// Boost keeps no positions, so an error goes to the first line that holds the text at fault.
absl::Status error_at(const Source& source, absl::string_view text, absl::string_view message) {
  const std::vector<Line> lines = source.lines();
  const auto found = std::ranges::find_if(
      lines, [&](const Line& line) { return absl::StrContains(line.text, text); });
  return source.error(found == lines.end() ? 1 : found->number, message);
}

absl::Status syntax_error(const Source& source, absl::string_view what) {
  // Boost names either the token that it did not want or all the text that it could not split.
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(what, absl::MaxSplits(" '", 1));
  const absl::string_view culprit = parts.second.substr(0, parts.second.find_first_of("'\r\n"));
  const char* hint = std::ranges::all_of(culprit.substr(0, 1), absl::ascii_isascii)
                         ? ""
                         : "; put a name with accents in double quotes";
  return error_at(source, culprit,
                  absl::StrCat("this is not valid DOT: ",
                               what.substr(0, std::min<std::size_t>(what.find('\n'), 160)), hint));
}

std::optional<Position> parse_position(absl::string_view text) {
  const std::vector<absl::string_view> parts = absl::StrSplit(absl::StripSuffix(text, "!"), ',');
  Position p;
  const bool read =
      parts.size() == 2 && absl::SimpleAtod(parts[0], &p.x) && absl::SimpleAtod(parts[1], &p.y);
  return read && std::isfinite(p.x + p.y) ? std::optional(p) : std::nullopt;
}

absl::Status read_nodes(const Source& source, const Parsed& parsed, Names& names, GraphFile& file) {
  for (const DotNode& node : parsed.nodes) {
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
  const bool has_keyword =
      std::ranges::any_of(source.lines(kLinesToRecognise), [](const Line& line) {
        const absl::string_view text = absl::StripLeadingAsciiWhitespace(line.text);
        return absl::StartsWithIgnoreCase(text, "graph") ||
               absl::StartsWithIgnoreCase(text, "digraph") ||
               absl::StartsWithIgnoreCase(text, "strict ");
      });
  return has_keyword && absl::StrContains(source.text(), '{');
}

absl::StatusOr<GraphFile> read_dot(const Source& source) {
  Parsed parsed;
  try {
    parsed = parse(std::string(source.text()));
  } catch (const boost::graph_exception& error) {
    return syntax_error(source, error.what());
  } catch (const std::runtime_error& error) {  // Its tokeniser's regular expressions gave up.
    return syntax_error(source, error.what());
  }
  if (parsed.nodes.empty()) return source.error(1, "the graph is empty");

  GraphFile file;
  Names names;
  if (absl::Status status = read_nodes(source, parsed, names, file); !status.ok()) return status;
  std::vector<Edge> edges;
  for (const DotEdge& edge : parsed.edges) {
    double rough = 0;
    const bool label_is_cost = absl::SimpleAtod(edge.label, &rough) || Fraction::parse(edge.label);
    const std::string text = !edge.weight.empty() ? edge.weight : label_is_cost ? edge.label : "1";
    const absl::StatusOr<Fraction> cost = detail::parse_amount(absl::StripAsciiWhitespace(text));
    if (!cost.ok()) {
      return error_at(source, text,
                      absl::StrCat("the edge from ", in_quotes(names[edge.from]), " to ",
                                   in_quotes(names[edge.to]), ": ", cost.status().message()));
    }
    edges.push_back({edge.from, edge.to, *cost});
  }
  absl::StatusOr<Graph> graph = Graph::build(std::move(names), edges, parsed.directed);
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
