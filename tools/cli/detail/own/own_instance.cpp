#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/own/own_instance.hpp>
#include <lodestar/cli/detail/own/own_lab.hpp>

namespace lodestar::cli::detail {
namespace {

class OwnInstance final : public Instance {
 public:
  OwnInstance(OwnRules rules, const ErasedPuzzle& puzzle)
      : rules_(std::move(rules)), puzzle_(puzzle) {}

  std::string description() const override { return puzzle_.name; }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits,
                               Trace* trace) override {
    const OpenedLab opened = lab(settings, limits);
    if (!opened.ok()) return opened.status();
    const Defaults defaults{.heuristic = (*opened)->usual_heuristic(), .fast_weight = 3};
    return (*opened)->search(make_plan(settings, limits, defaults), nullptr, trace);
  }

  Sketch sketch() const override {
    const Rows picture = rules_.picture(rules_.starts()[0]);
    const auto is_narrow = [](const std::string& row) { return width_of(row) <= 40; };
    return !picture.empty() && std::ranges::all_of(picture, is_narrow) ? Sketch::solution
                                                                       : Sketch::nothing;
  }
  bool has_boards() const override { return puzzle_.can_print; }

  OpenedLab lab(const Settings& settings, const Limits& /*limits*/) override {
    if (settings.tie_break == TieBreak::name && !puzzle_.can_print)
      return absl::InvalidArgumentError("--tie-break name needs states that can be printed");
    return own_lab(rules_, puzzle_, settings);
  }

  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    const std::vector<absl::string_view> words =
        absl::StrSplit(text, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
    return rules_.labels_in(words);
  }
  Replay replay(std::span<const std::string> moves) const override {
    return rules_.walk(moves).replay;
  }
  std::vector<Detail> show(std::span<const std::string> moves) const override {
    const auto has_space = [](const std::string& label) { return absl::StrContains(label, ' '); };
    return {{"Moves", absl::StrJoin(moves, std::ranges::any_of(moves, has_space) ? ", " : " ")}};
  }

  Ticks cost_scale() const override { return puzzle_.cost_scale; }

 private:
  OwnRules rules_;
  const ErasedPuzzle& puzzle_;
};

}  // namespace

Opened open_own_problem(SharedProblem problem, const ErasedPuzzle& puzzle) {
  OwnRules rules(std::move(problem), puzzle.cost_scale);
  if (rules.starts().empty()) return absl::InvalidArgumentError("the puzzle has no start");
  return std::make_unique<OwnInstance>(std::move(rules), puzzle);
}

}  // namespace lodestar::cli::detail
