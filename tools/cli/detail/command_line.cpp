#include <algorithm>
#include <utility>

#include <CLI/CLI.hpp>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/flag_values.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr const char* kExamples = R"(Examples:
  lodestar solve maze.txt
  lodestar solve boards.txt --goal first --select 1-10 --format csv
  lodestar solve board.txt --heuristic manhattan --weight 2
  lodestar solve levels.xsb --metric moves --time-limit 10s
  lodestar verify board.txt --solution UULDR

Exit codes: 0 success, 1 failure, 2 bad input, 3 unsolvable, 4 stopped by a limit,
5 invalid solution, 130 interrupted.)";

/// Adds flags to one command, under one heading of its help.
struct FlagGroup {
  CLI::App& command;
  std::string heading;

  /// `parse` turns the flag's text into a StatusOr of what `target` takes.
  void value(const std::string& flag, const std::string& form, const std::string& help,
             auto& target, const auto& parse) const {
    const auto store = [&target, flag, parse = parse](const std::string& text) {
      auto value = parse(text);
      if (!value.ok()) throw CLI::ValidationError(flag, std::string(value.status().message()));
      target = *std::move(value);
    };
    command.add_option_function<std::string>(flag, store, help)->type_name(form)->group(heading);
  }

  void text(const std::string& flag, const std::string& form, const std::string& help,
            auto& target) const {
    value(flag, form, help, target,
          [](const std::string& text) { return absl::StatusOr<std::string>(text); });
  }

  /// One of `names`, stored as itself, or as the enumerator in its position.
  template <typename T = std::string>
  void choice(const std::string& flag, const std::vector<std::string>& names,
              const std::string& help, auto& target) const {
    const std::string form = names.size() > 4 ? "NAME" : absl::StrJoin(names, "|");
    value(flag, form, help, target, [names](const std::string& text) -> absl::StatusOr<T> {
      const auto found = std::ranges::find(names, text);
      if (found == names.end()) return unknown_name("value", text, names);
      if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(found - names.begin());
      } else {
        return text;
      }
    });
  }

  void toggle(const std::string& flag, const std::string& help, bool& target) const {
    command.add_flag(flag, target, help)->group(heading);
  }
};

void add_instance_flags(CLI::App& command, Settings& settings) {
  const FlagGroup flags{command, "Instances"};
  flags.choice("--puzzle", puzzle_names(), "Read the file as this puzzle", settings.puzzle);
  flags.value("--select", "1-10,15", "Instances by position in the file", settings.select,
              parse_selection);
  flags.text("--start", "X", "The start: a cell x,y from the top left, or a node", settings.start);
  flags.text("--goal", "X", "The goal, likewise; for tiles last, first, snail or a board",
             settings.goal);
  flags.choice("--moves", {"4", "8"}, "Grids: default 4, and 8 for Moving AI files",
               settings.moves);
  flags.choice("--goals", {"any", "all"}, "Mazes: default any, and all for Pacman's dots",
               settings.goals);
  flags.value("--size", "RxC", "Tiles: the rows and columns of a board", settings.size,
              parse_shape);
  flags.text("--walls", "CHARS", "Mazes: the symbols that are walls", settings.walls);
  flags.toggle("--directed", "Edge lists: each line is one way only", settings.directed);
  flags.choice("--metric", {"pushes", "moves"}, "Sokoban: what is minimised (default pushes)",
               settings.metric);
}

void add_search_flags(CLI::App& command, Settings& settings) {
  const FlagGroup flags{command, "Method"};
  flags.choice("--algorithm", algorithm_names(), absl::StrJoin(algorithm_names(), ", "),
               settings.algorithm);
  flags.value("--heuristic", "NAME", "See `lodestar list`", settings.heuristic, parse_heuristic);
  flags.value("--weight", "W", "f = g + W*h; a decimal or a fraction", settings.weight,
              parse_weight);
  flags.toggle("--optimal", "Accept only a proved optimum", settings.optimal);
  flags.toggle("--fast", "Any solution, soon", settings.fast);

  const FlagGroup teaching{command, "Teaching switches"};
  teaching.choice<TieBreak>("--tie-break", {"deep", "fifo", "lifo", "name"},
                            "Which node of equal f goes first (default deep)", settings.tie_break);
  teaching.toggle("--no-reopen", "Never expand a node twice", settings.no_reopen);
  teaching.choice<GoalTest>("--goal-test", {"expand", "generate"},
                            "When a goal is recognised (default expand)", settings.goal_test);
  teaching.text("--without", "RULE,...", "Sokoban: rules to switch off, such as freeze, or all",
                settings.without);

  const FlagGroup limits{command, "Limits"};
  limits.value("--time-limit", "10s", "For each instance, set-up included", settings.time_limit,
               parse_duration);
  limits.value("--node-limit", "N", "Expansions for each instance", settings.node_limit,
               parse_count);
  limits.value("--memory-limit", "2G", "For the whole process (default half of the machine's)",
               settings.memory_limit, parse_bytes);
  limits.value("--threads", "N", "The most threads to use; a search uses one", settings.threads,
               parse_threads);
}

void add_format_flag(CLI::App& command, Settings& settings) {
  FlagGroup{command, "Output"}.choice<Format>("--format", {"text", "json", "csv"},
                                              "json is one object a line (default text)",
                                              settings.format);
}

void add_commands(CLI::App& app, Invocation& invocation) {
  Settings& settings = invocation.settings;
  const auto add = [&](const char* name, const char* summary, Command command) -> CLI::App& {
    return *app.add_subcommand(name, summary)->callback([&invocation, command] {
      invocation.command = command;
    });
  };

  CLI::App& solve = add("solve", "Solve each instance in each file", solve_command);
  solve.add_option("FILE", settings.files, "Puzzle files; - is standard input")->required();
  add_instance_flags(solve, settings);
  add_search_flags(solve, settings);
  add_format_flag(solve, settings);
  FlagGroup{solve, "Output"}.text(
      "--output", "FILE", "Save the results; a .sok file gets Sokoban levels with their solutions",
      settings.output);

  CLI::App& verify = add("verify", "Replay a solution", verify_command);
  verify.add_option("FILE", settings.files, "A puzzle file")->required()->expected(1);
  const FlagGroup solution{verify, "Solution"};
  solution.text("--solution", "MOVES", "The moves", settings.solution);
  solution.text("--solution-file", "PATH", "A file that holds the moves", settings.solution_file);
  add_instance_flags(verify, settings);
  add_format_flag(verify, settings);

  add_format_flag(
      add("list", "Puzzles, heuristics and algorithms, with what each guarantees", list_command),
      settings);
}

/// Names the first argument that is neither a command nor one of that command's flags.
absl::Status name_the_stranger(const CLI::App& app, const std::vector<std::string>& arguments) {
  std::vector<std::string> names;
  if (app.get_subcommands().empty()) {
    for (const CLI::App* command : app.get_subcommands(nullptr))
      names.push_back(command->get_name());
    return unknown_name("command", arguments[0], names);
  }
  for (const CLI::Option* option : std::as_const(*app.get_subcommands()[0]).get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  for (const std::string& argument : app.remaining(true)) {
    if (absl::StartsWith(argument, "-")) {
      return unknown_name("flag", argument.substr(0, argument.find('=')), names);
    }
  }
  return absl::InvalidArgumentError("there are too many arguments; see --help");
}

}  // namespace

absl::StatusOr<Invocation> parse_command_line(const std::vector<std::string>& arguments) {
  Invocation invocation;
  invocation.settings.memory_limit = available_memory() / 2;
  CLI::App app("Solves state-space puzzles, and says what is proved about each answer.",
               "lodestar");
  app.footer(kExamples);
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "lodestar " LODESTAR_VERSION);
  app.require_subcommand(0, 1);
  add_commands(app, invocation);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return Invocation{.help = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Invocation{.help = absl::StrCat(version.what(), "\n")};
  } catch (const CLI::ExtrasError&) {
    return name_the_stranger(app, arguments);
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(error.what());
  }
  if (invocation.command == nullptr) {
    return absl::InvalidArgumentError("give a command, such as `lodestar solve FILE`; see --help");
  }
  for (const CLI::Option* option : app.get_subcommands()[0]->get_options()) {
    if (option->count() > 0) invocation.settings.flags_given.push_back(option->get_name());
  }
  if (absl::Status status = check_flags(invocation.settings); !status.ok()) return status;
  return invocation;
}

}  // namespace lodestar::cli::detail
