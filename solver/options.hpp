#pragma once

#include <cstdint>
#include <optional>

#include <lodestar/solver/cost.hpp>
#include <lodestar/solver/fraction.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar {

class MoveAutomaton;

/// Which open node is expanded next.
enum class Order {
  astar,          ///< The least g + weight × h.
  greedy,         ///< The least h.
  breadth_first,  ///< The fewest arcs from a start.
  depth_first,    ///< The most arcs from a start. Never reopens.
  /// Within the weight, as weighted A* is, but as careful as A* near the start and greedier near
  /// the goal: the least of weight × (g + h) and g + (2 × weight - 1) × h.
  xdp,
  /// The reverse, greedier near the start: the larger of g + h and
  /// weight × (g / (2 × weight - 1) + h).
  xup,
  // The functions of these names set them.
  focal,
  bidirectional,
};

/// Which of the nodes that rank equal goes first.
enum class TieBreak {
  deep,  ///< The puzzle's lowest tie key, then the largest g, then the last in.
  fifo,  ///< The first in.
  lifo,  ///< The last in.
  name,  ///< The state's name, alphabetically, with runs of digits as numbers.
};

enum class GoalTest {
  expand,    ///< When a node leaves the open list.
  generate,  ///< When a node is first reached: sooner, and it forfeits every guarantee.
};

/// IDA*, RBFS, SMA* and beam search ignore `order`, `tie_break` and `reopen`, and the last three
/// `goal_test` too.
struct Options {
  Order order = Order::astar;
  Fraction weight = 1;
  /// By default `deep`, and `fifo` for the breadth-first and depth-first orders.
  std::optional<TieBreak> tie_break;
  /// Whether an expanded node is opened again when a cheaper path to it turns up.
  bool reopen = true;
  GoalTest goal_test = GoalTest::expand;
  Limits limits;
  /// Look only for solutions that cost fewer ticks than this, so that `unsolvable` means that none
  /// is so cheap. It needs reopening, and an order that weighs costs.
  std::optional<Ticks> cost_ceiling;
  /// For IDA* on a PrunablePuzzle. It must have been learnt from a puzzle with the same rules.
  const MoveAutomaton* move_pruning = nullptr;
  /// The most moves in a path. A node at this depth is tested for the goal, and not expanded.
  /// `astar` refuses it: call `depth_limited` or `tree_search` instead.
  std::optional<std::uint64_t> depth_limit{};
  std::uint64_t store_limit = 100'000;  ///< The most nodes that `smastar` holds.
  std::uint64_t beam_width = 100;       ///< The nodes that `beam` keeps at each depth.
};

}  // namespace lodestar
