#include <lodestar/cli/detail/flag_groups.hpp>
#include <lodestar/cli/detail/flag_values.hpp>
#include <lodestar/cli/detail/grammar.hpp>
#include <lodestar/cli/detail/lessons/lessons.hpp>
#include <lodestar/cli/detail/own/own_program.hpp>
#include <lodestar/cli/detail/registry.hpp>

namespace lodestar::cli::detail {
namespace {

void solve_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.method();
  flags.toggle("--optimal", "Accept only a proved optimum", settings.optimal);
  flags.toggle("--fast", "Any solution, soon", settings.fast);
  flags.switches();
  flags.limits();
  flags.format();
  flags.text("--output", "FILE", "Save the results too, in the form that the extension names",
             settings.output);
  flags.journal();
  flags.heading("Pictures");
  flags.toggle("--show", "Draw the search or the solution, however large", settings.show);
  flags.toggle("--no-show", "Do not draw even a small instance", settings.no_show);
  flags.toggle("--steps", "A row for each expansion, with the open and closed lists",
               settings.steps);
  flags.toggle("--animate", "Play the search on the terminal", settings.animate);
  flags.text("--trace", "FILE", "Save the events for Posthoc, as NAME.trace.json", settings.trace);
  flags.text("--dot", "FILE", "Save the search tree for Graphviz", settings.dot);
  flags.page();
}

void compare_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.method(settings.heuristics, settings.algorithms, settings.weights);
  flags.value("--weights", "1,1.5,2", "Several weights; the three flags above may be repeated too",
              settings.weights, parse_weights);
  flags.switches();
  flags.limits();
  flags.format();
  flags.journal();
  flags.toggle("--show", "Draw the runs side by side", settings.show);
  flags.page();
}

void sweep_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.heuristic(settings.heuristic);
  flags.value("--weights", "1,1.5,2", "The weights to list (default 1,1.1,1.25,1.5,2,3,5,10)",
              settings.weights, parse_weights);
  flags.switches();
  flags.limits();
  flags.value("--max-steps", "N", "Runs spent on finding the break (default 1000)",
              settings.max_steps, parse_count);
  flags.format();
  flags.journal();
  flags.page();
}

void audit_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.heuristic(settings.heuristic);
  flags.limits();
  flags.max_states();
  flags.format();
  flags.page();
}

void explain_flags(FlagGroups& flags, Settings& /*settings*/) {
  flags.files();
  flags.method();
  flags.switches();
  flags.limits();
  flags.format();
  flags.page();
}

void grade_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.heading("Submissions, which run with your own rights");
  flags.text("--submissions", "DIR", "A folder of .py files and executables", settings.submissions)
      .is_required = true;
  flags.choice("--require", {"admissible", "consistent"}, "What passes (default admissible)",
               settings.require);
  flags.command_timeout();
  flags.limits();
  flags.max_states();
  flags.format();
}

void verify_flags(FlagGroups& flags, Settings& settings) {
  flags.files();
  flags.flags[0].help = "A puzzle file";
  flags.flags[0].repeats = false;
  flags.heading("Solution");
  flags.text("--solution", "MOVES", "The moves", settings.solution);
  flags.text("--solution-file", "PATH", "A file that holds the moves", settings.solution_file);
  flags.format();
}

void generate_flags(FlagGroups& flags, Settings& settings) {
  std::vector<std::string> kinds;
  for (const PuzzleKind& puzzle : puzzle_kinds()) {
    for (const Generator& generator : puzzle.generators) kinds.emplace_back(generator.name);
  }
  flags.choice("KIND", kinds, absl::StrJoin(kinds, ", "), settings.topic).is_required = true;
  flags.heading("Instances");
  flags.value("--seed", "N", "The same seed gives the same instances anywhere (default 1)",
              settings.seed, parse_count);
  flags.value("--count", "N", "How many (default 1)", settings.count, parse_positive);
  flags.value("--size", "RxC", "Rows and columns", settings.size, parse_shape);
  flags.value("--density", "0.2", "The share of walls", settings.density, parse_share);
  flags.value("--roughness", "0.5", "How uneven the costs are, from 0 to 1", settings.roughness,
              parse_share);
  flags.value("--depth", "N", "Tiles: the optimal length. Sokoban: pulls played backward",
              settings.depth, parse_count);
  flags.value("--boxes", "N", "Sokoban: how many (default 3)", settings.boxes, parse_positive);
  flags.value("--nodes", "N", "Graphs: how many (default 12)", settings.nodes, parse_positive);
  flags.text("--goal", "X", "Tiles: last, first, snail or a board", settings.goal);
  flags.text("--output", "FILE", "Save to this file", settings.output);
  flags.heading("Counterexamples");
  flags.toggle("--counterexample", "Find a small instance on which the method below is not optimal",
               settings.counterexample);
  flags.value("--attempts", "N", "Instances to try (default 2000)", settings.attempts,
              parse_positive);
  flags.rules();
  flags.method();
  flags.switches();
  flags.limits();
}

void lesson_flags(FlagGroups& flags, Settings& settings) {
  flags.choice("NAME", lesson_names(), absl::StrJoin(lesson_names(), ", "), settings.topic);
  flags.heading("Output");
  flags.toggle("--instance", "Print only the lesson's puzzle, to work on it yourself",
               settings.instance_only);
  flags.page();
}

void pdb_build_flags(FlagGroups& flags, Settings& settings) {
  flags.text("PARTITION", "PARTITION", "Such as 7-8 (default: the largest that auto would use)",
             settings.topic);
  flags.heading("Board");
  flags.value("--size", "RxC", "Rows and columns (default: the square that the sizes fill, or 4x4)",
              settings.size, parse_shape);
  flags.text("--goal", "X", "last, first, snail or a board (default last)", settings.goal);
  flags.heading("Limits");
  flags.value("--time-limit", "10s", "For the whole build", settings.time_limit, parse_duration);
  flags.resources();
  flags.format();
}

void list_flags(FlagGroups& flags, Settings& /*settings*/) { flags.format(); }

void completion_flags(FlagGroups& flags, Settings& settings) {
  flags.choice("SHELL", {"bash", "zsh", "fish"}, "bash, zsh or fish", settings.topic).is_required =
      true;
}

std::vector<CommandForm> command_forms(Settings& settings) {
  const auto from = [&](void (*add)(FlagGroups&, Settings&)) {
    FlagGroups flags(settings);
    add(flags, settings);
    return std::move(flags.flags);
  };
  return {
      {"solve",
       "Solve each instance in each file",
       solve_command,
       {"board.txt --heuristic manhattan --weight 2"},
       from(solve_flags)},
      {"compare",
       "The same instances under several heuristics",
       compare_command,
       {"boards.txt --heuristic misplaced --heuristic manhattan"},
       from(compare_flags)},
      {"sweep",
       "Cost and effort as the weight grows, and where optimality breaks",
       sweep_command,
       {"maze.txt --html sweep.html"},
       from(sweep_flags)},
      {"audit",
       "Is this heuristic admissible? Consistent? If not, a witness",
       audit_command,
       {"board.txt --heuristic-command my_h.py"},
       from(audit_flags)},
      {"explain",
       "Why a run missed the optimal path",
       explain_command,
       {"route.dot --weight 2"},
       from(explain_flags)},
      {"grade",
       "Audit and compare every heuristic in a folder",
       grade_command,
       {"board.txt --submissions homework --require consistent"},
       from(grade_flags)},
      {"verify",
       "Replay a solution, or those that a .sok file holds",
       verify_command,
       {"board.txt --solution UULDR"},
       from(verify_flags)},
      {"generate",
       "Seeded instances, and counterexamples",
       generate_command,
       {"terrain --counterexample --weight 2"},
       from(generate_flags)},
      {"lesson",
       "Short guided demonstrations",
       lesson_command,
       {"admissibility"},
       from(lesson_flags)},
      {"pdb",
       "Manage the cache of tile tables",
       nullptr,
       {"build 7-8"},
       {},
       {{"build",
         "Build and save the tables of a partition",
         pdb_build_command,
         {"6-6-6-6"},
         from(pdb_build_flags)},
        {"list",
         "Check and list the saved tables",
         pdb_list_command,
         {"--format csv"},
         from(list_flags)},
        {"clear", "Remove the saved tables, and nothing else", pdb_clear_command}}},
      {"list",
       "Puzzles, heuristics and algorithms, with what each guarantees",
       list_command,
       {"--format csv"},
       from(list_flags)},
      {"completion",
       "Print a script that completes these commands in a shell",
       completion_command,
       {"bash"},
       from(completion_flags)},
      {"manpage", "Print the man page", manpage_command, {"| man -l -"}},
  };
}

}  // namespace

CommandForm program_form(Settings& settings) {
  CommandForm program{
      .name = "lodestar",
      .summary = "Solves state-space puzzles, and says what is proved about each answer.",
      .examples = {"solve maze.txt", "solve boards.txt --goal first --select 1-10 --format csv",
                   "solve levels.xsb --metric moves --time-limit 10s",
                   "compare maze.txt --heuristic zero --heuristic manhattan --show",
                   "audit board.txt --heuristic manhattan+misplaced", "lesson"},
      .actions = command_forms(settings)};
  if (settings.own != nullptr) settings.own->adapt(program);
  return program;
}

}  // namespace lodestar::cli::detail
