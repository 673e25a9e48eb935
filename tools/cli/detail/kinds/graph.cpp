#include <algorithm>
#include <filesystem>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/graph.hpp>
#include <lodestar/cli/detail/kinds/graph_search.hpp>
#include <lodestar/puzzles/graph/dimacs.hpp>
#include <lodestar/puzzles/graph/dot.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>
#include <lodestar/puzzles/graph/replay.hpp>

namespace lodestar::cli::detail {
namespace {

using SharedFile = std::shared_ptr<const graph::GraphFile>;

class GraphInstance final : public Instance {
 public:
  explicit GraphInstance(GraphQuery query) : query_(std::move(query)), graph_(query_.file->graph) {}

  std::string description() const override {
    return absl::StrCat(graph_.is_symmetric() ? "undirected" : "directed", " graph, ",
                        counted(graph_.size(), "node"), ", from ", graph_.names()[query_.start],
                        " to ", graph_.names()[query_.goal]);
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits) override {
    return solve_graph(query_, settings, limits);
  }

  /// Names are parted by commas, arrows or line ends; spaces part those that are not a name whole.
  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    std::vector<std::string> moves;
    const std::string listed = absl::StrReplaceAll(text, {{"->", ","}});
    for (absl::string_view part : absl::StrSplit(listed, absl::ByAnyChar(",\n"))) {
      part = absl::StripAsciiWhitespace(part);
      const char* gaps = graph_.names().find(part) ? "\n" : " \t";
      for (const absl::string_view name :
           absl::StrSplit(part, absl::ByAnyChar(gaps), absl::SkipEmpty())) {
        moves.emplace_back(name);
      }
    }
    // People write a route with its start.
    if (!moves.empty() && graph_.names().find(moves[0]) == query_.start) moves.erase(moves.begin());
    return moves;
  }

  Replay replay(std::span<const std::string> moves) const override {
    return graph::replay(graph_, query_.start, query_.goal, moves);
  }

  std::vector<Detail> show(std::span<const std::string> moves) const override {
    return {{"Route", absl::StrCat(graph_.names()[query_.start], moves.empty() ? "" : " -> ",
                                   absl::StrJoin(moves, " -> "))}};
  }

  Ticks cost_scale() const override { return graph_.cost_scale(); }

 private:
  GraphQuery query_;
  const graph::Graph& graph_;
};

absl::StatusOr<graph::GraphFile> read_with_coordinates(const Source& source) {
  absl::StatusOr<graph::GraphFile> file = graph::read_dimacs(source);
  const std::filesystem::path path = std::filesystem::path(source.name()).replace_extension(".co");
  std::error_code absent;
  if (!file.ok() || !std::filesystem::exists(path, absent)) return file;
  const absl::StatusOr<Source> coordinates = Source::load(path);
  if (!coordinates.ok()) return coordinates.status();
  auto positions = graph::read_coordinates(*coordinates, file->graph.size());
  if (!positions.ok()) return positions.status();
  file->positions = *std::move(positions);
  return file;
}

absl::StatusOr<SharedFile> read_any_format(const Source& source, const Settings& settings) {
  absl::StatusOr<graph::GraphFile> file = graph::looks_like_dot(source) ? graph::read_dot(source)
                                          : graph::looks_like_dimacs(source)
                                              ? read_with_coordinates(source)
                                              : graph::read_edge_list(source, settings.directed);
  if (!file.ok()) return file.status();
  if (settings.directed && file->graph.is_symmetric()) {
    return source.error(1, "--directed is for edge lists; in DOT, write digraph and ->");
  }
  return std::make_shared<const graph::GraphFile>(*std::move(file));
}

absl::StatusOr<NodeId> end_point(const graph::Names& names, absl::string_view role,
                                 const std::optional<std::string>& name) {
  if (!name)
    return absl::InvalidArgumentError(
        absl::StrCat("the file names no ", role, "; give one with --", role, " NODE"));
  absl::StatusOr<NodeId> node = find_node(names, *name);
  if (node.ok()) return node;
  return absl::InvalidArgumentError(absl::StrCat("the ", role, ": ", node.status().message()));
}

bool recognises(const Source& source, const Settings& settings) {
  // A start that is not a cell is a node.
  const bool names_a_node =
      settings.directed || (settings.start && !absl::StrContains(*settings.start, ','));
  const bool names_it_in_words =
      names_a_node && std::ranges::any_of(settings.start.value_or(""), absl::ascii_isalpha);
  return names_it_in_words || graph::looks_like_dot(source) || graph::looks_like_dimacs(source) ||
         graph::looks_like_edge_list(source, names_a_node);
}

absl::StatusOr<std::vector<Listing>> read(const Source& source, const Settings& settings) {
  return only_listing(
      read_any_format(source, settings), [&settings](const SharedFile& file) -> Opened {
        const graph::Names& names = file->graph.names();
        const auto start = end_point(names, "start", settings.start ? settings.start : file->start);
        if (!start.ok()) return start.status();
        const auto goal = end_point(names, "goal", settings.goal ? settings.goal : file->goal);
        if (!goal.ok()) return goal.status();
        return std::make_unique<GraphInstance>(GraphQuery{file, *start, *goal});
      });
}

}  // namespace

PuzzleKind graph_kind() {
  return {
      .name = "graph",
      .summary = "DOT files, edge lists and DIMACS road networks",
      .heuristics =
          {{"given", "checked against the graph", "The file's own h values"},
           {"table", "checked against the graph", "Values from lines of NODE ESTIMATE", "FILE"},
           {"euclidean", "checked against the graph", "The straight line between positions"},
           {"landmarks", "consistent", "Bounds from exact distances to K nodes (default 8)", "K"}},
      .flags = {"--start", "--goal", "--directed"},
      .recognises = recognises,
      .read = read};
}

}  // namespace lodestar::cli::detail
