#include <algorithm>
#include <limits>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/kinds/own/rules.hpp>
#include <lodestar/solver/detail/cheapest_arc.hpp>

namespace lodestar::engine::detail {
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
    absl::RemoveExtraAsciiWhitespace(&labels[i]);
    labels[i] = printable(labels[i]);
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
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::vector<std::string> legal = labels_from(states[i]);
    // The successors may come in another order than they did in the search.
    const bool holds = moves[i] < legal.size() && after(states[i], moves[i]).first == states[i + 1];
    labels.push_back(legal.at(
        holds ? moves[i] : lodestar::detail::cheapest_arc(*this, states[i], states[i + 1]).first));
  }
  return labels;
}

std::optional<std::size_t> OwnRules::start_named(absl::string_view label) const {
  for (std::size_t i = 0; starts_.size() > 1 && i < starts_.size(); ++i) {
    if (label == start_label(i)) return i;
  }
  return std::nullopt;
}

std::pair<OwnRules::State, Ticks> OwnRules::after(const State& state, std::size_t move) const {
  std::pair<State, Ticks> arc{state, 0};
  successors(state, [&](const State& child, Move position, Ticks cost, std::int64_t /*tie_key*/) {
    if (position == move) arc = {child, cost};
  });
  return arc;
}

std::vector<std::string> OwnRules::labels_in(std::span<const absl::string_view> words) const {
  std::vector<std::string> labels;
  const auto start = words.empty() ? std::nullopt : start_named(absl::StripSuffix(words[0], ","));
  if (start) labels.push_back(start_label(*start));
  State state = starts_[start.value_or(0)];
  for (words = words.subspan(labels.size()); !words.empty();) {
    const std::vector<std::string> legal = labels_from(state);
    std::size_t chosen = 0;
    std::size_t length = 0;
    for (std::size_t move = 0; move < legal.size(); ++move) {
      const std::size_t count = std::ranges::count(legal[move], ' ') + 1;
      if (count <= length || count > words.size()) continue;
      const std::string typed = absl::StrJoin(words.first(count), " ");
      if (typed != legal[move] && typed != legal[move] + ',') continue;
      chosen = move;
      length = count;
    }
    if (length == 0) break;
    labels.push_back(legal[chosen]);
    state = after(state, chosen).first;
    words = words.subspan(length);
  }
  for (const absl::string_view word : words) labels.emplace_back(word);
  return labels;
}

OwnRules::Walked OwnRules::walk(std::span<const std::string> labels) const {
  const auto start = labels.empty() ? std::nullopt : start_named(labels[0]);
  Walked walked{{starts_[start.value_or(0)]}};
  Ticks total = 0;
  for (std::size_t step = start ? 1 : 0; step < labels.size(); ++step) {
    const State from = walked.states.back();
    const std::vector<std::string> legal = labels_from(from);
    const auto found = std::ranges::find(legal, labels[step]);
    if (found == legal.end()) {
      walked.replay = Replay::illegal(total, step, "there is no such move here");
      return walked;
    }
    const auto [child, price] = after(from, found - legal.begin());
    if (price < 0 || price > std::numeric_limits<Ticks>::max() - total) {
      walked.replay = Replay::illegal(total, step, "its cost is negative or too large");
      return walked;
    }
    walked.states.push_back(child);
    total += price;
  }
  walked.replay = Replay::finished(total, is_goal(walked.states.back()));
  return walked;
}

}  // namespace lodestar::engine::detail
