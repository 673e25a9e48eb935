// One row for each algorithm. Whatever the engine and the front ends know of one comes from here.

#pragma once

#include <lodestar/solver/analysis/detail/diagnosis.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::engine::detail {

/// The function of `solver/` that runs it. `UntypedProblem::search` has a case for each.
enum class Loop {
  best_first,
  deepening,
  anytime,
  focal,
  iddfs,
  rbfs,
  smastar,
  beam,
  bidirectional
};

struct Algorithm {
  const char* name;
  const char* summary;
  Loop loop = Loop::best_first;
  Order order = Order::astar;
  bool is_informed = true;  ///< It takes a heuristic.
  bool is_weighted = true;
  // The switches that it accepts.
  bool takes_tie_break = true;
  bool takes_no_reopen = true;
  bool takes_early_goal_test = true;
  bool is_automatic = false;  ///< It stands for whatever the puzzle chooses.
  bool skips_states = false;  ///< Its puzzle gives it arcs that pass over states.
  const Algorithm* same_as = nullptr;
  const char* proviso = "";  ///< What its guarantee depends on, besides the heuristic.

  /// It goes on past its first solution, so its guarantee comes from its lower bound.
  constexpr bool improves() const { return loop == Loop::anytime; }
  /// It is one search with an open list, which holds every state that it has reached.
  constexpr bool has_open_list() const { return loop == Loop::best_first && !skips_states; }
  /// It is one search that takes the least f first, if its order has an f.
  constexpr bool goes_by_f() const { return !improves() && loop != Loop::beam; }
  /// It is A*'s loop, whose store could keep every path instead.
  constexpr bool takes_tree() const { return has_open_list() || improves() || loop == Loop::focal; }
  constexpr bool takes_depth_limit() const { return !skips_states && loop != Loop::bidirectional; }
  /// Its weight is the bound that it keeps, and no factor of h.
  constexpr bool takes_weight_as_bound() const {
    return order == Order::xdp || order == Order::xup || order == Order::focal;
  }
  /// A puzzle may search other arcs for it than for A*.
  constexpr bool has_own_arcs() const { return skips_states || order == Order::breadth_first; }
};

/// How `explain` follows it. Empty if it cannot.
constexpr std::optional<lodestar::detail::Strategy> strategy_of(const Algorithm& algorithm) {
  using enum lodestar::detail::Strategy;
  if (algorithm.has_open_list() || algorithm.loop == Loop::focal) return open_list;
  if (algorithm.loop == Loop::deepening || algorithm.loop == Loop::iddfs) return deepening;
  if (algorithm.loop == Loop::rbfs) return recursive;
  if (algorithm.loop == Loop::smastar) return memory_bounded;
  return algorithm.loop == Loop::beam ? std::optional(beam) : std::nullopt;
}

inline constexpr Algorithm kAStar{"astar", "Least g + weight × h first"};
inline constexpr Algorithm kIdaStar{.name = "idastar",
                                    .summary = "Iterative deepening: stores only one path",
                                    .loop = Loop::deepening,
                                    .takes_tie_break = false,
                                    .takes_no_reopen = false};
inline constexpr Algorithm kDijkstra{
    .name = "dijkstra", .summary = "Least g first", .is_informed = false, .is_weighted = false};

/// For one that keeps paths, and has no open list.
constexpr Algorithm without_switches(Algorithm row) {
  row.takes_tie_break = row.takes_no_reopen = row.takes_early_goal_test = false;
  return row;
}

/// Those that every puzzle has.
inline constexpr auto kAlgorithms = std::to_array<Algorithm>({
    {.name = "auto",
     .summary = "The fastest optimal method; A* if given a heuristic, weight or switch",
     .is_automatic = true},
    kAStar,
    kIdaStar,
    kDijkstra,
    {.name = "ucs",
     .summary = "Uniform-cost search, another name for dijkstra",
     .same_as = &kDijkstra},
    {.name = "anytime",
     .summary = "Better and better solutions, until a limit or the optimum",
     .loop = Loop::anytime,
     .takes_no_reopen = false,
     .takes_early_goal_test = false},
    {.name = "greedy", .summary = "Least h first", .order = Order::greedy, .is_weighted = false},
    {.name = "bfs",
     .summary = "Breadth-first: fewest moves first",
     .order = Order::breadth_first,
     .is_informed = false,
     .is_weighted = false},
    {.name = "dfs",
     .summary = "Depth-first: follows the first successor as far as it goes",
     .order = Order::depth_first,
     .is_informed = false,
     .is_weighted = false},
    without_switches({.name = "iddfs",
                      .summary = "Depth-first to a depth of 0, 1, 2 ... moves",
                      .loop = Loop::iddfs,
                      .order = Order::breadth_first,
                      .is_informed = false,
                      .is_weighted = false}),
    without_switches({.name = "rbfs",
                      .summary = "Recursive best-first: one path, with backed-up values",
                      .loop = Loop::rbfs}),
    without_switches({.name = "smastar",
                      .summary = "A* that forgets its worst leaf at --store-limit",
                      .loop = Loop::smastar,
                      .proviso = ", if the path fits"}),
    without_switches({.name = "beam",
                      .summary = "Keeps the --beam-width nodes of least f at each depth",
                      .loop = Loop::beam,
                      .proviso = ", if no lower f is dropped"}),
    {.name = "bidirectional",
     .summary = "From both ends at once (BAE*); not for Sokoban or --goals all",
     .loop = Loop::bidirectional,
     .order = Order::bidirectional,
     .is_weighted = false,
     .takes_no_reopen = false,
     .proviso = ", if h is consistent"},
    {.name = "focal",
     .summary = "Least --focal-heuristic first, among the nodes within the weight",
     .loop = Loop::focal,
     .order = Order::focal},
    {.name = "xdp", .summary = "Careful near the start, greedy near the goal", .order = Order::xdp},
    {.name = "xup", .summary = "Greedy near the start, careful near the goal", .order = Order::xup},
});

}  // namespace lodestar::engine::detail
