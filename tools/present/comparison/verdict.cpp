#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <lodestar/present/comparison/comparison.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::present::detail {
namespace {

class VerdictWriter {
 public:
  VerdictWriter(const Scores& scores, const Standings& standings)
      : scores_(scores), standings_(standings) {
    for (const Standing& standing : standings.entries) {
      if (standing.means) by_effort_.push_back(&standing);
    }
    std::ranges::stable_sort(by_effort_, {},
                             [](const Standing* one) { return one->means->expanded; });
  }

  std::string text() && {
    add_coverage();
    if (!by_effort_.empty()) {
      add_effort();
      add_quality();
    }
    add_stops();
    return absl::StrJoin(sentences_, " ");
  }

 private:
  /// A label such as "given" would read as a word of the sentence.
  std::string name(const Standing& standing) const {
    return "'" + scores_.labels[standing.entry] + "'";
  }
  static std::string effort(const Standing& standing) {
    return mean_count_text(standing.means->expanded);
  }

  void add_coverage() {
    const std::size_t all = scores_.instances.size();
    const std::size_t unsolvable =
        std::ranges::count(scores_.instances, true, &InstanceScores::is_unsolvable);
    const std::size_t most = standings_.entries[0].solved;
    Rows leaders;
    for (const Standing& standing : standings_.entries) {
      if (standing.solved == most) leaders.push_back(name(standing));
    }
    const bool is_tied = leaders.size() == scores_.labels.size();
    const std::string share = absl::StrCat(most, " of ", counted(all, "instance"), ".");
    if (unsolvable == all) {
      sentences_.emplace_back(is_single_ ? "There is no solution." : "No instance has a solution.");
      return;
    }
    if (most == 0) {
      sentences_.emplace_back(is_single_ ? "No entry solved it." : "No entry solved any instance.");
    } else if (!is_single_ && !is_tied) {
      sentences_.push_back(listed(leaders) + " solved the most: " + share);
    } else if (most < all) {
      sentences_.push_back((leaders.size() > 1 ? "Each entry" : leaders[0]) + " solved " + share);
    }
    if (unsolvable > 0)
      sentences_.push_back(counted(unsolvable, "instance has", "instances have") + " no solution.");
  }

  void add_effort() {
    const Standing& best = *by_effort_.front();
    const Standing& worst = *by_effort_.back();
    const auto next = std::ranges::find_if(by_effort_, [&](const Standing* one) {
      return one->means->expanded > best.means->expanded;
    });
    Rows winners;
    for (auto one = by_effort_.begin(); one != next; ++one) winners.push_back(name(**one));
    const std::size_t common = standings_.common.size();
    const std::string scope = common == scores_.instances.size() || by_effort_.size() == 1
                                  ? ""
                                  : absl::StrCat("On the ", counted(common, "instance"), " that ",
                                                 standings_.solvers(), " solved, ");
    const char* on_average = common > 1 ? " on average" : "";
    if (next == by_effort_.end()) {
      sentences_.push_back(absl::StrCat(
          scope, listed(winners), winners.size() > 1 ? " each" : "", " expanded ", effort(best),
          best.means->expanded == 1 ? " node" : " nodes", on_average, "."));
      return;
    }
    Rows others = {effort(**next) + " for " + name(**next)};
    if (*next != &worst) others.push_back(effort(worst) + " for " + name(worst));
    sentences_.push_back(absl::StrCat(scope, listed(winners), " expanded the fewest nodes: ",
                                      effort(best), on_average, ", against ", listed(others), "."));
  }

  /// Fewer nodes may have been bought with a more expensive answer, or with the proof.
  void add_quality() {
    const auto proves_all = [](const Standing* one) { return one->proved == one->solved; };
    const Standing& best = *by_effort_.front();
    const Figures& means = *best.means;
    const std::string answers = best.solved == 1 ? "its answer" : "its answers";
    if (std::ranges::all_of(by_effort_, proves_all)) {
      sentences_.emplace_back(is_single_ && by_effort_.size() == 1
                                  ? "Its answer is proved optimal."
                                  : "Every answer is proved optimal.");
      return;
    }
    if (proves_all(&best)) {
      Rows provers;
      for (const Standing* one : by_effort_) {
        if (one->means->expanded == means.expanded && proves_all(one))
          provers.push_back(name(*one));
      }
      sentences_.push_back(absl::StrCat(listed(provers), " proved ",
                                        provers.size() > 1 ? "their answers" : answers,
                                        " optimal."));
      return;
    }
    if (best.optimal == best.solved) {
      sentences_.push_back(absl::StrCat(name(best), " found the optimum",
                                        best.solved > 1 ? " each time, but did not always prove it."
                                                        : ", but did not prove it."));
    } else if (means.optimum && means.cost > *means.optimum) {
      sentences_.push_back(absl::StrCat("But ", name(best), " missed the optimum, with a ",
                                        standings_.common.size() > 1 ? "mean " : "", "cost of ",
                                        rounded(means.cost), " against ", rounded(*means.optimum),
                                        "."));
    } else {
      sentences_.push_back(absl::StrCat(name(best), " did not prove ",
                                        best.solved == 1 ? "" : "all ", answers, " optimal."));
    }
    if (const auto sure = std::ranges::find_if(by_effort_, proves_all); sure != by_effort_.end()) {
      sentences_.push_back(absl::StrCat("Of those that proved ", is_single_ ? "the" : "every",
                                        " optimum, ", name(**sure),
                                        " expanded the fewest: ", effort(**sure), "."));
    }
  }

  void add_stops() {
    std::map<std::string, Rows> stopped;  // By the cause.
    for (const Standing& standing : standings_.entries) {
      std::map<std::string, std::size_t> counts;
      for (const InstanceScores& instance : scores_.instances) {
        const Score& score = instance.scores[standing.entry];
        if (score.is_invalid || score.limit)
          ++counts[score.is_invalid ? "an error" : limit_text(*score.limit)];
      }
      for (const auto& [cause, count] : counts)
        stopped[cause].push_back(name(standing) +
                                 (is_single_ ? "" : " on " + counted(count, "instance")));
    }
    for (const auto& [cause, entries] : stopped) {
      std::string& sentence = sentences_.emplace_back(cause + " stopped " + listed(entries) + ".");
      sentence[0] = absl::ascii_toupper(sentence[0]);
    }
  }

  const Scores& scores_;
  const Standings& standings_;
  const bool is_single_ = scores_.instances.size() == 1;
  std::vector<const Standing*> by_effort_;  // Those that have means.
  Rows sentences_;
};

}  // namespace

std::string verdict_of(const Scores& scores, const Standings& standings) {
  return VerdictWriter(scores, standings).text();
}

std::string unopened_text(Rows names, Limit limit) {
  constexpr std::size_t kMostNamed = 5;
  if (const std::size_t count = names.size(); count > kMostNamed + 1) {
    names.resize(kMostNamed);
    names.push_back(counted(count - kMostNamed, "other instance"));
  }
  return absl::StrCat("No entry ran on ", listed(names), ", because ", limit_text(limit),
                      " stopped the set-up.");
}

}  // namespace lodestar::present::detail
