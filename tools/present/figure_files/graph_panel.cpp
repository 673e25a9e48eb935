#include <map>
#include <set>

#include <lodestar/present/figure_files/panels.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

class GraphPanel {
 public:
  explicit GraphPanel(const PanelContent& content) : content_(content) {
    graph_.is_directed = view_.is_directed;
    const Rows& estimates = content.run.estimates;
    for (std::size_t i = 0; i < view_.names.size(); ++i) {
      places_[view_.names[i]] = i;
      graph_.nodes.push_back({view_.names[i], {}, i == view_.start});
      if (!estimates.empty()) graph_.nodes[i].lines = {"h=" + estimates[i]};
    }
    for (const NodeId goal : view_.goals) graph_.nodes[goal].is_goal = true;
    for (const auto& [from, to, cost] : view_.arcs)
      graph_.arcs.push_back({from, to, rounded(Fraction(cost, content.scene.scale))});
    for (const auto& [x, y] : view_.positions) graph_.positions.push_back({x, y});
  }

  drawing::Graph graph() && {
    if (content_.search != nullptr) add_search(*content_.search);
    mark(content_.trail(), &drawing::GraphArc::is_on_path);
    if (content_.second_path != nullptr)
      mark(states_of(*content_.second_path), &drawing::GraphArc::is_on_second_path);
    if (content_.ringed != nullptr) node_of(*content_.ringed).style.is_ringed = true;
    return std::move(graph_);
  }

 private:
  drawing::GraphNode& node_of(const StateView& state) {
    return graph_.nodes[places_.at(state.name)];
  }

  /// A node has room for all that it shows at any step, so that nothing moves from step to step.
  void add_search(const SearchMoment& search) {
    const Trace& trace = content_.run.trace;
    const auto make_room = [](drawing::GraphNode& node, const Rows& lines) {
      drawing::GraphNode other = node;
      other.lines = lines;
      node.least_size = node_drawing(node_text(other), {}, node.least_size).size;
    };
    for (drawing::GraphNode& node : graph_.nodes) make_room(node, node.lines);
    std::set<std::pair<NodeId, Rows>> seen;
    for (const TraceEvent& event : trace.events) {
      lodestar::detail::checkpoint(sizeof event);
      if (status_after(event, trace) == NodeStatus::unseen) continue;
      if (const auto [entry, is_new] = seen.emplace(event.node, search.lines_of(event)); is_new)
        make_room(node_of(trace.nodes[event.node]), entry->second);
    }
    for (const TraceEvent* event : search.shown()) {
      if (event == nullptr) continue;
      drawing::GraphNode& node = node_of(trace.nodes[event->node]);
      node.lines = search.lines_of(*event);
      node.style = search.look_of(*event).style;
    }
  }

  /// The cheapest arc of each step.
  void mark(const std::vector<const StateView*>& states, bool drawing::GraphArc::* flag) {
    for (std::size_t i = 1; i < states.size(); ++i) {
      const std::size_t from = places_.at(states[i - 1]->name);
      const std::size_t to = places_.at(states[i]->name);
      std::optional<std::size_t> cheapest;
      for (std::size_t j = 0; j < view_.arcs.size(); ++j) {
        const GraphView::Arc& arc = view_.arcs[j];
        const bool joins = (arc.from == from && arc.to == to) ||
                           (!view_.is_directed && arc.from == to && arc.to == from);
        if (joins && (!cheapest || arc.cost < view_.arcs[*cheapest].cost)) cheapest = j;
      }
      if (cheapest) graph_.arcs[*cheapest].*flag = true;
    }
  }

  const PanelContent& content_;
  const GraphView& view_ = *content_.scene.graph;
  std::map<std::string, std::size_t> places_;
  drawing::Graph graph_;
};

}  // namespace

absl::Status add_graph_panel(const PanelContent& content, drawing::Figure& figure) {
  absl::StatusOr<drawing::Drawing> picture = graph_drawing(GraphPanel(content).graph());
  if (!picture.ok()) return picture.status();
  figure.panels.push_back({content.run.label, content.caption, *std::move(picture)});
  if (content.search != nullptr) content.search->explain_boxes(figure);
  return absl::OkStatus();
}

}  // namespace lodestar::present::detail
