#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include <lodestar/puzzles/graph/detail/dot_syntax.hpp>

namespace lodestar::graph::detail {
namespace {

constexpr int kDeepestNesting = 100;  // Boost's parser recurses.

struct SplitNumber {
  std::string rest;
};

/// DOT's bare numbers have no exponent or comma, so `weight=1e3` is the weight 1 and an attribute
/// e3.
boost::shared_ptr<boost::dynamic_property_map> ignore_unless_a_split_number(
    const std::string& name, const boost::any& /*key*/, const boost::any& /*value*/) {
  if (!name.empty() && name.find_first_not_of("0123456789eE-.") == std::string::npos)
    throw SplitNumber{name};
  return nullptr;
}

/// Throws Boost's exceptions, among them one for a graph of the other directedness.
template <typename Direction>
DotGraph parse_as(const std::string& text) {
  using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, Direction, DotNode, DotEdge>;
  BoostGraph graph;
  DotGraph parsed{.directed = boost::is_directed(graph)};
  boost::dynamic_properties properties(ignore_unless_a_split_number);
  properties.property("node_id", get(&DotNode::name, graph));
  properties.property("h", get(&DotNode::h, graph));
  properties.property("pos", get(&DotNode::pos, graph));
  properties.property("weight", get(&DotEdge::weight, graph));
  properties.property("label", get(&DotEdge::label, graph));
  properties.property("dir", get(&DotEdge::dir, graph));
  properties.property("start", boost::ref_property_map<BoostGraph*, std::string>(parsed.start));
  properties.property("goal", boost::ref_property_map<BoostGraph*, std::string>(parsed.goal));
  boost::read_graphviz(text, graph, properties);
  for (const auto node : boost::make_iterator_range(vertices(graph)))
    parsed.nodes.push_back(graph[node]);
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    parsed.edges.push_back({graph[edge].weight, graph[edge].label, graph[edge].dir,
                            static_cast<NodeId>(source(edge, graph)),
                            static_cast<NodeId>(target(edge, graph))});
  }
  return parsed;
}

DotGraph parse(const std::string& text) {
  try {
    return parse_as<boost::bidirectionalS>(text);
  } catch (const boost::undirected_graph_error&) {
    return parse_as<boost::undirectedS>(text);
  }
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

bool is_nested_too_deep(absl::string_view text) {
  int depth = 0;
  return std::ranges::any_of(text, [&](char c) {
    depth = std::max(0, depth + static_cast<int>(c == '{') - static_cast<int>(c == '}'));
    return depth > kDeepestNesting;
  });
}

/// Blanks the keyword, under which Boost would drop a repeated edge's attributes without a word.
bool take_strict(std::string& text) {
  const std::string lower = absl::AsciiStrToLower(text);
  const std::size_t place = std::min(lower.find("strict graph"), lower.find("strict digraph"));
  if (place != std::string::npos) text.replace(place, 6, 6, ' ');
  return place != std::string::npos;
}

}  // namespace

absl::Status error_at(const Source& source, absl::string_view text, absl::string_view message) {
  const std::vector<Line> lines = source.lines();
  const auto found = std::ranges::find_if(
      lines, [&](const Line& line) { return absl::StrContains(line.text, text); });
  return source.error(found == lines.end() ? 1 : found->number, message);
}

absl::StatusOr<DotGraph> parse_dot(const Source& source) {
  if (is_nested_too_deep(source.text())) {
    return source.error(1, absl::StrCat("braces are nested past the limit of ", kDeepestNesting));
  }
  // Boost takes `a -> {b c}` only with the keyword that DOT lets one leave out.
  std::string text = absl::StrReplaceAll(source.text(), {{"->{", "-> subgraph {"},
                                                         {"-> {", "-> subgraph {"},
                                                         {"--{", "-- subgraph {"},
                                                         {"-- {", "-- subgraph {"}});
  const bool strict = take_strict(text);
  try {
    DotGraph graph = parse(text);
    graph.strict = strict;
    return graph;
  } catch (const SplitNumber& number) {
    const bool is_bare = number.rest == "e" || number.rest == "E";
    return error_at(source, is_bare ? number.rest + "-" : number.rest,
                    "DOT has no bare numbers with an exponent or a comma; write 1500 or \"1.5e3\"");
  } catch (const boost::graph_exception& error) {
    return syntax_error(source, error.what());
  } catch (const std::runtime_error& error) {  // Its tokeniser's regular expressions gave up.
    return syntax_error(source, error.what());
  }
}

}  // namespace lodestar::graph::detail
