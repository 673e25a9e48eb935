#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <absl/status/statusor.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/string_view.h>
#include <absl/strings/strip.h>

#include <lodestar/engine/kinds/graph/graph.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/puzzles/detail/queries.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/reader.hpp>
#include <lodestar/puzzles/graph/dimacs.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr OptionOf<bool> kDirected{"--directed", "", kInstancesHeading,
                                   "Edge lists: each line is one way only"};
constexpr TextOption kDecimal{"--decimal", "point|comma", kInstancesHeading,
                              "Edge lists and tables: the decimal mark"};
constexpr TextOption kCostName{"--cost", "NAME", kInstancesHeading,
                               "Graphs: the column or attribute that holds an edge's cost"};
constexpr OptionOf<graph::detail::Form> kGraphForm{
    "--form", "edges|adjacency|matrix", kInstancesHeading, "Graphs: how plain text is laid out"};

/// DIMACS keeps positions in a .co file. Its graphs of times use that of the graph of distances.
absl::Status add_coordinates(const Source& source, const Reading& reading, graph::GraphFile& file) {
  std::filesystem::path own(std::string(absl::StripSuffix(source.name(), ".gz")));
  own.replace_extension(".co");
  const std::filesystem::path shared =
      own.parent_path() / absl::StrReplaceAll(own.filename().string(), {{"road-t.", "road-d."}});
  for (const std::string& path : Rows{own, own.string() + ".gz", shared, shared.string() + ".gz"}) {
    if (!reading.has_file(path)) continue;
    const absl::StatusOr<Source> coordinates = reading.load(path);
    if (!coordinates.ok()) return coordinates.status();
    auto positions = graph::read_coordinates(*coordinates, file.graph.size());
    if (!positions.ok()) return positions.status();
    file.positions = *std::move(positions);
    break;
  }
  return absl::OkStatus();
}

absl::StatusOr<graph::GraphFile> read_any_format(const Source& source, const Reading& reading) {
  const Arguments& options = reading.options;
  absl::StatusOr<graph::GraphFile> file =
      graph::detail::read_graph(source, {.directed = options.has(kDirected),
                                         .mark = decimal_mark_of(options),
                                         .cost = options.get(kCostName),
                                         .form = options.get(kGraphForm)});
  if (!file.ok()) return file;
  if (options.has(kDirected) && file->graph.is_symmetric()) {
    return source.error(1,
                        "--directed is for edge lists, and this file says that its edges go both "
                        "ways; in DOT, write digraph and ->");
  }
  if (!graph::looks_like_dimacs(source)) return file;
  const absl::Status status = add_coordinates(source, reading, *file);
  if (!status.ok()) return status;
  return file;
}

absl::StatusOr<GraphQuery> query_between(const std::shared_ptr<SharedGraphFile>& shared,
                                         const std::optional<std::string>& start,
                                         const Rows& goals) {
  const auto unnamed = [](absl::string_view role) {
    return absl::InvalidArgumentError(
        absl::StrCat("the file names no ", role, "; give one with --", role, " NODE"));
  };
  const auto unknown = [](absl::string_view role, const absl::Status& status) {
    return absl::InvalidArgumentError(absl::StrCat("the ", role, ": ", status.message()));
  };
  const graph::Names& names = shared->file.graph.names();
  if (!start) return unnamed("start");
  const absl::StatusOr<NodeId> first = find_node(names, *start);
  if (!first.ok()) return unknown("start", first.status());
  if (goals.empty()) return unnamed("goal");
  GraphQuery query{shared, *first};
  for (const std::string& name : goals) {
    const absl::StatusOr<NodeId> goal = find_node(names, name);
    if (!goal.ok()) return unknown("goal", goal.status());
    query.goals.push_back(*goal);
  }
  std::ranges::sort(query.goals);
  query.goals.erase(std::unique(query.goals.begin(), query.goals.end()), query.goals.end());
  return query;
}

Opened open_own_query(const std::shared_ptr<SharedGraphFile>& shared, const Reading& reading) {
  const graph::GraphFile& file = shared->file;
  Rows goals = reading.options.all(kGoal);
  if (goals.empty() && file.goal) {
    goals = file.other_goals;
    goals.push_back(*file.goal);
  }
  absl::StatusOr<GraphQuery> query = query_between(
      shared, reading.options.has(kStart) ? reading.options.get(kStart) : file.start, goals);
  return query.ok() ? open_graph_query(*std::move(query), reading) : query.status();
}

Listings list_graph_queries(const Source& source, const Reading& reading) {
  absl::StatusOr<Source> loaded = load_queries(source, reading);
  if (!loaded.ok()) return loaded.status();
  absl::StatusOr<graph::GraphFile> file = read_any_format(source, reading);
  if (!file.ok()) return file.status();
  const auto list = std::make_shared<const Source>(*std::move(loaded));
  auto queries = lodestar::detail::read_queries(
      *list, [&](absl::string_view name) { return file->graph.names().find(name).has_value(); });
  if (!queries.ok()) return queries.status();
  const auto shared = std::make_shared<SharedGraphFile>(*std::move(file), queries->size());
  std::vector<Listing> listings;
  lodestar::detail::make_room(listings, queries->size());
  for (lodestar::detail::WrittenQuery& written : *queries) {
    lodestar::detail::checkpoint(sizeof(Listing));
    const auto open = [shared, list, &reading, written = std::move(written)]() -> Opened {
      absl::StatusOr<GraphQuery> query = query_between(shared, written.start, {written.goal});
      if (!query.ok()) return list->error(written.line, query.status().message());
      return open_graph_query(*std::move(query), reading);
    };
    listings.push_back({.open = open, .notes = shared->file.notes});
  }
  return listings;
}

Listings list_graphs(const Source& source, const Reading& reading) {
  if (reading.options.has(kQueries)) return list_graph_queries(source, reading);
  absl::StatusOr<graph::GraphFile> file = read_any_format(source, reading);
  if (!file.ok()) return file.status();
  const auto shared = std::make_shared<SharedGraphFile>(*std::move(file), 1);
  return std::vector<Listing>{
      {.open = [shared, &reading] { return open_own_query(shared, reading); },
       .notes = shared->file.notes}};
}

/// "(0, 1)" is a node if the file has it, other than as a maze's start.
bool starts_at_a_tuple(const Source& source, const Arguments& options) {
  const std::string start = options.get(kStart).value_or("");
  const absl::string_view head = source.text().substr(0, kBytesToRecognise);
  return start.starts_with('(') && absl::StrContains(head, start) &&
         !absl::StrContains(absl::AsciiStrToLower(head), "start");
}

bool implies_a_graph(const Source& source, const Arguments& options) {
  return options.has(kDirected) || options.has(kCostName) || options.has(kGraphForm) ||
         starts_at_a_name(options) || starts_at_a_tuple(source, options) ||
         absl::StrContains(options.get(kQueries).value_or(""), ".p2p");
}

bool recognises_graphs(const Source& source, const Arguments& options) {
  return options.has(kGraphForm) ||
         graph::detail::looks_like_graph(source, implies_a_graph(source, options));
}

}  // namespace

SharedGraphFile::SharedGraphFile(graph::GraphFile read, std::size_t query_count)
    : file(std::move(read)),
      queries(query_count),
      unit_cost(file.positions.empty()
                    ? 0
                    : graph::detail::consistent_unit_cost(file.graph, file.positions)) {}

absl::StatusOr<std::optional<graph::Hierarchy>> SharedGraphFile::hierarchy(TableStore* store,
                                                                           const Limits& limits) {
  using Built = absl::StatusOr<std::optional<graph::Hierarchy>>;
  return hierarchy_.get({}, limits, [&](const Limits& shared) -> Built {
    absl::StatusOr<graph::Hierarchy> built = graph::Hierarchy::build(file.graph, shared, store);
    if (built.ok()) return *std::move(built);
    if (!absl::IsFailedPrecondition(built.status())) return built.status();
    lodestar::detail::release_freed_memory();
    return std::nullopt;
  });
}

absl::StatusOr<NodeId> find_node(const graph::Names& names, absl::string_view name) {
  if (const std::optional<NodeId> node = names.find(name)) return *node;
  if (!names.written().empty()) return unknown_name("node", name, names.written());
  return absl::InvalidArgumentError(
      absl::StrCat("there is no node ", in_quotes(name), ": they run from 1 to ", names.size()));
}

std::optional<graph::DecimalMark> decimal_mark_of(const Arguments& options) {
  if (!options.has(kDecimal)) return std::nullopt;
  return options.get(kDecimal) == "comma" ? graph::DecimalMark::comma : graph::DecimalMark::point;
}

PuzzleKind graph_kind() {
  return {.name = "graph",
          .summary = "DOT, GraphML, JSON, edge lists, matrices and DIMACS road networks",
          .heuristics = {graph_heuristics().begin(), graph_heuristics().end()},
          .algorithms = {kHierarchySearch},
          .options = {kStart, repeated(kGoal), kQueries, kNearest, kDirected, kDecimal, kCostName,
                      kGraphForm},
          .generators = graph_generators(),
          .recognises = recognises_graphs,
          .is_implied = implies_a_graph,
          .read = list_graphs};
}

}  // namespace lodestar::engine::detail
