#pragma once

#include <limits>
#include <optional>

#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

/// The estimate of a proved dead end.
inline constexpr Ticks kPruned = -1;

template <typename H, typename P>
struct MemoOf {
  struct Type {};
};
template <typename H, typename P>
  requires IncrementalHeuristic<H, P>
struct MemoOf<H, P> {
  using Type = typename H::Memo;
};

/// Gives every kind of heuristic the one interface that the searches use.
template <typename P, typename H>
class Estimator {
  using State = typename P::State;
  using Move = typename P::Move;
  using Value = EstimateType<H, State>;

 public:
  using Memo = typename MemoOf<H, P>::Type;

  // A dead end from a heuristic that promises nothing may be false, so it is searched last instead
  // of never. An empty open list then proves that there is no solution, whatever the heuristic.
  explicit Estimator(H& heuristic)
      : heuristic_(heuristic),
        dead_end_(declaration_of(heuristic).factor ? kPruned : std::numeric_limits<Ticks>::max()) {}

  const H& heuristic() const { return heuristic_; }

  /// What one step of the heuristic's value is worth, in ticks of the puzzle's cost.
  Fraction unit() const {
    const Ticks denominator = denominator_of(heuristic_);
    const Fraction scales(kScale<typename P::Cost>, kScale<Value>);
    const auto unit = denominator > 0 ? product(scales, Fraction(1, denominator)) : std::nullopt;
    if (!unit) fail(absl::StatusCode::kOutOfRange, "the heuristic's denominator is out of range");
    return *unit;
  }

  Ticks operator()(const State& state) const { return checked(heuristic_(state)); }

  Ticks evaluate(const State& state, Memo& memo) const {
    if constexpr (IncrementalHeuristic<H, P>) {
      return checked(heuristic_.evaluate(state, memo));
    } else {
      return (*this)(state);
    }
  }

  Ticks advance(const Memo& parent, const Move& move, const State& child, Memo& memo) const {
    if constexpr (IncrementalHeuristic<H, P>) {
      return checked(heuristic_.advance(parent, move, child, memo));
    } else {
      return (*this)(child);
    }
  }

  /// For a search that keeps no memo with its nodes. The parent's memo is worked out again, once
  /// after each call of `next_parent`, and only if some child needs an estimate.
  void next_parent() { parent_known_ = false; }
  Ticks child_of(const State& parent, const Move& move, const State& child) {
    if (!is_incremental()) return (*this)(child);
    if (!std::exchange(parent_known_, true)) evaluate(parent, parent_memo_);
    return advance(parent_memo_, move, child, child_memo_);
  }

 private:
  bool is_incremental() const {
    if constexpr (requires { heuristic_.is_incremental(); }) {
      return heuristic_.is_incremental();
    } else {
      return IncrementalHeuristic<H, P>;
    }
  }

  Ticks checked(const std::optional<Value>& value) const {
    return value ? checked(*value) : dead_end_;
  }
  Ticks checked(Value value) const {
    const Ticks ticks = to_ticks(value);
    if (ticks < 0) refuse_estimate();
    return ticks;
  }

  H& heuristic_;
  Ticks dead_end_;
  bool parent_known_ = false;
  Memo parent_memo_{};
  Memo child_memo_{};
};

}  // namespace lodestar::detail
