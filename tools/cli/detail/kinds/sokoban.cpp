#include <algorithm>
#include <utility>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/sokoban.hpp>
#include <lodestar/cli/detail/kinds/sokoban_generators.hpp>
#include <lodestar/cli/detail/kinds/sokoban_instance.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Level;
using sokoban::Metric;
using sokoban::Rules;

class LevelTranscript final : public Transcript {
 public:
  explicit LevelTranscript(sokoban::detail::WrittenLevel level) : level_(std::move(level)) {}

  const sokoban::detail::WrittenLevel& level() const { return level_; }

  std::string key() const override {
    const absl::StatusOr<Level> drawn = sokoban::detail::draw_board(level_.board);
    return drawn.ok() ? drawn->to_xsb() : level_.board;
  }

  std::span<const std::string> solutions() const override { return level_.solutions; }

  std::string with_solution(std::span<const std::string> moves) const override {
    sokoban::detail::WrittenLevel solved = level_;
    const std::string lurd = absl::StrJoin(moves, "");
    std::erase(solved.solutions, lurd);
    solved.solutions.insert(solved.solutions.begin(), lurd);
    return sokoban::detail::write_sok(solved);
  }

 private:
  sokoban::detail::WrittenLevel level_;
};

absl::StatusOr<Rules> rules_in_force(const Settings& settings) {
  std::vector<std::string> names;
  names.reserve(sokoban::kNamedRules.size());
  for (const sokoban::NamedRule& rule : sokoban::kNamedRules) names.emplace_back(rule.name);
  const absl::StatusOr<std::vector<std::string>> off =
      rules_switched_off("Sokoban rule", settings, names);
  if (!off.ok()) return off.status();
  Rules rules;
  for (const sokoban::NamedRule& rule : sokoban::kNamedRules)
    rules.*rule.is_on = std::ranges::count(*off, rule.name) == 0;
  return rules;
}

bool recognises_levels(const Source& source, const Settings& /*settings*/) {
  return sokoban::looks_like_levels(source);
}

absl::StatusOr<std::vector<Listing>> list_levels(const Source& source, const Settings& settings) {
  const absl::StatusOr<Rules> rules = rules_in_force(settings);
  if (!rules.ok()) return rules.status();
  const Metric metric = settings.metric == "moves" ? Metric::moves : Metric::pushes;
  auto written = sokoban::detail::list_levels(source);
  if (!written.ok()) return written.status();
  std::vector<Listing> listings;
  listings.reserve(written->size());
  for (sokoban::detail::WrittenLevel& level : *written) {
    const auto transcript = std::make_shared<const LevelTranscript>(std::move(level));
    const auto open = [&source, metric, rules = *rules, transcript]() -> Opened {
      const absl::StatusOr<Level> drawn = transcript->level().draw(source);
      return drawn.ok() ? open_level(*drawn, metric, rules) : drawn.status();
    };
    listings.push_back({transcript->level().title, open, transcript});
  }
  return listings;
}

}  // namespace

PuzzleKind sokoban_kind() {
  return {
      .name = "sokoban",
      .summary = "Sokoban levels in XSB, SOK or SLC files",
      .heuristics = {{"manhattan", "consistent", "Each box's rows and columns to the nearest goal"},
                     {"matching", "admissible", "The fewest pushes to a goal for each box alone"},
                     {"pdb", "admissible",
                      "Matching, raised by exact costs of groups of up to K boxes", "K"}},
      .flags = {"--metric", "--without"},
      .generators = sokoban_generators(),
      .recognises = recognises_levels,
      .read = list_levels};
}

}  // namespace lodestar::cli::detail
