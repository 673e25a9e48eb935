#pragma once

#include <algorithm>
#include <functional>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/solver/detail/cheapest_arc.hpp>
#include <lodestar/solver/detail/estimator.hpp>
#include <lodestar/solver/detail/ranking.hpp>
#include <lodestar/solver/guarantee.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::detail {

template <typename S, typename O>
bool is_watching(const O& observer) {
  if constexpr (std::same_as<O, AnyObserver<S>>) {
    return static_cast<bool>(observer);
  } else {
    return !std::same_as<O, NoObserver>;
  }
}

/// What all searches share: their inputs, the limits, the counts, and how a result is made.
template <typename P, typename H, typename O>
class SearchBase {
 public:
  using State = typename P::State;
  using Move = typename P::Move;
  using Cost = typename P::Cost;

  SearchBase(const P& puzzle, H& heuristic, const Options& options, O& observer)
      : puzzle_(puzzle),
        options_(options),
        estimate_(heuristic),
        ranking_(options, estimate_.unit()),
        watchdog_(options.limits),
        declaration_(declaration_of(heuristic)),
        observer_(observer),
        most_expansions_(options.limits.nodes) {}

 protected:
  /// Runs `search`, which ends by calling `accept`, at a limit, or with nothing left to try.
  /// `largest_f()` then gives the largest f that it popped, or its last bound.
  ResultOf<P> result_of(auto&& search, auto&& largest_f) {
    if constexpr (SelfRefutingPuzzle<P>) {
      if (puzzle_.is_unsolvable()) return {};
    }
    if (options_.limits.progress != nullptr) {
      watchdog_.report([&] {
        return Progress{statistics_.expanded + (uncounted_ ? uncounted_() : 0),
                        lower_bound_at(largest_f())};
      });
    }
    try {
      search();
    } catch (const std::bad_alloc&) {
      result_.limit = watchdog_.reached().value_or(Limit::memory);
    }
    if (cut_ && !result_.limit && !result_.solved()) result_.limit = cut_->limit;
    if (result_.limit) result_.outcome = Outcome::limit;
    result_.statistics = statistics_;
    if (result_.outcome != Outcome::unsolvable) state_what_is_proved(largest_f());
    return std::exchange(result_, {});
  }

  /// Call before each expansion.
  bool limit_reached() {
    if (statistics_.expanded >= most_expansions_) [[unlikely]] {
      result_.limit = Limit::nodes;
      return true;
    }
    if (watchdog_.should_stop()) [[unlikely]] {
      result_.limit = watchdog_.reached();
      return true;
    }
    return false;
  }

  void stop_at(Limit limit) { result_.limit = limit; }
  bool has_stopped_at(Limit limit) const { return result_.limit == limit; }

  /// Moves the node limit, so that a search which it stopped can go on.
  void go_on_until(std::uint64_t expansions) {
    most_expansions_ = expansions;
    result_.limit.reset();
  }

  /// Notes that `limit` has made the search give up a path. `f` is the path's, or any larger f that
  /// was taken as the least of all that were open.
  void cut_off_path(Limit limit, Priority f) {
    if (!cut_ || f < cut_->f) cut_ = {limit, f};
  }

  void check_names() const {
    if (ranking_.tie_break() == TieBreak::name && !NamedPuzzle<P>)
      fail(absl::StatusCode::kInvalidArgument, "to break ties by name, states need a name()");
  }

  /// Sets each move to the cheapest between its two states, and returns their total cost.
  Ticks price(const std::vector<State>& states, std::vector<Move>& moves) const {
    const Ranking by_cost(Options{}, 1);
    Ticks total = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const auto [move, cost] = cheapest_arc(puzzle_, states[i], states[i + 1]);
      moves[i] = move;
      total = by_cost.extend(total, cost);
    }
    return total;
  }

  /// Passes a start's estimate through, and keeps the least for the lower bound.
  Ticks note_start(Ticks h) {
    if (h != kPruned) start_h_ = std::min(start_h_.value_or(h), h);
    return h;
  }

  /// Whether no path through a node can come in under the cost ceiling.
  bool is_over_ceiling(Ticks g, Ticks h) const {
    if (!options_.cost_ceiling) [[likely]] {
      return false;
    }
    const Ticks rest = declaration_.admissible() ? ranking_.least_cost_for_h(h) : 0;
    return rest >= Priority{*options_.cost_ceiling} - g;
  }

  void accept(std::vector<State> states, std::vector<Move> moves, Ticks cost) {
    result_.cost = from_ticks<Cost>(cost);
    if (to_ticks(result_.cost) != cost) {
      fail(absl::StatusCode::kOutOfRange, "the solution costs more than the cost type can hold");
    }
    result_.states = std::move(states);
    result_.moves = std::move(moves);
    result_.outcome = Outcome::solved;
  }

  bool is_observed() const { return is_watching<State>(observer_); }

  void notify(Event<State> event) {
    if (!is_observed()) return;
    if (event.f_scale == 0) event.f_scale = ranking_.g_weight();
    observer_(std::as_const(event));
  }

  const P& puzzle_;
  const Options options_;
  Estimator<P, H> estimate_;
  const Ranking ranking_;
  Watchdog watchdog_;
  Statistics statistics_;
  std::function<std::uint64_t()> uncounted_;  ///< If set, expansions not yet in the statistics.

  Declaration declaration_;

 private:
  struct Cut {
    Limit limit;
    Priority f;
  };

  Proof proof_of_any_solution() const {
    return prove(declaration_, options_, has_unit_costs(puzzle_));
  }

  std::optional<Ticks> lower_bound_at(Priority largest_f) const {
    std::optional<Ticks> lower_bound;
    if (const std::optional<Fraction> bound = proof_of_any_solution().bound) {
      lower_bound =
          ranking_.least_cost_for_f(cut_ ? std::min(largest_f, cut_->f) : largest_f, *bound);
    } else if (declaration_.admissible() && start_h_) {
      lower_bound = ranking_.least_cost_for_h(*start_h_);
    }
    return options_.cost_ceiling ? std::min(lower_bound, options_.cost_ceiling) : lower_bound;
  }

  void state_what_is_proved(Priority largest_f) {
    Proof proof = proof_of_any_solution();
    if (cut_) {
      const Priority goal_f = ranking_.f(to_ticks(result_.cost), 0);
      proof = prove_despite_cuts(proof, cut_->limit, cut_->f, goal_f);
    }
    std::optional<Ticks> lower_bound = lower_bound_at(largest_f);
    if (result_.solved() && lower_bound > to_ticks(result_.cost)) {
      proof = {.reason = Reason::declaration_refuted};
      lower_bound.reset();
    }
    if (lower_bound) result_.lower_bound = from_ticks<Cost>(*lower_bound);
    if (result_.solved()) static_cast<Proof&>(result_) = proof;
  }

  O& observer_;
  std::uint64_t most_expansions_;
  std::optional<Cut> cut_;  // The path of least f that was cut off.
  std::optional<Ticks> start_h_;
  ResultOf<P> result_;
};

}  // namespace lodestar::detail
