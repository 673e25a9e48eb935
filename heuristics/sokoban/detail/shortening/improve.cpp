#include <algorithm>
#include <utility>

#include <absl/strings/str_join.h>

#include <lodestar/heuristics/sokoban/detail/optimal/rounds.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/improve.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity_passes.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::uint64_t kAllNodes = Limits{}.nodes;
/// About how many expansions of vicinity search take the time of one with tables.
constexpr std::uint64_t kVicinityNodes = 3;

/// The best solution so far under a metric with two counts, and what is proved about it.
class Incumbent {
 public:
  Incumbent(const Level& level, const Request& request, Solution found, TablesByPlay& tables)
      : level_(level),
        request_(request),
        tables_(tables),
        best_(std::move(found)),
        lurd_(absl::StrJoin(best_.lurd, "")),
        first_cost_(first_count()),
        least_(best_.bound == 1 ? first_cost_ : best_.lower_bound.value_or(0)) {}

  bool has_proved_first() const { return least_ >= first_count(); }
  bool is_over() const { return has_proved_both_ || best_.limit || !status_.ok(); }
  bool may_prove() const { return !lacks_memory_; }
  bool has_vicinity_work() const { return !passes_ || passes_->has_work(weights_.cost(lurd_)); }

  void search_vicinity(std::uint64_t nodes) {
    if (is_over()) return;
    const Clock::time_point started = Clock::now();
    if (!passes_) passes_.emplace(level_, request_.metric);
    const absl::Status status = passes_->run(lurd_, nodes, limits(kAllNodes), best_.statistics);
    best_.limit = limit_of(status);
    if (!best_.limit) status_ = status;
    best_.search_time += Clock::now() - started;
  }

  /// Searches the whole game for a better solution, for as long as `aim` says and within `nodes`.
  /// The first count goes alone until it is proved, since more can be pruned then.
  void prove(Aim aim, std::uint64_t nodes = kAllNodes) {
    while (!is_over() && may_prove()) {
      const Metric metric = has_proved_first() ? request_.metric : first_of(request_.metric);
      const Request request{metric, aim, request_.rules, limits(nodes)};
      SolveContext context(level_, request, tables_, Weights(metric).cost(lurd_));
      Rounds rounds(context);
      status_ = rounds.run_first();
      if (status_.ok() && aim != Aim::fast) status_ = rounds.run_later();
      take(context.solution(), metric);
      if (context.solution().outcome == Outcome::limit) return;
    }
  }

  void stop_at(Limit limit) {
    if (!is_over()) best_.limit = limit;
  }

  absl::StatusOr<Solution> finish() && {
    if (!status_.ok()) return status_;
    if (lacks_memory_) stop_at(Limit::memory);
    best_.cost = first_count();
    best_.lurd.clear();
    for (const char letter : lurd_) best_.lurd.emplace_back(1, letter);
    if (best_.bound != 1 || best_.cost != first_cost_)
      static_cast<Proof&>(best_) = prove_from_lower_bound(best_.cost, least_);
    best_.lower_bound = least_ <= best_.cost ? std::optional(least_) : std::nullopt;
    if (best_.bound == 1)
      best_.guarantee = has_proved_both_ ? Guarantee::optimal : Guarantee::bounded;
    return std::move(best_);
  }

 private:
  Ticks first_count() const { return weights_.first_count(weights_.cost(lurd_)); }

  Limits limits(std::uint64_t nodes) const {
    Limits limits = request_.limits;
    limits.nodes =
        std::min(nodes, limits.nodes - std::min(limits.nodes, best_.statistics.expanded));
    if (limits.progress != nullptr) limits.progress = &progress_;
    return limits;
  }

  /// What searches for a solution below the incumbent's cost in `metric` have come to.
  void take(const Solution& found, Metric metric) {
    best_.statistics += found.statistics;
    best_.search_time += found.search_time;
    if (found.outcome == Outcome::solved) lurd_ = absl::StrJoin(found.lurd, "");
    if (found.outcome != Outcome::limit) {
      least_ = std::max(least_, first_count());
      has_proved_both_ = has_second(metric);
      return;
    }
    least_ = std::max(least_, Weights(metric).first_count(found.lower_bound.value_or(0)));
    if (found.limit == Limit::memory) {
      // Vicinity search needs far less.
      lacks_memory_ = true;
      tables_ = {};
      lodestar::detail::release_freed_memory();
    } else if (found.limit != Limit::nodes || limits(kAllNodes).nodes == 0) {
      best_.limit = found.limit;
    }
  }

  const Level& level_;
  const Request& request_;
  TablesByPlay& tables_;
  const Weights weights_{request_.metric};
  Solution best_;  // Its letters, cost and proof are out of date until `finish`.
  std::string lurd_;
  const Ticks first_cost_;
  Ticks least_;  // No solution has a lower first count.
  bool has_proved_both_ = false;
  bool lacks_memory_ = false;
  absl::Status status_;
  std::optional<VicinityPasses> passes_;
  // The searches' own lower bounds are weighted, or hold only for a window.
  const ProgressListener progress_ = [this](const std::optional<Progress>& of_search) {
    (*request_.limits.progress)(
        Progress{best_.statistics.expanded + (of_search ? of_search->expanded : 0), least_});
  };
};

// The cheap steps go first, so that a limit finds the walks already shortened.
absl::StatusOr<Solution> minimise_second(const Level& level, const Request& request, Solution found,
                                         TablesByPlay& tables) {
  const std::uint64_t vicinity_second = kVicinityNodes * nodes_per_second(level);
  Incumbent incumbent(level, request, std::move(found), tables);
  if (incumbent.has_proved_first()) incumbent.prove(Aim::fast);
  incumbent.search_vicinity(1 + vicinity_second / 10);
  if (request.aim != Aim::fast) {
    if (incumbent.has_proved_first()) incumbent.prove(request.aim);
    if (request.aim != Aim::optimal) incumbent.search_vicinity(2 * vicinity_second);
  }
  return std::move(incumbent).finish();
}

}  // namespace

absl::StatusOr<Solution> shorten(const Level& level, const Request& request, Solution found,
                                 TablesByPlay& tables) {
  if (found.outcome != Outcome::solved) return found;
  if (has_second(request.metric)) return minimise_second(level, request, std::move(found), tables);
  if (request.metric != Metric::pushes || found.guarantee != Guarantee::optimal || found.limit)
    return found;
  Request cheap{Metric::pushes_then_moves, Aim::fast, request.rules, request.limits};
  cheap.limits.nodes = kAllNodes;
  absl::StatusOr<Solution> shortened = minimise_second(level, cheap, found, tables);
  if (shortened.ok()) {
    static_cast<Proof&>(*shortened) = found;
    shortened->statistics = found.statistics;
  }
  return shortened;
}

// Vicinity search finds most of the savings, and only the other search can end the work early. They
// take turns, each twice as long as its last.
absl::StatusOr<Solution> improve(const Level& level, Request request,
                                 std::vector<std::string> lurd) {
  request.metric = with_second(request.metric);
  const std::uint64_t second = nodes_per_second(level);
  const bool is_limited =
      request.limits.nodes != kAllNodes || request.limits.deadline != Limits{}.deadline;
  Solution given;
  given.outcome = Outcome::solved;
  given.lurd = std::move(lurd);
  TablesByPlay tables;
  Incumbent incumbent(level, request, std::move(given), tables);
  for (std::uint64_t nodes = 1 + second / 100;
       !incumbent.is_over() && (incumbent.may_prove() || incumbent.has_vicinity_work());
       nodes *= 2) {
    incumbent.search_vicinity(kVicinityNodes * nodes);
    incumbent.prove(Aim::optimal, incumbent.has_vicinity_work() ? 1 + nodes / 3 : nodes);
    if (!is_limited && nodes > 2 * second) incumbent.stop_at(Limit::nodes);
  }
  return std::move(incumbent).finish();
}

}  // namespace lodestar::sokoban::detail
