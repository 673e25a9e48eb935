// The options that belong to no one puzzle.

#pragma once

#include <lodestar/engine/detail/options/options.hpp>
#include <lodestar/heuristics/expression.hpp>
#include <lodestar/puzzles/detail/symbols.hpp>
#include <lodestar/solver/conventions.hpp>
#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::engine::detail {

using lodestar::detail::Symbols;

/// Positions in a file, from 1, both ends included.
struct Range {
  std::size_t first;
  std::size_t last;
};

struct Shape {
  int rows;
  int columns;
};

// Readers for values. An error says what form is expected.
absl::StatusOr<Expression> parse_heuristic(const std::string& text);
absl::StatusOr<std::vector<Range>> parse_selection(const std::string& text);
absl::StatusOr<Shape> parse_shape(const std::string& text);
absl::StatusOr<Fraction> parse_weight(const std::string& text);
absl::StatusOr<std::vector<Fraction>> parse_weights(const std::string& text);
absl::StatusOr<Fraction> parse_share(const std::string& text);
absl::StatusOr<Clock::duration> parse_duration(const std::string& text);
absl::StatusOr<std::uint64_t> parse_count(const std::string& text);
absl::StatusOr<std::uint64_t> parse_positive(const std::string& text);
absl::StatusOr<std::size_t> parse_bytes(const std::string& text);

inline constexpr TextOption kPuzzle{"--puzzle", "", kInstancesHeading,
                                    "Read the file as this puzzle"};
inline constexpr OptionOf<std::vector<Range>> kSelect{
    "--select", "1-10,15", kInstancesHeading, "Instances by position in the file", parse_selection};

// A puzzle that takes one of these lists it among its own.
inline constexpr TextOption kStart{"--start", "X", kInstancesHeading,
                                   "The start: a cell x,y from the top left, or a node"};
inline constexpr TextOption kGoal{
    "--goal", "X", kInstancesHeading,
    "The goal: a cell x,y or a node. For tiles: last, first, snail, second or a board"};
inline constexpr OptionOf<Symbols> kSymbols{
    "--symbols", "wall=X,box=J", kInstancesHeading,
    "Mazes and Sokoban: what each symbol or whole number stands for",
    [](const std::string& text) { return lodestar::detail::parse_symbols(text); }};
inline constexpr TextOption kQueries{"--queries", "FILE", kInstancesHeading,
                                     "Start and goal pairs on one graph or map, a pair a line"};
inline constexpr OptionOf<bool> kNearest{"--nearest", "", kInstancesHeading,
                                         "If no goal can be reached, show how close one can get"};
inline constexpr TextOption kWithout{
    "--without", "RULE,...", kSwitchesHeading,
    "Pruning to switch off, such as freeze or move-pruning, or all"};

inline constexpr OptionOf<Expression> kHeuristic{"--heuristic", "EXPR", kMethodHeading,
                                                 "A name that `list` shows, max(a,b), a+b or 1.5*a",
                                                 parse_heuristic};
inline constexpr TextOption kAlgorithm{"--algorithm", "", kMethodHeading, ""};
inline constexpr OptionOf<Fraction> kWeight{"--weight", "W", kMethodHeading,
                                            "f = g + W*h; a decimal or a fraction", parse_weight};
inline constexpr OptionOf<std::vector<Fraction>> kWeights{
    "--weights", "1,1.5,2", kMethodHeading, "The weights to list (default 1,1.1,1.25,1.5,2,3,5,10)",
    parse_weights};
inline constexpr OptionOf<bool> kOptimal{"--optimal", "", kMethodHeading,
                                         "Accept only a proved optimum"};
inline constexpr OptionOf<bool> kFast{"--fast", "", kMethodHeading, "Any solution, soon"};

inline constexpr CountOption kDepthLimit{"--depth-limit", "N", kMethodHeading,
                                         "The most moves in a path", parse_count};
inline constexpr CountOption kStoreLimit{"--store-limit", "N", kMethodHeading,
                                         "The most nodes that smastar holds (default 100000)",
                                         parse_positive};
inline constexpr CountOption kBeamWidth{"--beam-width", "K", kMethodHeading,
                                        "The nodes that beam keeps at each depth (default 100)",
                                        parse_positive};
inline constexpr OptionOf<Expression> kFocalHeuristic{
    "--focal-heuristic", "EXPR", kMethodHeading,
    "What focal minimises within its bound (default --heuristic)", parse_heuristic};

inline constexpr OptionOf<bool> kTree{"--tree", "", kSwitchesHeading,
                                      "Tree search: no closed list"};
inline constexpr OptionOf<SuccessorOrder> kSuccessors{
    "--successors", "given|name", kSwitchesHeading,
    "The order in which successors are generated (default given)"};
inline constexpr OptionOf<bool> kUndoMoves{"--undo-moves", "", kSwitchesHeading,
                                           "Also generate the move that undoes the last"};
inline constexpr OptionOf<TieBreak> kTieBreak{"--tie-break", "deep|fifo|lifo|name",
                                              kSwitchesHeading,
                                              "Which node of equal f goes first (default deep)"};
inline constexpr OptionOf<bool> kNoReopen{"--no-reopen", "", kSwitchesHeading,
                                          "Never expand a node twice"};
inline constexpr OptionOf<GoalTest> kGoalTest{"--goal-test", "expand|generate", kSwitchesHeading,
                                              "When a goal is recognised (default expand)"};

inline constexpr OptionOf<Clock::duration> kTimeLimit{
    "--time-limit", "10s", kLimitsHeading, "For each instance, set-up included", parse_duration};
inline constexpr CountOption kNodeLimit{"--node-limit", "N", kLimitsHeading,
                                        "Expansions for each search", parse_count};
inline constexpr OptionOf<std::size_t> kMemoryLimit{
    "--memory-limit", "2G", kLimitsHeading, "For the whole process (default half of the machine's)",
    parse_bytes};
inline constexpr CountOption kMaxStates{"--max-states", "N", kLimitsHeading,
                                        "A larger space is sampled (default 2000000)",
                                        parse_positive};
inline constexpr CountOption kMaxSteps{"--max-steps", "N", kLimitsHeading,
                                       "Runs spent on finding the break (default 1000)",
                                       parse_count};

inline constexpr TextOption kSolution{"--solution", "MOVES", "Solution", "The moves"};
inline constexpr TextOption kSolutionFile{"--solution-file", "PATH", "Solution",
                                          "A file that holds the moves"};

}  // namespace lodestar::engine::detail
