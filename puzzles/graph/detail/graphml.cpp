// GraphML: http://graphml.graphdrawing.org/primer/graphml-primer.html

#include <map>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/detail/xml.hpp>
#include <lodestar/puzzles/graph/detail/attributes.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>

namespace lodestar::graph::detail {
namespace {

/// Without a namespace's prefix.
absl::string_view tag_of(pugi::xml_node element) {
  const absl::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

absl::string_view text_in(pugi::xml_node element) {
  return absl::StripAsciiWhitespace(element.text().get());
}

class GraphmlReader {
 public:
  GraphmlReader(const Source& source, const ReadOptions& options)
      : source_(source), graph_(source, options) {}

  absl::StatusOr<GraphFile> read() {
    if (absl::Status status = xml_.load(source_); !status.ok()) return status;
    bool has_graph = false;
    for (const pugi::xml_node element : xml_.root()) {
      if (tag_of(element) == "key") read_key(element);
      if (tag_of(element) != "graph") continue;
      if (std::exchange(has_graph, true)) {
        graph_.pass_over("any graph after the first", xml_.line_of(element));
      } else if (absl::Status status = read_graph(element, 0); !status.ok()) {
        return status;
      }
    }
    return has_graph ? graph_.finish() : source_.error(1, "this GraphML has no <graph>");
  }

 private:
  void read_key(pugi::xml_node key) {
    lodestar::detail::checkpoint();
    const char* id = key.attribute("id").value();
    const absl::string_view name = key.attribute("attr.name").as_string(id);
    names_[id] = name;
    const absl::string_view domain = key.attribute("for").as_string("all");
    for (const pugi::xml_node child : key) {
      if (tag_of(child) != "default") continue;
      const Attribute usual{name, text_in(child), xml_.line_of(child)};
      if (domain == "node" || domain == "all") graph_.keep(Owner::node, usual, node_defaults_);
      if (domain == "edge" || domain == "all") graph_.keep(Owner::edge, usual, edge_defaults_);
    }
  }

  void read_datum(pugi::xml_node data, Owner owner, Attributes& attributes) {
    lodestar::detail::checkpoint();
    if (tag_of(data) != "data") return;
    const absl::string_view key = data.attribute("key").value();
    const auto declared = names_.find(key);
    Attribute attribute{declared == names_.end() ? key : declared->second, text_in(data),
                        xml_.line_of(data)};
    // yEd keeps what is written beside an edge inside its drawing.
    const pugi::xml_node label =
        data.find_node([](pugi::xml_node part) { return tag_of(part) == "EdgeLabel"; });
    if (!label.empty()) attribute = {"label", text_in(label), attribute.line};
    if (!attribute.value.empty()) graph_.keep(owner, attribute, attributes);
  }

  absl::Status read_graph(pugi::xml_node graph, int depth) {
    constexpr int kDeepestGraph = 100;
    if (depth == kDeepestGraph)
      return refusal(graph, absl::StrCat("graphs are nested past the limit of ", kDeepestGraph));
    const absl::string_view usual = graph.attribute("edgedefault").value();
    const Way way = usual == "directed"     ? Way::one
                    : usual == "undirected" ? Way::both
                                            : Way::unstated;
    graph_.builder.is_directed |= way == Way::one && depth == 0;
    Attributes none;
    for (const pugi::xml_node element : graph) {
      const absl::string_view tag = tag_of(element);
      if (depth == 0) read_datum(element, Owner::graph, none);
      if (element.type() != pugi::node_element || lodestar::detail::is_among(tag, "data desc"))
        continue;
      if (tag != "node" && tag != "edge") {
        return refusal(element,
                       absl::StrCat("only <node> and <edge> are read in a GraphML graph, not <",
                                    tag.substr(0, 40),
                                    ">; save it as standard GraphML, or as lines of FROM TO COST"));
      }
      absl::Status status = tag == "node" ? read_node(element, depth) : read_edge(element, way);
      if (!status.ok()) return status;
    }
    return absl::OkStatus();
  }

  absl::Status read_node(pugi::xml_node element, int depth) {
    const absl::string_view name = element.attribute("id").value();
    if (name.empty()) return refusal(element, "this node has no id");
    const NodeId node = graph_.node(name, node_defaults_);
    graph_.nodes[node].is_listed = true;
    for (const pugi::xml_node child : element) {
      read_datum(child, Owner::node, graph_.nodes[node].attributes);
      if (tag_of(child) != "graph") continue;
      if (absl::Status status = read_graph(child, depth + 1); !status.ok()) return status;
    }
    return absl::OkStatus();
  }

  absl::Status read_edge(pugi::xml_node element, Way way) {
    const absl::string_view from = element.attribute("source").value();
    const absl::string_view to = element.attribute("target").value();
    if (from.empty() || to.empty()) return refusal(element, "an edge needs a source and a target");
    AttributedGraph::Edge edge{graph_.node(from, node_defaults_), graph_.node(to, node_defaults_),
                               xml_.line_of(element), way, edge_defaults_};
    // Some programs put the cost beside the ends.
    for (const pugi::xml_attribute attribute : element.attributes()) {
      const absl::string_view name = attribute.name();
      if (name == "directed") {
        edge.way = attribute.as_bool() ? Way::one : Way::both;
      } else if (!lodestar::detail::is_among(name, "source target sourceport targetport")) {
        graph_.keep(Owner::edge, {name, attribute.value(), edge.line}, edge.attributes);
      }
    }
    for (const pugi::xml_node child : element) {
      read_datum(child, Owner::edge, edge.attributes);
      if (tag_of(child) == "graph") graph_.pass_over("a graph inside an edge", edge.line);
    }
    graph_.add_edge(std::move(edge));
    return absl::OkStatus();
  }

  absl::Status refusal(pugi::xml_node element, absl::string_view cause) {
    return source_.error(xml_.line_of(element), cause);
  }

  const Source& source_;
  lodestar::detail::Xml xml_;
  AttributedGraph graph_;
  std::map<absl::string_view, absl::string_view> names_;  // By key.
  Attributes node_defaults_;
  Attributes edge_defaults_;
};

}  // namespace

bool looks_like_graphml(const Source& source) {
  const absl::string_view head = absl::StripLeadingAsciiWhitespace(source.text().substr(0, 4096));
  return source.extension() == ".graphml" ||
         (absl::StartsWith(head, "<") &&
          (absl::StrContains(head, "<graphml") || absl::StrContains(head, ":graphml")));
}

absl::StatusOr<GraphFile> read_graphml(const Source& source, const ReadOptions& options) {
  return GraphmlReader(source, options).read();
}

}  // namespace lodestar::graph::detail
