#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/solver/options.hpp>

namespace lodestar::cli::detail {

enum class Format { text, json, csv };

/// A heuristic as the user names it: `landmarks(8)` has the name "landmarks" and the argument "8".
struct HeuristicCall {
  std::string name;
  std::optional<std::string> argument;

  std::string to_string() const { return argument ? name + "(" + *argument + ")" : name; }
};

/// Positions in a file, from 1, both ends included.
struct Range {
  std::size_t first;
  std::size_t last;
};

struct Shape {
  int rows;
  int columns;
};

/// The command line, checked as far as can be without a puzzle. What the user left out is empty.
struct Settings {
  std::vector<std::string> files;
  std::optional<std::string> puzzle;
  std::vector<Range> select;
  Format format = Format::text;
  std::optional<std::string> output;     ///< A file for the results.
  std::vector<std::string> flags_given;  ///< Such as "--goal".

  // How to search.
  std::string algorithm = "auto";
  std::optional<HeuristicCall> heuristic;
  std::optional<Fraction> weight;
  bool optimal = false;
  bool fast = false;
  std::optional<TieBreak> tie_break;
  bool no_reopen = false;
  std::optional<GoalTest> goal_test;
  std::optional<std::string> without;  ///< Sokoban rules, separated by commas.

  // Limits.
  std::optional<Clock::duration> time_limit;
  std::optional<std::uint64_t> node_limit;
  std::size_t memory_limit = Limits{}.memory_bytes;
  std::optional<std::uint64_t> threads;

  // What the instance is.
  std::optional<std::string> start;
  std::optional<std::string> goal;
  std::optional<std::string> moves;
  std::optional<std::string> goals;
  std::optional<std::string> metric;
  bool directed = false;
  std::optional<Shape> size;
  std::optional<std::string> walls;

  // For `verify`.
  std::optional<std::string> solution;
  std::optional<std::string> solution_file;

  bool has_teaching_switch() const { return tie_break || no_reopen || goal_test; }
  /// True when the user has said nothing of the method, so that a puzzle may use its best.
  bool leaves_method_open() const {
    return algorithm == "auto" && !heuristic && !weight && !has_teaching_switch();
  }
};

}  // namespace lodestar::cli::detail
