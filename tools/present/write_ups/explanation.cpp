

#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/present/figure_files/panels.hpp>
#include <lodestar/present/figures/map_picture.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/record_text.hpp>
#include <lodestar/present/write_ups/reason.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>

namespace lodestar::present::detail {
namespace {

class Explainer {
 public:
  Explainer(const Subject& subject, const ExplainedRun& explained, Document& document)
      : subject_(subject),
        explained_(explained),
        document_(document),
        scene_(subject.space.scene()),
        run_(explained.run),
        optimal_(explained.optimal) {}

  void write() {
    document_.figure_file().offer(FigureKind::paths, true, limits_,
                                  [this](drawing::Figure& figure) { return draw_paths(figure); });
    document_.fact("Method", method_text(run_));
    document_.fact("Found", absl::StrCat("cost ", to_decimal(run_.cost), ": ",
                                         moves_text(explained_.returned)));
    if (!explained_.waiting) {
      document_.paragraph(
          explained_.cause == Cause::guaranteed
              ? absl::StrCat("This path is optimal, and that was guaranteed, because ",
                             reason_text(run_), ".")
              : absl::StrCat("This path is optimal, but that was luck: a second search had to "
                             "confirm it. This run alone proves less. ",
                             proof_text(run_)));
      draw("The page's figure", &Explainer::add_player);
      return;
    }
    document_.fact("Optimal",
                   absl::StrCat("cost ", cost(optimal_.cost), ": ", moves_text(optimal_)));
    draw("The map", &Explainer::add_paths);
    write_reason();
    draw("The page's figure", &Explainer::add_player);
  }

 private:
  std::string cost(Ticks ticks) const { return cost_text(ticks, scene_.scale); }
  const StateView& waiting_state() const { return optimal_.states[explained_.waiting->step]; }

  void draw(const char* what, absl::Status (Explainer::*add)()) {
    document_.try_to_draw(what, limits_, [&] { return (this->*add)(); }).IgnoreError();
  }

  absl::Status draw_paths(drawing::Figure& figure) const {
    Run run{.label = method_text(run_), .path = explained_.returned};
    if (run_.reason == Reason::no_reopening || run_.reason == Reason::needs_reopening)
      run.label += ", no reopening";
    if (run_.reason == Reason::early_goal_test) run.label += ", goal test at generation";
    if (!run_.heuristic.empty() && run_.heuristic != kZero.name) {
      absl::Status status = subject_.space.add_estimates(run, subject_.heuristic(), limits_);
      if (!status.ok()) return status;
    }
    PanelContent content{.scene = scene_, .run = run, .path_word = "path found"};
    content.caption = "The path found costs " + to_decimal(run_.cost) + ", which is optimal.";
    if (explained_.waiting) {
      content.caption = absl::StrCat("The path found costs ", to_decimal(run_.cost),
                                     ", but the optimum is ", cost(optimal_.cost), ".");
      content.second_path = &optimal_;
      content.second_path_word = "optimal path";
      content.ringed = &waiting_state();
      content.ring_word = "where it was lost";
    }
    return add_panel(content, document_.figure_file().request()->form, 1, figure);
  }

  absl::Status add_paths() {
    if (scene_.map.empty()) return absl::OkStatus();
    std::vector<Rows> blocks;
    std::string legend;
    for (const Path* path : {&explained_.returned, &optimal_}) {
      MapPicture picture(scene_.map);
      picture.mark(*path);
      picture.mark(*waiting_state().cell, MapPicture::Mark::current);
      picture.frame(*waiting_state().cell, 60, 30);
      Rows& block = blocks.emplace_back(picture.framed_rows(document_.screen().has_colour));
      block.insert(block.begin(), path == &optimal_ ? "optimal" : "found");
      legend = picture.legend("where the optimal path was lost");
    }
    Rows rows = side_by_side(blocks, document_.screen().width - 2);
    rows.push_back(legend);
    document_.picture(rows);
    return absl::OkStatus();
  }

  void write_reason() {
    const ReasonWriter reason(explained_, subject_.plan(), scene_.scale);
    document_.paragraph(reason.place_text());
    document_.listing(waiting_state().board);
    if (const std::vector<Rows> rows = reason.numbers(); !rows.empty())
      document_.table("l" + std::string(rows[0].size() - 1, 'r'), rows);
    document_.paragraph(reason.cause_text());
  }

  absl::Status add_player() {
    if (!document_.takes_figures()) return absl::OkStatus();
    Run run{method_text(run_), run_, trace_for_page(document_, 1), explained_.returned};
    Plan plan = subject_.plan();
    plan.options.limits = limits_;
    const absl::StatusOr<Answer> again = subject_.space.search(plan, nullptr, &run.trace);
    if (!again.ok()) return again.status();
    if (again->limit) return status_of(*again->limit);
    const bool missed = explained_.waiting.has_value();
    document_.figure(
        Player{scene_, {&run, 1}, missed ? &optimal_ : nullptr, missed ? &waiting_state() : nullptr}
            .json());
    return absl::OkStatus();
  }

  const Subject& subject_;
  const Limits limits_ = limits_for_pictures(subject_.limits);
  const ExplainedRun& explained_;
  Document& document_;
  Scene scene_;
  const Answer& run_;
  const Path& optimal_;
};

}  // namespace

void warn_of_rounding(const Problem& problem, Document& document) {
  if (problem.rounding && problem.rounding->has_changed_costs())
    document.paragraph("Some costs had to be rounded. What follows is about the rounded costs.");
  if (const std::string second = problem.second_count(); !second.empty())
    document.paragraph("What follows is about the cost alone. It proves nothing about the " +
                       second + ".");
}

void write_explanation(const Subject& subject, const ExplainedRun& explained, Document& document) {
  warn_of_rounding(subject.problem, document);
  Explainer(subject, explained, document).write();
}

}  // namespace lodestar::present::detail
