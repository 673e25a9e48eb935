#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/search/fall_back.hpp>
#include <lodestar/engine/kinds/sokoban/sokoban.hpp>
#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/improve.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/replay.hpp>

namespace lodestar::engine::detail {
namespace {

using sokoban::Metric;
using sokoban::Solution;
using sokoban::detail::first_of;
using sokoban::detail::has_second;

/// All but the method.
void put_into(Answer& answer, Solution solution) {
  lodestar::detail::set_proof(answer, solution);
  answer.outcome = solution.outcome;
  answer.limit = solution.limit;
  answer.cost = solution.cost;
  answer.lower_bound = solution.lower_bound;
  answer.solution = std::move(solution.lurd);
  answer.statistics = solution.statistics;
  answer.search_time = solution.search_time;
}

absl::StatusOr<Answer> answer_from(absl::StatusOr<Solution> solution,
                                   const sokoban::Request& request) {
  using Search = Solution::Method;
  if (!solution.ok()) return solution.status();
  const Search method = solution->method;
  Answer answer;
  answer.heuristic =
      solution->group_size > 1 ? absl::StrCat("pdb(", solution->group_size, ")") : "matching";
  put_into(answer, *std::move(solution));
  constexpr std::array kNames = {"astar", "backward-astar", "feature-space"};
  answer.algorithm = kNames[static_cast<std::size_t>(method)];
  if (method == Search::astar || method == Search::backward_astar) answer.weight = 1;
  if (method == Search::feature_space) note_fall_back(request.aim, answer);
  if (answer.limit == Limit::nodes && request.limits.nodes == Limits{}.nodes)
    answer.notes.emplace_back(kUsedUpNote);
  return answer;
}

class LevelProblem final : public Problem {
 public:
  LevelProblem(LevelQuery query, const Host& host) : query_(std::move(query)), host_(host) {}

  std::string description() const override {
    const bool is_decorated = !notes().empty();
    return absl::StrCat(level_.width(), "×", level_.height(), " Sokoban, ",
                        counted(level_.box_count(), "box", "boxes"), " in play, counting ",
                        first_of(query_.metric) == Metric::pushes ? "pushes" : "moves",
                        has_second(query_.metric) ? ", then " : "", second_count(),
                        is_decorated ? "; what the player cannot reach is decoration" : "");
  }

  Rows notes() const override {
    const auto note = sokoban::detail::note_on_decoration(level_);
    return note ? Rows{*note} : Rows();
  }

  absl::StatusOr<Answer> solve(const Method& method, const Limits& limits, Trace* trace) override {
    absl::StatusOr<Answer> answer = solve_for_both(method, limits, trace);
    if (!answer.ok() || answer->bound != 1 || answer->guarantee == Guarantee::optimal)
      return answer;
    if (method.optimal) {
      answer->notes.push_back(absl::StrCat("--optimal refuses a solution of ",
                                           lengths_of(answer->solution)->to_string(),
                                           ", because its ", second_count(), " are not proved"));
      lodestar::detail::withdraw_solution(*answer, answer->limit.value_or(Limit::nodes));
    } else if (!answer->limit && !method.fast) {
      answer->notes.push_back(
          absl::StrCat("the ", second_count(),
                       " were not proved within the node budget; --optimal searches on"));
    }
    return answer;
  }

  absl::StatusOr<Answer> solve_for_cost(const Method& method, const Limits& limits) override {
    if (!is_open(method)) return search(method, limits, nullptr);
    const sokoban::Request request = request_for(method, limits);
    sokoban::detail::TablesByPlay tables;
    return answer_from(sokoban::detail::solve_for_cost(level_, request, tables), request);
  }

  absl::StatusOr<Answer> improve(const Rows& moves, const Limits& limits) override {
    query_.metric = sokoban::detail::with_second(query_.metric);
    const sokoban::Request request = request_for({}, limits);
    absl::StatusOr<Answer> answer =
        answer_from(sokoban::detail::improve(level_, request, moves), request);
    return lodestar::detail::with_method(std::move(answer), "vicinity", "", std::nullopt);
  }

  OpenedSpace space(const Method& method, const Limits& limits) override {
    return level_space(query_, method, host_, limits);
  }

  Sketch sketch() const override {
    return level_.cells().size() <= 200 ? Sketch::solution : Sketch::nothing;
  }
  bool has_boards() const override { return true; }

  absl::StatusOr<Rows> read_moves(absl::string_view text) const override {
    return sokoban::read_moves(text, level_);
  }

  Replay replay(std::span<const std::string> moves) const override {
    return sokoban::replay(level_, query_.metric, moves);
  }

  std::optional<Lengths> lengths_of(std::span<const std::string> moves) const override {
    const auto is_push = [](const std::string& move) { return absl::ascii_isupper(move[0]); };
    return Lengths{static_cast<std::size_t>(std::ranges::count_if(moves, is_push)), moves.size()};
  }

  std::string second_count() const override {
    if (!has_second(query_.metric)) return "";
    return first_of(query_.metric) == Metric::pushes ? "moves" : "pushes";
  }

  std::vector<Fact> show(std::span<const std::string> moves) const override {
    return {{"Length", lengths_of(moves)->to_string()}, {"LURD", absl::StrJoin(moves, "")}};
  }

 private:
  sokoban::Request request_for(const Method& method, const Limits& limits) const {
    return {query_.metric, aim_of(method), query_.rules, limits};
  }

  absl::StatusOr<Answer> solve_for_both(const Method& method, const Limits& limits, Trace* trace) {
    const sokoban::Request request = request_for(method, limits);
    if (!is_open(method)) {
      // The user has asked for this one search, so its path stays unless the metric needs more.
      absl::StatusOr<Answer> answer = search(method, limits, trace);
      return has_second(query_.metric) ? shortened(std::move(answer), request) : answer;
    }
    // The best method is many searches in turn, so plain A* gets a try if someone is watching.
    if (trace != nullptr && !method.fast) {
      constexpr std::uint64_t kWatchableNodes = 50'000;
      Limits brief = limits;
      brief.nodes = std::min(limits.nodes, kWatchableNodes);
      absl::StatusOr<Answer> answer = search(method, brief, trace);
      if (!answer.ok() || answer->limit != Limit::nodes || brief.nodes == limits.nodes)
        return shortened(std::move(answer), request);
      trace->clear();
    }
    return answer_from(sokoban::solve(level_, request), request);
  }

  /// Goes on from one search's answer, if that has proved the cost.
  absl::StatusOr<Answer> shortened(absl::StatusOr<Answer> answer,
                                   const sokoban::Request& request) const {
    if (!answer.ok() || !answer->solved() || answer->guarantee != Guarantee::optimal) return answer;
    const Ticks cost = answer->cost.numerator();
    sokoban::detail::TablesByPlay tables;
    absl::StatusOr<Solution> shorter =
        sokoban::detail::shorten(level_, request,
                                 {*answer, Outcome::solved, answer->limit, cost, answer->solution,
                                  cost, answer->statistics, answer->search_time},
                                 tables);
    if (!shorter.ok()) return shorter.status();
    put_into(*answer, *std::move(shorter));
    return answer;
  }

  absl::StatusOr<Answer> search(const Method& method, const Limits& limits, Trace* trace) {
    const Plan plan = make_plan(method, limits, {.heuristic = kUsualLevelHeuristic});
    const OpenedSpace opened = space(method, limits);
    return opened.ok() ? (*opened)->search(plan, nullptr, trace)
                       : with_method(plan, opened.status());
  }

  LevelQuery query_;
  const sokoban::Level& level_ = query_.level;
  const Host& host_;
};

}  // namespace

Opened open_level(LevelQuery query, const Host& host) {
  return std::make_unique<LevelProblem>(std::move(query), host);
}

}  // namespace lodestar::engine::detail
