#pragma once

#include <string>
#include <vector>

#include <lodestar/cli/detail/flag_list.hpp>
#include <lodestar/cli/detail/flag_values.hpp>
#include <lodestar/cli/detail/lab/oracle.hpp>
#include <lodestar/cli/detail/registry.hpp>

namespace lodestar::cli::detail {

/// The groups of flags that commands share.
class FlagGroups : public FlagList {
 public:
  explicit FlagGroups(Settings& settings) : settings_(settings) {}

  void files() {
    text("FILE", "FILE", "Puzzle files or folders; - is standard input", settings_.files)
        .is_required = true;
    heading("Instances");
    choice("--puzzle", puzzle_names(), "Read the file as this puzzle", settings_.puzzle);
    value("--select", "1-10,15", "Instances by position in the file", settings_.select,
          parse_selection);
    text("--start", "X", "The start: a cell x,y from the top left, or a node", settings_.start);
    text("--goal", "X", "The goal, likewise; for tiles last, first, snail or a board",
         settings_.goal);
    choice("--goals", {"any", "all"}, "Mazes: default any, and all for Pacman's dots",
           settings_.goals);
    value("--size", "RxC", "Tiles: the rows and columns of a board", settings_.size, parse_shape);
    text("--walls", "CHARS", "Mazes: the symbols that are walls", settings_.walls);
    toggle("--directed", "Edge lists: each line is one way only", settings_.directed);
    choice("--decimal", {"point", "comma"}, "Edge lists and tables: the decimal mark",
           settings_.decimal);
    rules();
  }

  void rules() {
    choice("--moves", {"4", "8"}, "Grids: default 4, and 8 for Moving AI files", settings_.moves);
    choice("--metric", {"pushes", "moves"}, "Sokoban: what is minimised (default pushes)",
           settings_.metric);
  }

  void heuristic(auto& target) {
    heading("Method");
    value("--heuristic", "EXPR", "A name that `list` shows, max(a,b), a+b or 1.5*a", target,
          [names = heuristic_names(settings_)](const std::string& text) {
            return parse_heuristic(text, names);
          })
        .choices = heuristic_names(settings_);
    value("--heuristic-command", "COMMAND",
          "Your own heuristic: a program, or a .py file with h(state, problem)",
          settings_.heuristic_command, [](const std::string& command) {
            return absl::StatusOr<std::vector<std::string>>(arguments_for_command(command));
          });
    command_timeout();
  }

  void command_timeout() {
    value("--command-timeout", "10s", "The longest wait for one of its answers",
          settings_.command_timeout, parse_duration);
  }

  void method(auto& heuristics, auto& algorithms, auto& weights) {
    heuristic(heuristics);
    const std::vector<std::string> names = algorithm_names(settings_);
    choice("--algorithm", names, absl::StrJoin(names, ", "), algorithms);
    value("--weight", "W", "f = g + W*h; a decimal or a fraction", weights, parse_weight);
  }
  void method() { method(settings_.heuristic, settings_.algorithm, settings_.weight); }

  void switches() {
    heading("Teaching switches");
    choice<TieBreak>("--tie-break", {"deep", "fifo", "lifo", "name"},
                     "Which node of equal f goes first (default deep)", settings_.tie_break);
    toggle("--no-reopen", "Never expand a node twice", settings_.no_reopen);
    choice<GoalTest>("--goal-test", {"expand", "generate"},
                     "When a goal is recognised (default expand)", settings_.goal_test);
    text("--without", "RULE,...", "Pruning to switch off, such as freeze or move-pruning, or all",
         settings_.without);
  }

  void limits() {
    heading("Limits");
    value("--time-limit", "10s", "For each instance, set-up included", settings_.time_limit,
          parse_duration);
    value("--node-limit", "N", "Expansions for each search", settings_.node_limit, parse_count);
    resources();
  }

  void resources() {
    value("--memory-limit", "2G", "For the whole process (default half of the machine's)",
          settings_.memory_limit, parse_bytes);
    value("--threads", "N", "The most threads to use (default: all cores)", settings_.threads,
          parse_positive);
  }

  void max_states() {
    value("--max-states", "N", "A larger space is sampled (default 2000000)", settings_.max_states,
          parse_positive);
  }

  void format() {
    heading("Output");
    choice<Format>("--format", {"text", "json", "csv"}, "json is one object a line (default text)",
                   settings_.format);
  }

  void journal() {
    text("--journal", "FILE", "Note what is finished; the same command goes on from there",
         settings_.journal_path);
  }

  void page() {
    text("--html", "FILE", "Save a page that plays the search, and needs no network",
         settings_.html);
    value("--max-events", "N", "Where a long search's replay is cut", settings_.max_events,
          parse_positive);
  }

 private:
  Settings& settings_;
};

}  // namespace lodestar::cli::detail
