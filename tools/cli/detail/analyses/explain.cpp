#include <algorithm>
#include <limits>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/analyses/explain.hpp>
#include <lodestar/cli/detail/analyses/sweep.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/show/figures.hpp>
#include <lodestar/cli/detail/show/map_picture.hpp>
#include <lodestar/cli/detail/show/pictures.hpp>

namespace lodestar::cli::detail {
namespace {

Plan plan_of(const Subject& subject) {
  return make_plan(subject.settings, subject.limits, {.heuristic = subject.heuristic()});
}

class Explainer {
 public:
  Explainer(const Subject& subject, const Diagnosis& diagnosis, Document& document)
      : subject_(subject),
        diagnosis_(diagnosis),
        document_(document),
        scene_(subject.lab.scene()),
        run_(diagnosis.run),
        optimal_(*diagnosis.optimal) {}

  void write() {
    document_.fact("Method", method_text(run_));
    document_.fact("Found", absl::StrCat("cost ", cost(run_.cost), ": ",
                                         moves_text(subject_.instance, diagnosis_.returned)));
    if (!diagnosis_.waiting) {
      document_.paragraph(
          diagnosis_.cause == Cause::guaranteed
              ? absl::StrCat("This path is optimal, and that was guaranteed, because ",
                             reason_text(run_, scene_.scale), ".")
              : absl::StrCat("This path is optimal, but that was luck: a second search had to "
                             "confirm it. This run alone proves less. ",
                             proof_text(run_, scene_.scale)));
      add_player();
      return;
    }
    document_.fact("Optimal", absl::StrCat("cost ", cost(optimal_.cost), ": ",
                                           moves_text(subject_.instance, optimal_)));
    draw_paths();
    write_numbers(*diagnosis_.waiting);
    document_.paragraph(cause_text(*diagnosis_.waiting));
    add_player();
  }

 private:
  std::string cost(Ticks ticks) const { return cost_text(ticks, scene_.scale); }
  const Figure& waiting_state() const { return optimal_.states[diagnosis_.waiting->step]; }
  std::string waiting_name() const {
    return waiting_state().board.empty() ? waiting_state().name : "this board";
  }
  Fraction weight() const { return run_.weight.value_or(1); }
  std::string weighted(const Estimate& h) const {
    return rounded(priority_of(0, h, run_, scene_.scale));
  }

  void draw_paths() {
    if (scene_.map.empty()) return;
    std::vector<Rows> blocks;
    std::string legend;
    for (const Path* path : {&diagnosis_.returned, &optimal_}) {
      MapPicture picture(scene_.map);
      picture.mark(*path);
      picture.mark(*waiting_state().spot, MapPicture::Ink::current);
      picture.frame(*waiting_state().spot, 60, 30);
      Rows& block = blocks.emplace_back(picture.framed_rows(document_.terminal().has_colour));
      block.insert(block.begin(), path == &optimal_ ? "optimal" : "found");
      legend = picture.legend("left waiting");
    }
    Rows rows = side_by_side(blocks, document_.terminal().width - 2);
    rows.push_back(legend);
    document_.picture(rows);
  }

  void write_numbers(const WaitingNode& node) {
    const bool weighs_cost = diagnosis_.cause != Cause::order_ignores_cost;
    const std::string where = node.step == 0
                                  ? ", the start"
                                  : absl::StrCat(", at step ", node.step, " of the optimal path");
    document_.paragraph(
        !weighs_cost ? absl::StrCat("The two paths part at ", waiting_name(), where, ".")
                     : absl::StrCat("The search found the cheapest way to ", waiting_name(), where,
                                    diagnosis_.cause == Cause::no_reopening
                                        ? ", but did not go on from there."
                                        : ", but left it waiting."));
    document_.listing(waiting_state().board);
    if (!weighs_cost) return;
    const std::string term = weight() == 1 ? "h" : to_decimal(weight()) + " × h";
    const auto row = [&](const char* name, Ticks g, const Estimate& h, Ticks remaining) {
      return Rows{name,
                  cost(g),
                  estimate_text(h, scene_.scale),
                  weighted(h),
                  rounded(priority_of(g, h, run_, scene_.scale)),
                  cost(remaining)};
    };
    std::vector<Rows> rows = {{"", "g", "h", term, "f = g + " + term, "true cost left"},
                              row("that node", node.g, node.h, node.remaining),
                              row("the goal", node.goal_g, node.goal_h, 0)};
    for (Rows& cells : rows) {
      if (weight() == 1) cells.erase(cells.begin() + 3);
    }
    document_.table(weight() == 1 ? "lrrrr" : "lrrrrr", rows);
  }

  std::string cause_text(const WaitingNode& node) const {
    const std::string f = rounded(priority_of(node.g, node.h, run_, scene_.scale));
    const std::string goal_f = rounded(priority_of(node.goal_g, node.goal_h, run_, scene_.scale));
    switch (*diagnosis_.cause) {
      case Cause::overestimate:
        return absl::StrCat(
            "The cause is an overestimate. The rest of the way from there costs ",
            cost(node.remaining), ", but ",
            !node.h ? "h calls it a dead end"
                    : (weight() == 1 ? "h says " : "the weighted h says ") + weighted(node.h),
            ". So its f was ", f, " instead of at most ", cost(optimal_.cost),
            ", and the goal, reached by a dearer path with f ", goal_f,
            ", came off the open list first.",
            is_less(Estimate(node.remaining), node.h)
                ? " h is too high there even without a weight; audit finds all such states."
                : " h alone is not too high there: the weight makes it so.");
      case Cause::no_reopening:
        return absl::StrCat(
            "The cause is no reopening. That node had been expanded already, by a dearer way with "
            "g ",
            cost(*node.expanded_at), ". When the way with g ", cost(node.g),
            " turned up, --no-reopen dropped it, so nothing beyond the node got the saving. A node "
            "is expanded too early only if h, as weighted, is not consistent.");
      case Cause::early_goal_test:
        return absl::StrCat(
            "The cause is an early goal test. The goal was accepted as soon as it was generated, "
            "with f ",
            goal_f, ". The waiting node, with f ", f,
            ", would have been expanded before it, and leads to the cheaper path. Test for the "
            "goal when a node is expanded.");
      default:
        return absl::StrCat("The cause is the algorithm: ", reason_text(run_, scene_.scale), ".");
    }
  }

  void add_player() {
    if (!document_.takes_figures()) return;
    Run run{method_text(run_), run_, trace_for_page(subject_.settings, 1), diagnosis_.returned};
    Plan plan = plan_of(subject_);
    plan.options.limits.deadline = Limits{}.deadline;  // It has finished in time once.
    if (!subject_.lab.search(plan, nullptr, &run.trace).ok()) return;
    const bool missed = diagnosis_.waiting.has_value();
    document_.figure(
        Player{scene_, {&run, 1}, missed ? &optimal_ : nullptr, missed ? &waiting_state() : nullptr}
            .json());
  }

  const Subject& subject_;
  const Diagnosis& diagnosis_;
  Document& document_;
  Scene scene_;
  const Answer& run_;
  const Path& optimal_;
};

}  // namespace

absl::StatusOr<Diagnosis> diagnose(const Subject& subject) {
  const Plan plan = plan_of(subject);
  if (plan.algorithm == "idastar" || plan.algorithm == "anytime" || plan.algorithm == "jps") {
    return absl::InvalidArgumentError(
        absl::StrCat("explain follows one search, step by step, with an open list; use --algorithm "
                     "astar in place of ",
                     plan.algorithm));
  }
  if (const std::optional<std::string> why = subject.instance.obstacle()) return no_solution(*why);
  absl::StatusOr<Diagnosis> diagnosis = subject.lab.explain(plan);
  if (!diagnosis.ok()) return diagnosis;
  if (!diagnosis->cause)
    return diagnosis->run.limit ? status_of(*diagnosis->run.limit) : no_solution();
  if (absl::Status status = check_solution(subject.instance, diagnosis->run); !status.ok())
    return status;
  return diagnosis;
}

void write_explanation(const Subject& subject, const Diagnosis& diagnosis, Document& document) {
  Explainer(subject, diagnosis, document).write();
}

double priority_of(Ticks g, const Estimate& h, const Answer& run, Ticks scale) {
  if (!h) return std::numeric_limits<double>::infinity();
  return (static_cast<double>(g) + to_double(run.weight.value_or(1)) * to_double(*h)) /
         static_cast<double>(scale);
}

}  // namespace lodestar::cli::detail
