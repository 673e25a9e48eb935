#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::detail {

/// The fractions times their least common denominator. Sums of a few products of these with 63-bit
/// numbers fit a Priority. An empty one has overflowed, and is refused like any that is too long.
std::vector<Ticks> whole_coefficients(std::initializer_list<std::optional<Fraction>> fractions);

/// Turns the options into arithmetic: every order is "least f first" for some g and f.
class Ranking {
 public:
  /// One step of the heuristic's value is worth `h_unit` ticks of cost.
  Ranking(const Options& options, Fraction h_unit);

  /// g after an arc. Breadth-first counts each arc as 1, and depth-first as -1, so that the
  /// deepest node has the least f and a deeper path to an open node replaces a shallower one.
  template <typename G>
  G extend(G g, Ticks cost) const {
    G sum;
    if (cost < 0) refuse_cost();
    if (__builtin_add_overflow(g, arc_count_ != 0 ? arc_count_ : cost, &sum)) {
      fail(absl::StatusCode::kOutOfRange, "a path costs more than the cost type can hold");
    }
    return sum;
  }

  Priority f(Ticks g, Ticks h) const {
    if (is_plain_sum_) return static_cast<std::uint64_t>(g) + static_cast<std::uint64_t>(h);

    const Priority sum = Priority{g} * g_weight_ + Priority{h} * h_weight_;
    return bend_ == Order::astar ? sum : bent(sum, g, h);
  }

  bool is_plain_sum() const { return is_plain_sum_; }
  bool counts_arcs() const { return arc_count_ != 0; }
  /// What a puzzle prunes after a move keeps cheapest paths, but not the deepest or shallowest.
  bool seeks_cheapest_paths() const { return seeks_cheapest_paths_; }
  bool reopens() const { return reopens_; }
  TieBreak tie_break() const { return tie_break_; }
  /// What one tick of g adds to f at a goal.
  Ticks g_weight() const { return g_weight_; }

  /// The least whole cost c with f <= bound × c. Costs are whole ticks, so rounding up is safe.
  Ticks least_cost_for_f(Priority f, Fraction bound) const;
  /// The least whole cost that is no less than the estimate h.
  Ticks least_cost_for_h(Ticks h) const;

 private:
  void bend(Order order, Fraction weight);
  Priority bent(Priority sum, Ticks g, Ticks h) const;

  Ticks g_weight_ = 1;
  Ticks h_weight_ = 0;
  Ticks arc_count_ = 0;
  Fraction h_unit_;
  bool is_plain_sum_ = false;  // f = g + h, which spares the usual search two multiplications.
  bool reopens_;
  bool seeks_cheapest_paths_;
  TieBreak tie_break_;
  // XDP and XUP are piecewise linear. These are the weights of the piece that holds near the start.
  Order bend_ = Order::astar;
  Ticks early_g_weight_ = 0;
  Ticks early_h_weight_ = 0;
};

}  // namespace lodestar::detail
