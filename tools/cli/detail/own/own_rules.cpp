#include <algorithm>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/own/own_rules.hpp>

namespace lodestar::cli::detail {
namespace {

std::string start_label(std::size_t position) { return absl::StrCat("start#", position + 1); }

}  // namespace

std::vector<std::string> OwnRules::picture(const State& state) const {
  const std::string text(absl::StripTrailingAsciiWhitespace(problem_->print(state)));
  std::vector<std::string> rows;
  if (text.empty()) return rows;
  for (const absl::string_view row : absl::StrSplit(text, '\n'))
    rows.push_back(printable(absl::StripTrailingAsciiWhitespace(row)));
  return rows;
}

std::string OwnRules::name(const State& state) const {
  std::vector<std::string> rows = picture(state);
  for (std::string& row : rows) absl::RemoveExtraAsciiWhitespace(&row);
  return rows.empty() ? "a state" : absl::StrJoin(rows, "/");
}

std::vector<std::string> OwnRules::labels_from(const State& state) const {
  std::vector<std::string> labels = problem_->move_names(state);
  std::set<std::string> taken = {""};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    while (!taken.insert(labels[i]).second) absl::StrAppend(&labels[i], "#", i + 1);
  }
  return labels;
}

std::vector<std::string> OwnRules::spell(std::span<const State> states,
                                         std::span<const Move> moves) const {
  std::vector<std::string> labels;
  if (starts_.size() > 1 && !states.empty()) {
    const auto start = std::ranges::find(starts_, states[0]);
    if (start != starts_.end()) labels.push_back(start_label(start - starts_.begin()));
  }
  for (std::size_t i = 0; i < moves.size(); ++i)
    labels.push_back(labels_from(states[i]).at(moves[i]));
  return labels;
}

OwnRules::Walked OwnRules::walk(std::span<const std::string> labels) const {
  Walked walked{{starts_[0]}};
  std::size_t step = 0;
  for (std::size_t i = 0; starts_.size() > 1 && !labels.empty() && i < starts_.size(); ++i) {
    if (labels[0] != start_label(i)) continue;
    walked.states = {starts_[i]};
    step = 1;
  }
  Ticks total = 0;
  for (; step < labels.size(); ++step) {
    const State from = walked.states.back();
    const std::vector<std::string> legal = labels_from(from);
    const auto found = std::ranges::find(legal, labels[step]);
    if (found == legal.end()) {
      walked.replay = Replay::illegal(total, step, "there is no such move here");
      return walked;
    }
    successors(from, [&](const State& child, Move move, Ticks cost, std::int64_t /*tie_key*/) {
      if (move != found - legal.begin()) return;
      walked.states.push_back(child);
      total += cost;
    });
  }
  walked.replay = Replay::finished(total, is_goal(walked.states.back()));
  return walked;
}

}  // namespace lodestar::cli::detail
