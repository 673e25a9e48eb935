#include <algorithm>

#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/sokoban.hpp>
#include <lodestar/cli/detail/kinds/sokoban_generators.hpp>
#include <lodestar/cli/detail/kinds/sokoban_instance.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Level;
using sokoban::Metric;
using sokoban::Rules;

absl::StatusOr<Rules> rules_without(const std::string& list) {
  std::vector<std::string> names;
  names.reserve(sokoban::kNamedRules.size() + 1);
  for (const sokoban::NamedRule& rule : sokoban::kNamedRules) names.emplace_back(rule.name);
  names.emplace_back("all");

  Rules rules;
  for (const absl::string_view word :
       absl::StrSplit(list, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    if (std::ranges::count(names, word) == 0) return unknown_name("Sokoban rule", word, names);
    for (const sokoban::NamedRule& rule : sokoban::kNamedRules) {
      if (word == rule.name || word == "all") rules.*rule.is_on = false;
    }
  }
  return rules;
}

bool holds_sokoban(const Source& source, const Settings& /*settings*/) {
  return sokoban::looks_like_levels(source);
}

absl::StatusOr<std::vector<Listing>> list_sokoban(const Source& source, const Settings& settings) {
  const absl::StatusOr<Rules> rules = rules_without(settings.without.value_or(""));
  if (!rules.ok()) return rules.status();
  const Metric metric = settings.metric == "moves" ? Metric::moves : Metric::pushes;
  return listings_of(sokoban::read_levels(source),
                     [metric, rules = *rules](const Level& level) -> Opened {
                       return open_level(level, metric, rules);
                     });
}

}  // namespace

PuzzleKind sokoban_kind() {
  return {
      .name = "sokoban",
      .summary = "Sokoban levels in XSB notation",
      .heuristics = {{"manhattan", "consistent", "Each box's rows and columns to the nearest goal"},
                     {"matching", "admissible", "The fewest pushes to a goal for each box alone"},
                     {"pdb", "admissible",
                      "Matching, raised by exact costs of groups of up to K boxes", "K"}},
      .flags = {"--metric", "--without"},
      .generators = sokoban_generators(),
      .recognises = holds_sokoban,
      .read = list_sokoban};
}

}  // namespace lodestar::cli::detail
