#pragma once

#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/engine/records.hpp>
#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail {

/// Why a run missed the optimum, in words. The run must outlive it.
class ReasonWriter {
 public:
  ReasonWriter(const ExplainedRun& explained, Plan plan, Ticks scale);

  /// What happened to which node of the optimal path.
  std::string place_text() const;
  /// A table of that node and the goal. Empty if their numbers did not matter.
  std::vector<Rows> numbers() const;
  std::string cause_text() const;

 private:
  std::string overestimate_text() const;
  std::string outcome_of_overestimate() const;
  std::string early_goal_text() const;
  std::string weight_text() const;
  std::string order_text() const;

  std::string cost(Ticks ticks) const { return cost_text(ticks, scale_); }
  /// For an f in ticks.
  std::string priority(std::optional<double> f) const;
  bool weighs_h() const;
  bool f_is_a_sum() const {
    return plan_.options.order != Order::xdp && plan_.options.order != Order::xup;
  }
  /// The node did not wait, but let the focal list take in more than the weight allows.
  bool widened_the_focal_list() const;

  const ExplainedRun& explained_;
  const Answer& run_ = explained_.run;
  const WaitingNode& node_ = *explained_.waiting;
  const Cause cause_ = explained_.cause;
  Plan plan_;
  Ticks scale_;
  const Loop loop_ = plan_.algorithm->loop;
};

}  // namespace lodestar::present::detail
