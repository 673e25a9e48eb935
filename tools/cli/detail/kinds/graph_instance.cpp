#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/graph_instance.hpp>
#include <lodestar/cli/detail/kinds/graph_lab.hpp>
#include <lodestar/puzzles/graph/replay.hpp>

namespace lodestar::cli::detail {
namespace {

class GraphInstance final : public Instance {
 public:
  explicit GraphInstance(GraphQuery query) : query_(std::move(query)), graph_(query_.file->graph) {}

  std::string description() const override {
    return absl::StrCat(graph_.is_symmetric() ? "undirected" : "directed", " graph, ",
                        counted(graph_.size(), "node"), ", from ", graph_.names()[query_.start],
                        " to ", graph_.names()[query_.goal]);
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits,
                               Trace* trace) override {
    return solve_graph(query_, settings, limits, trace);
  }

  Sketch sketch() const override { return graph_.size() <= 40 ? Sketch::search : Sketch::nothing; }

  const char* move_separator() const override { return " -> "; }

  OpenedLab lab(const Settings& settings, const Limits& /*limits*/) override {
    return graph_lab(query_, settings);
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

}  // namespace

Opened open_graph_query(GraphQuery query) {
  return std::make_unique<GraphInstance>(std::move(query));
}

}  // namespace lodestar::cli::detail
