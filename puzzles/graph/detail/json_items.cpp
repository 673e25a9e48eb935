#include <algorithm>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/json_items.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>

namespace lodestar::graph::detail {
namespace {

void spell(const Literal& value, std::string& text) {
  if (value.is_dict()) throw SyntaxError{value.line, "expected the name of a node"};
  lodestar::detail::make_room(text, value.text.size() + 2);
  if (value.is_scalar()) return absl::StrAppend(&text, value.text);
  text += '(';
  for (const Literal& item : value.items) {
    if (&item != value.items.data()) text += ", ";
    spell(item, text);
  }
  text += ')';
}

/// A multigraph has a dict of attributes under each edge's key.
bool holds_parallel_edges(const Literal& data) {
  if (!data.is_dict() || data.items.empty()) return false;
  for (std::size_t i = 1; i < data.items.size(); i += 2) {
    if (!data.items[i].is_dict()) return false;
  }
  return true;
}

/// A name, a pair of a name and a cost, or a dict with both.
void add_listed_neighbour(NodeId from, const Literal& item, Way way, AttributedGraph& graph) {
  const Literal* name = &item;
  const Literal* data = nullptr;
  if (item.is_dict()) {
    name = item.find("target to node neighbor neighbour destination id name");
    data = &item;
    if (name == nullptr && item.items.size() == 2) return add_neighbours(from, item, way, graph);
    if (name == nullptr) throw SyntaxError{item.line, "this neighbour has no 'id' or 'target'"};
  } else if (item.is_list() && !graph.find(name_of(item, graph))) {
    if (item.items.size() != 2)
      throw SyntaxError{item.line, "expected a neighbour, or a pair of one and its cost"};
    name = item.items.data();
    data = name + 1;
    if (is_number(name->text) && data->kind == Literal::Kind::string && !is_number(data->text))
      std::swap(name, data);
  }
  add_json_edge(from, graph.node(name_of(*name, graph)), way, data, item.line, graph, {name});
}

}  // namespace

absl::string_view name_of(const Literal& value, AttributedGraph& graph) {
  if (value.is_scalar() && value.text.empty())
    throw SyntaxError{value.line, "expected the name of a node"};
  if (value.is_scalar()) return value.text;
  spell(value, graph.texts.emplace_back());
  return graph.texts.back();
}

void keep_entries(const Literal& dict, Owner owner, Attributes& attributes, AttributedGraph& graph,
                  std::initializer_list<const Literal*> taken) {
  for (std::size_t i = 0; i < dict.items.size(); i += 2) {
    lodestar::detail::checkpoint();
    const absl::string_view key = dict.items[i].text;
    const Literal& value = dict.items[i + 1];
    if (std::ranges::count(taken, &value) > 0) continue;
    if (value.is_dict()) {
      keep_entries(value, owner, attributes, graph, taken);
    } else if (value.is_scalar()) {
      graph.keep(owner, {key, value.text, value.line}, attributes);
    } else if (std::ranges::all_of(value.items, &Literal::is_scalar)) {
      graph.keep(owner, {key, name_of(value, graph), value.line}, attributes);
    }
  }
}

void add_json_edge(NodeId from, NodeId to, Way way, const Literal* data, int line,
                   AttributedGraph& graph, std::initializer_list<const Literal*> taken) {
  AttributedGraph::Edge edge{from, to, line, way};
  if (data != nullptr && data->is_dict()) {
    keep_entries(*data, Owner::edge, edge.attributes, graph, taken);
  } else if (data != nullptr) {
    // In a table of all pairs, null could as well mean that there is no edge.
    if (data->text.empty())
      throw SyntaxError{data->line, "expected a cost, or a dict that holds one"};
    edge.attributes.set({"weight", data->text, data->line});
  }
  graph.add_edge(std::move(edge));
}

void add_neighbours(NodeId from, const Literal& neighbours, Way way, AttributedGraph& graph) {
  if (neighbours.is_scalar() && !neighbours.text.empty()) {
    throw SyntaxError{neighbours.line,
                      absl::StrCat("expected the neighbours of ", in_quotes(graph.nodes[from].name),
                                   ", as in {\"A\": {\"B\": 3}}, or a list of \"edges\"")};
  }
  if (neighbours.is_list()) {
    for (const Literal& item : neighbours.items) add_listed_neighbour(from, item, way, graph);
    return;
  }
  for (std::size_t i = 0; i < neighbours.items.size(); i += 2) {
    const NodeId to = graph.node(name_of(neighbours.items[i], graph));
    const Literal& data = neighbours.items[i + 1];
    if (!holds_parallel_edges(data)) {
      add_json_edge(from, to, way, &data, data.line, graph);
      continue;
    }
    for (std::size_t k = 1; k < data.items.size(); k += 2)
      add_json_edge(from, to, way, &data.items[k], data.items[k].line, graph);
  }
}

}  // namespace lodestar::graph::detail
