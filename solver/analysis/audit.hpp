// Checks a heuristic against the true costs, whatever it declares.

#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <new>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include <lodestar/solver/analysis/audit_report.hpp>
#include <lodestar/solver/analysis/detail/explorer.hpp>
#include <lodestar/solver/anytime.hpp>
#include <lodestar/solver/detail/cheapest_arc.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H>
class Auditor {
  using State = typename P::State;
  using Value = EstimateType<H, State>;
  using Path = Witness<State, typename P::Move, typename P::Cost>;

 public:
  Auditor(const P& puzzle, H& heuristic, const AuditOptions& options,
          const AuditHooks<State>& hooks)
      : puzzle_(puzzle), heuristic_(heuristic), options_(options), hooks_(hooks) {}

  absl::StatusOr<AuditOf<P>> run() {
    std::optional<GraphCheck> findings;
    until_memory_limit([&] {
      if (explore_all()) findings = check();
    });
    if (!findings) {
      until_memory_limit([&] {
        explore_sample();
        findings = check();
      });
    }
    if (!findings) return status_of(Limit::memory);

    AuditOf<P> audit{findings->summary};
    audit.overestimate = witness(findings->overestimate);
    audit.inconsistency = witness(findings->inconsistency);
    if (audit.inconsistency)
      audit.inconsistency->estimate_after = estimate(findings->inconsistency[1]);
    for (NodeId id = 0; (hooks_.visit || judge) && id < audit.states; ++id) {
      const State state = explorer_->state(id);
      const Ticks distance = findings->distances[id];
      const auto cost = distance == GraphCheck::kNoPath ? std::nullopt : std::optional(distance);
      if (hooks_.visit) hooks_.visit(state, estimate(id), cost);
      if (judge) judge(state, estimate(id), cost, findings->is_overestimated[id]);
    }
    return audit;
  }

  /// As AuditHooks::visit, and with whether the state counts among the overestimates.
  std::function<void(const State&, const Estimate&, std::optional<Ticks>, bool)> judge;

  /// Holds the states that `run` has checked.
  Explorer<P>& explorer() { return *explorer_; }

  /// With no estimate.
  Path path_through(const std::vector<NodeId>& ids) {
    Path path{.states = {explorer_->state(ids[0])}};
    Ticks total = 0;
    for (std::size_t i = 1; i < ids.size(); ++i) {
      path.states.push_back(explorer_->state(ids[i]));
      const auto [move, cost] = cheapest_arc(puzzle_, path.states[i - 1], path.states[i]);
      path.moves.push_back(move);
      total += cost;
    }
    path.cost = from_ticks<typename P::Cost>(total);
    return path;
  }

 private:
  std::optional<Path> witness(const std::vector<NodeId>& ids) {
    if (ids.empty()) return std::nullopt;
    Path path = path_through(ids);
    path.estimate = estimate(ids[0]);
    return path;
  }

  std::vector<NodeId> add_all(const auto& states) {
    std::vector<NodeId> ids;
    ids.reserve(std::size(states));
    for (const State& state : states) ids.push_back(explorer_->add(state));
    return ids;
  }

  /// Any other limit is thrown on.
  static void until_memory_limit(auto&& work) {
    try {
      work();
    } catch (const std::bad_alloc&) {
      return;
    } catch (const Failure& failure) {
      if (limit_of(failure.status) != Limit::memory) throw;
    }
  }

  bool explore_all() {
    explorer_.emplace(puzzle_, options_.limits);
    explorer_->graph.is_whole = explorer_->spread(add_all(puzzle_.starts()), options_.most_states);
    return explorer_->graph.is_whole;
  }

  /// Half of it around a goal, where costs are small and exact, and half around the way there.
  /// Each half may take a fifth of the free memory, which leaves enough for the check.
  void explore_sample() {
    explorer_.reset();
    release_freed_memory();
    std::vector<State> path = hooks_.solution ? hooks_.solution() : find_solution();
    std::ranges::reverse(path);
    explorer_.emplace(puzzle_, options_.limits);
    const std::vector<NodeId> seeds = path.empty() ? add_all(puzzle_.starts()) : add_all(path);
    const std::size_t goals = std::min<std::size_t>(path.size(), 1);
    path = std::vector<State>();
    release_freed_memory();

    Limits share = options_.limits;
    share.memory_bytes = std::min(resident_bytes(), options_.limits.memory_bytes);
    const std::size_t fifth = (options_.limits.memory_bytes - share.memory_bytes) / 5;
    const auto spread = [&](std::span<const NodeId> from, std::size_t most_states) {
      share.memory_bytes += fifth;
      explorer_->set_limits(share);
      until_memory_limit([&] { explorer_->spread(from, most_states); });
    };
    spread(std::span(seeds).first(goals), options_.sample_states / 2);
    spread(seeds, options_.sample_states);
  }

  GraphCheck check() {
    estimate_states();
    absl::StatusOr<GraphCheck> findings =
        check_graph(explorer_->graph, options_.tolerance, options_.limits);
    if (!findings.ok()) throw Failure{findings.status()};
    return *std::move(findings);
  }

  std::vector<State> find_solution() {
    Options options{.limits = options_.limits};
    options.limits.nodes = std::min<std::uint64_t>(options.limits.nodes, options_.sample_states);
    const AnyObserver<State> unobserved;
    auto result = anytime(puzzle_, heuristic_, options, unobserved);
    if (!result.ok()) throw Failure{result.status()};
    return std::move(result->states);
  }

  /// A batch is asked for as a whole, so it grows only while that is quick.
  void estimate_states() {
    constexpr std::size_t kLargestBatch = 512;
    constexpr auto kQuick = std::chrono::milliseconds(20);
    StateGraph& graph = explorer_->graph;
    graph.unit = Estimator<P, H>(heuristic_).unit();
    graph.ticks_per_cost = kScale<typename P::Cost>;
    Clock::time_point now = Clock::now();
    const Clock::time_point enough =
        now + std::min(options_.sample_time, (std::max(options_.limits.deadline, now) - now) / 2);
    Watchdog watchdog(options_.limits);
    std::vector<State> batch;
    for (std::size_t size = 1; graph.estimates.size() < graph.size;) {
      batch.clear();
      for (std::size_t id = graph.estimates.size(); id < graph.size && batch.size() < size; ++id)
        batch.push_back(explorer_->state(id));
      if (hooks_.foresee) hooks_.foresee(batch);
      for (const State& state : batch) {
        if (watchdog.should_stop()) throw Failure{watchdog.status()};
        graph.estimates.push_back(steps_of(heuristic_, state).value_or(kPruned));
      }
      const Clock::time_point started = std::exchange(now, Clock::now());
      if (!graph.is_whole && now >= enough) return;
      size = now - started < kQuick ? std::min(2 * size, kLargestBatch) : (size + 1) / 2;
    }
  }

  Estimate estimate(NodeId id) const {
    const Ticks h = explorer_->graph.estimates[id];
    return h == kPruned ? kDeadEnd : Estimate({h, denominator_of(heuristic_) * kScale<Value>});
  }

  const P& puzzle_;
  H& heuristic_;
  const AuditOptions& options_;
  const AuditHooks<State>& hooks_;
  std::optional<Explorer<P>> explorer_;
};

}  // namespace detail

/// Enumerates what the starts of `problem`, a State or a Puzzle, can reach, also through goals, and
/// checks every state and arc. It asks for successors with no arriving move; any other pruning is
/// the caller's to switch off. Returns an absl::StatusOr of an Audit, or the `status_of` a limit.
template <typename Problem, typename H>
auto audit(const Problem& problem, H&& heuristic, const AuditOptions& options = {},
           const AuditHooks<detail::StateOf<Problem>>& hooks = {}) {
  return detail::enter<H, NoObserver, AuditOf>(problem, [&]<typename P>(const P& puzzle) {
    return detail::Auditor<P, std::remove_reference_t<H>>(puzzle, heuristic, options, hooks).run();
  });
}

}  // namespace lodestar
