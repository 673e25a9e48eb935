#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/cli/detail/inputs.hpp>
#include <lodestar/heuristics/expression.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::cli::detail {

class Follower;
class Journal;
class Leader;
struct OwnProgram;
class TableCache;
class ThreadPool;

enum class Format { text, json, csv };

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
  const OwnProgram* own = nullptr;  ///< Null in `lodestar` itself.
  std::vector<std::string> files;   ///< With none, an own program solves its start.
  std::optional<std::string> puzzle;
  std::vector<Range> select;
  Format format = Format::text;
  std::optional<std::string> output;     ///< A file for the results.
  std::vector<std::string> flags_given;  ///< Such as "--goal".
  std::optional<std::string> journal_path;
  /// The command with all the arguments that its records depend on, in a fixed order.
  std::string command_text;

  // Pictures.
  bool show = false;
  bool no_show = false;
  bool steps = false;
  bool animate = false;
  std::optional<std::string> html;
  std::optional<std::string> trace;
  std::optional<std::string> dot;
  std::optional<std::uint64_t> max_events;

  // How to search.
  std::string algorithm = "auto";
  std::optional<Expression> heuristic;
  std::vector<std::string> heuristic_command;  ///< Its arguments.
  Clock::duration command_timeout = std::chrono::seconds(10);
  std::optional<Fraction> weight;
  bool optimal = false;
  bool fast = false;
  std::optional<TieBreak> tie_break;
  bool no_reopen = false;
  std::optional<GoalTest> goal_test;
  std::optional<std::string> without;  ///< Pruning rules, separated by commas.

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
  std::optional<std::string> decimal;

  // For `verify`.
  std::optional<std::string> solution;
  std::optional<std::string> solution_file;

  // For `compare`, whose flags may be repeated, and for `sweep`.
  std::vector<std::string> algorithms;
  std::vector<Expression> heuristics;
  std::vector<Fraction> weights;
  std::optional<std::uint64_t> max_steps;

  // For `audit` and `grade`.
  std::optional<std::uint64_t> max_states;
  std::string submissions;
  std::string require = "admissible";

  // For `generate`, `lesson`, `pdb build` and `completion`.
  std::string topic;  ///< The kind of instance, the lesson's name, the partition or the shell.
  bool instance_only = false;
  std::uint64_t seed = 1;
  std::uint64_t count = 1;
  std::optional<Fraction> density;
  std::optional<Fraction> roughness;
  std::optional<std::uint64_t> depth;
  std::optional<std::uint64_t> boxes;
  std::optional<std::uint64_t> nodes;
  bool counterexample = false;
  std::optional<std::uint64_t> attempts;

  // What the whole run shares. A lesson's searches have only the first.
  Inputs* inputs = &disk_inputs;
  ThreadPool* pool = nullptr;
  TableCache* cache = nullptr;
  Journal* journal = nullptr;

  // Among several ranks.
  Leader* leader = nullptr;
  Follower* follower = nullptr;
  bool shares_host = false;

  /// How many events a picture takes, if it usually takes `usual`.
  std::size_t events(std::size_t usual) const {
    constexpr std::size_t kBytesPerEvent = 2048;  // With its copies as text, and room for the rest.
    return std::min<std::size_t>(max_events.value_or(usual), memory_limit / kBytesPerEvent);
  }
  bool has_teaching_switch() const { return tie_break || no_reopen || goal_test; }
  /// True when the user has said nothing of the method, so that a puzzle may use its best.
  bool leaves_method_open() const {
    return algorithm == "auto" && !heuristic && !weight && !has_teaching_switch();
  }
  /// The same instance and limits, with nothing said of the method.
  Settings with_method_open() const {
    Settings open = *this;
    open.algorithm = "auto";
    open.heuristic.reset();
    open.weight.reset();
    open.tie_break.reset();
    open.goal_test.reset();
    open.optimal = open.fast = open.no_reopen = false;
    return open;
  }
};

}  // namespace lodestar::cli::detail
