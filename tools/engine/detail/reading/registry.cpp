

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>

#include <lodestar/engine/detail/reading/registry.hpp>

namespace lodestar::engine::detail {

// In the order in which they may claim a file. Each defines NAME_kind() in its folder of `kinds/`.
#define LODESTAR_PUZZLES(PUZZLE) \
  PUZZLE(sokoban) PUZZLE(cube) PUZZLE(graph) PUZZLE(tiles) PUZZLE(grid)

#define LODESTAR_DECLARE(name) PuzzleKind name##_kind();
LODESTAR_PUZZLES(LODESTAR_DECLARE)

namespace {

absl::Status check_heuristic(const PuzzleKind& kind, const Expression& call, const Host& host) {
  if (!call.argument && host.find_heuristic && host.find_heuristic(call.name)) return {};
  const Rows names = heuristic_names({&kind, 1});
  if (std::ranges::count(names, call.name) == 0)
    return unknown_name(kind.name + " heuristic", call.name, names);
  const auto own = std::ranges::find(kind.heuristics, call.name, &HeuristicInfo::name);
  if (call.argument && (own == kind.heuristics.end() || *own->argument == '\0')) {
    return absl::InvalidArgumentError(
        absl::StrCat("the ", kind.name, " heuristic ", in_quotes(call.name), " takes no argument"));
  }
  if (call == kExternal && !host.start_heuristic) {
    return absl::InvalidArgumentError(
        heuristic_phrase(call.name) +
        " needs --heuristic-command, as in --heuristic-command my_h.py");
  }
  return absl::OkStatus();
}

/// What `prove` says of it, given a consistent heuristic.
std::string guarantee_of(const Algorithm& algorithm) {
  if (algorithm.improves()) return "from the proved lower bound";
  const auto guarantee = [&](Fraction weight, bool unit_costs) {
    return prove(kConsistent, {.order = algorithm.order, .weight = weight}, unit_costs).guarantee;
  };
  if (guarantee(1, false) != Guarantee::optimal)
    return guarantee(1, true) == Guarantee::optimal ? "optimal if every move costs 1" : "none";
  const bool keeps_bound =
      algorithm.is_weighted && !algorithm.is_automatic && guarantee(2, false) == Guarantee::bounded;
  return absl::StrCat(keeps_bound ? "optimal, or within the weight" : "optimal", algorithm.proviso);
}

}  // namespace

Kinds puzzle_kinds() {
#define LODESTAR_MAKE(name) name##_kind(),
  static const std::vector<PuzzleKind> kKinds = {LODESTAR_PUZZLES(LODESTAR_MAKE)};
  return kKinds;
}

const std::vector<HeuristicInfo>& common_heuristics() {
  static const std::vector<HeuristicInfo> kHeuristics = {
      {kZero.name, "No estimate", guarantee_text(declaration_of(ZeroHeuristic{}))},
      {kExternal.name, "Your own, from --heuristic-command",
       guarantee_text(kUndeclared) + "; try audit"}};
  return kHeuristics;
}

std::string spelled_out(absl::string_view algorithm) {
  if (!absl::ConsumeSuffix(&algorithm, "*")) return std::string(algorithm);
  return absl::AsciiStrToLower(algorithm) + "star";
}

const Algorithm* find_algorithm(absl::string_view name) {
  const std::string spelled = spelled_out(name);
  const auto among = [&](std::span<const Algorithm> rows) -> const Algorithm* {
    const auto row = std::ranges::find(rows, spelled, &Algorithm::name);
    if (row == rows.end()) return nullptr;
    return row->same_as != nullptr ? row->same_as : &*row;
  };
  const Algorithm* found = among(kAlgorithms);
  for (const PuzzleKind& kind : puzzle_kinds()) {
    if (found == nullptr) found = among(kind.algorithms);
  }
  return found;
}

Rows algorithm_names(Kinds kinds) {
  Rows names = names_of(kAlgorithms);
  for (const PuzzleKind& kind : kinds) add_new(names, names_of(kind.algorithms));
  return names;
}

Rows heuristic_names(Kinds kinds) {
  Rows names = names_of(common_heuristics());
  for (const PuzzleKind& kind : kinds) add_new(names, names_of(kind.heuristics));
  return names;
}

absl::Status check_names(const PuzzleKind& kind, const Variations& named, const Host& host) {
  const Rows algorithms = algorithm_names({&kind, 1});
  for (const std::string& algorithm : named.algorithms) {
    if (std::ranges::count(algorithms, spelled_out(algorithm)) == 0)
      return unknown_name(kind.name + " algorithm", algorithm, algorithms);
  }
  std::vector<Expression> heuristics = named.heuristics;
  for (const auto& [flag, text] : named.flags) {
    if ("--" + flag != kFocalHeuristic.name) continue;
    absl::StatusOr<Expression> second = kFocalHeuristic.read(text);
    if (!second.ok()) return second.status();
    heuristics.push_back(*std::move(second));
  }
  absl::Status status;
  for (const Expression& heuristic : heuristics) {
    status.Update(lodestar::detail::check_expression(heuristic));
    for (const Expression& call : heuristic.names())
      status.Update(check_heuristic(kind, call, host));
  }
  return status;
}

std::vector<ListedName> catalogue_of(Kinds kinds) {
  std::vector<ListedName> entries;
  const auto add = [&](const PuzzleKind* puzzle, std::span<const Algorithm> algorithms,
                       std::span<const HeuristicInfo> heuristics) {
    for (const Algorithm& row : algorithms) {
      entries.push_back(
          {puzzle, "algorithm", row.name, guarantee_of(*find_algorithm(row.name)), row.summary});
    }
    for (const HeuristicInfo& row : heuristics) {
      const std::string form = *row.argument == '\0' ? "" : absl::StrCat("(", row.argument, ")");
      entries.push_back({puzzle, "heuristic", row.name + form, row.guarantee, row.summary});
    }
  };
  add(nullptr, kAlgorithms, common_heuristics());
  for (const PuzzleKind& kind : kinds) add(&kind, kind.algorithms, kind.heuristics);
  return entries;
}

}  // namespace lodestar::engine::detail
