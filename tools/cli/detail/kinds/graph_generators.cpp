#include <memory>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/graph_generators.hpp>
#include <lodestar/puzzles/graph/dot.hpp>
#include <lodestar/puzzles/graph/generate.hpp>

namespace lodestar::cli::detail {
namespace {

using SharedGraph = std::shared_ptr<const graph::GraphFile>;

std::string write_shared(const SharedGraph& file) { return graph::write_dot(*file); }

std::vector<SharedGraph> shrink_shared(const SharedGraph& file) {
  std::vector<SharedGraph> smaller;
  for (graph::GraphFile& part : graph::smaller_than(*file))
    smaller.push_back(std::make_shared<graph::GraphFile>(std::move(part)));
  return smaller;
}

absl::StatusOr<Maker> prepare_graph(const Settings& settings, const Limits& /*limits*/) {
  constexpr std::uint64_t kMostNodes = 100'000;
  const std::uint64_t nodes = settings.nodes.value_or(12);
  if (nodes < 2 || nodes > kMostNodes)
    return absl::InvalidArgumentError(absl::StrCat("--nodes: from 2 to ", kMostNodes));
  return [nodes, roughness = *settings.roughness](Random& random) {
    return specimen_of<SharedGraph>(std::make_shared<graph::GraphFile>(graph::random_graph(
                                        random, static_cast<int>(nodes), roughness)),
                                    write_shared, shrink_shared);
  };
}

}  // namespace

std::vector<Generator> graph_generators() {
  return {{"graph", {"--nodes", "--roughness"}, prepare_graph, {1, 2}}};
}

}  // namespace lodestar::cli::detail
