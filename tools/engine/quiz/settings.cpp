#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/quiz/settings.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr const char* kQuestionsHeading = "Questions";

constexpr OptionOf<QuizPuzzle> kQuizPuzzle{"KIND", "graph|grid|tiles", "", "graph, grid or tiles"};
constexpr CountOption kQuizCount{"--count", "N", kQuestionsHeading, "How many (default 1)",
                                 parse_positive};
constexpr CountOption kQuizSeed{"--seed", "N", kQuestionsHeading,
                                "The same seed gives the same questions anywhere (default 1)",
                                parse_count};
constexpr OptionOf<QuizPoint> kQuizPoint{
    "--point", "consistent|admissible|overestimate|worse-path-first|reopening", kQuestionsHeading,
    "What a question shows; repeat it for a mix (default: all that suit the rest)"};
constexpr CountOption kQuizExpansions{
    "--expansions", "N", kQuestionsHeading,
    "The work in a question, over all its searches (default: what suits the size)", parse_positive};
constexpr CountOption kQuizNodes{"--nodes", "N", kInstancesHeading, "Graphs: how many (default 7)",
                                 parse_positive};
constexpr OptionOf<bool> kQuizDirected{"--directed", "", kInstancesHeading,
                                       "Graphs: edges go one way"};
constexpr CountOption kQuizGoals{"--goals", "N", kInstancesHeading,
                                 "Graphs and grids: how many; any one will do (default 1)",
                                 parse_positive};

absl::Status refusal(const auto&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

OptionList shaping_options_for(QuizPuzzle puzzle) {
  if (puzzle == QuizPuzzle::graph) return {kQuizNodes, kQuizDirected, kQuizGoals};
  const Option size = with_help(kGeneratedSize, "Grids (default 4x5) and tiles (default 3x3)");
  if (puzzle == QuizPuzzle::tiles) return {size};
  return {size, kQuizGoals, with_help(kDensity, "Grids: the share of walls (default 0.2)"),
          with_help(kRoughness, "Grids: the share of cells that cost more than 1 (default 0.25)")};
}

OptionList all_shaping_options() {
  OptionList options = shaping_options_for(QuizPuzzle::graph);
  add_new(options, shaping_options_for(QuizPuzzle::grid));
  return options;
}

absl::Status read_size(const Arguments& options, QuizSettings& settings) {
  const OptionList own = shaping_options_for(settings.puzzle);
  for (const Option& option : all_shaping_options()) {
    if (!options.has(option.name) || has_option(own, option.name)) continue;
    return refusal("quiz ", name_of(settings.puzzle), " takes no ", option.name,
                   "; it is shaped by ", listed(names_of(own)));
  }
  const bool is_tiles = settings.puzzle == QuizPuzzle::tiles;
  const std::uint64_t nodes = options.get(kQuizNodes).value_or(7);
  const std::uint64_t goals = options.get(kQuizGoals).value_or(1);
  const Shape shape = options.get(kGeneratedSize).value_or(is_tiles ? Shape{3, 3} : Shape{4, 5});
  const auto [shorter, longer] = std::minmax(shape.rows, shape.columns);
  if (nodes < 4 || nodes > 20) return refusal("--nodes: a question has from 4 to 20");
  if (goals > 4) return refusal("--goals: a question has at most 4");
  if (goals + 3 > nodes) return refusal("--goals ", goals, " needs at least --nodes ", goals + 3);
  if (is_tiles && (shorter < 2 || longer < 3 || longer > 9 / shorter))
    return refusal("--size: a board is 2x3, 2x4 or 3x3, so that the key can check h on all boards");
  if (!is_tiles && (shorter < 3 || longer > 10))
    return refusal("--size: a grid has sides of 3 to 10 cells");

  settings.nodes = static_cast<int>(nodes);
  settings.is_directed = options.has(kQuizDirected);
  settings.goals = static_cast<int>(goals);
  settings.shape = shape;
  settings.density = options.get(kDensity).value_or(Fraction(1, 5));
  settings.roughness = options.get(kRoughness).value_or(Fraction(1, 4));
  return settings.density > Fraction(1, 2) ? refusal("--density: at most 0.5") : absl::OkStatus();
}

absl::Status read_methods(const Arguments& options, QuizSettings& settings) {
  const bool is_graph = settings.puzzle == QuizPuzzle::graph;
  const Method switches = switches_of(options);
  bool has_open_list = false;
  for (const std::string& name :
       options.has(kAlgorithm) ? options.all(kAlgorithm) : Rows{"astar"}) {
    const Algorithm& algorithm = *find_algorithm(name);
    if (std::ranges::count(settings.methods, algorithm.name, &Method::algorithm) > 0) continue;
    Method& method = settings.methods.emplace_back(algorithm.has_open_list() ? switches : Method());
    method.algorithm = algorithm.name;
    if (is_graph) method.successors = SuccessorOrder::name;
    if (!algorithm.has_open_list()) continue;
    has_open_list = true;
    const bool is_named = is_graph && algorithm.order != Order::breadth_first;
    if (!method.tie_break) method.tie_break = is_named ? TieBreak::name : TieBreak::fifo;
  }
  if (has_open_list || !has_teaching_switch(switches)) return absl::OkStatus();
  return refusal(
      "--tie-break, --no-reopen and --goal-test are for an algorithm with an open list; leave them "
      "out, or add --algorithm astar");
}

/// Why no question can show it. Empty if one can.
std::string obstacle_to(QuizPoint point, const QuizSettings& settings) {
  if (point == QuizPoint::worse_path_first && settings.puzzle != QuizPuzzle::graph) {
    return "here a move into a goal costs 1, and h is exact beside a goal, so the first path to a "
           "goal is a cheapest one; use quiz graph";
  }
  const auto shows = [&](const Method& method) { return can_show(method, point); };
  if (std::ranges::any_of(settings.methods, shows)) return "";
  if (point == QuizPoint::overestimate)
    return "it needs a search that is optimal with a good h; add --algorithm astar or idastar";
  if (point == QuizPoint::worse_path_first)
    return "it needs a search that waits for a cheaper path; add --algorithm astar or dijkstra";
  return "it needs --algorithm astar, without --no-reopen";
}

absl::Status read_points(const Arguments& options, QuizSettings& settings) {
  const std::vector<QuizPoint> chosen = options.all(kQuizPoint);
  settings.has_chosen_points = !chosen.empty();
  for (const std::string& name : choices_in(kQuizPoint.form)) {
    const QuizPoint point = *kQuizPoint.read(name);
    const bool is_chosen = std::ranges::count(chosen, point) > 0;
    const std::string obstacle = obstacle_to(point, settings);
    if (is_chosen && !obstacle.empty())
      return refusal("no question can show --point ", name, ": ", obstacle);
    if (is_chosen || (chosen.empty() && obstacle.empty())) settings.points.push_back(point);
  }
  return absl::OkStatus();
}

absl::Status check_expansions(const Arguments& /*options*/, QuizSettings& settings) {
  // With a consistent h, only greedy and deepening searches expand a node twice.
  const auto repeats = [](const Method& method) {
    return !algorithm_of(method).has_open_list() || algorithm_of(method).order == Order::greedy;
  };
  std::uint64_t most = kMostQuizExpansions;
  if (settings.puzzle != QuizPuzzle::tiles && !changes_estimate(settings.points[0]) &&
      std::ranges::none_of(settings.methods, repeats)) {
    const int states = settings.puzzle == QuizPuzzle::graph
                           ? settings.nodes
                           : settings.shape.rows * settings.shape.columns;
    most = std::min<std::uint64_t>(most, (states - settings.goals) * settings.methods.size());
  }
  if (settings.expansions <= most) return absl::OkStatus();
  return refusal("--expansions: at most ", most,
                 most < kMostQuizExpansions ? " at this size, with a consistent h" : "");
}

}  // namespace

std::string name_of(QuizPuzzle puzzle) { return kQuizPuzzle.word_for(puzzle); }

std::string name_of(QuizPoint point) { return kQuizPoint.word_for(point); }

OptionList quiz_options() {
  Rows names;
  for (const Algorithm& row : kAlgorithms) {
    const bool is_textbook = row.has_open_list() && !row.takes_weight_as_bound();
    if ((is_textbook && !row.is_automatic) || row.loop == Loop::deepening ||
        row.loop == Loop::iddfs)
      names.emplace_back(row.name);
  }
  Option algorithm = repeated(algorithm_option(names));
  algorithm.help += "; repeat it for several (default astar)";

  return OptionList{required(kQuizPuzzle), kQuizCount, kQuizSeed, repeated(kQuizPoint),
                    kQuizExpansions} +
         all_shaping_options() +
         OptionList{
             algorithm,
             with_help(
                 kTieBreak,
                 "Among equal nodes (default name on graphs, and fifo elsewhere and for bfs)"),
             kNoReopen, kGoalTest};
}

bool can_show(const Method& method, QuizPoint point) {
  const Algorithm& algorithm = algorithm_of(method);
  if (point == QuizPoint::consistent || point == QuizPoint::admissible) return true;
  if (algorithm.order != Order::astar) return false;
  if (point == QuizPoint::overestimate) return algorithm.is_informed;
  if (point == QuizPoint::worse_path_first) return algorithm.has_open_list();
  return algorithm.is_informed && algorithm.has_open_list() && !method.no_reopen;
}

absl::StatusOr<QuizSettings> quiz_settings(const Arguments& options) {
  constexpr std::uint64_t kMostQuestions = 1000;
  QuizSettings settings{.puzzle = *options.get(kQuizPuzzle),
                        .count = options.get(kQuizCount).value_or(1),
                        .seed = options.get(kQuizSeed).value_or(1),
                        .expansions = options.get(kQuizExpansions)};
  if (settings.count > kMostQuestions) return refusal("--count: at most ", kMostQuestions);
  for (const auto read : {read_size, read_methods, read_points, check_expansions}) {
    if (absl::Status status = read(options, settings); !status.ok()) return status;
  }
  return settings;
}

}  // namespace lodestar::engine::detail
