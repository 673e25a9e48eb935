
#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/grade_flags.hpp>
#include <lodestar/cli/detail/program.hpp>
#include <lodestar/cli/detail/solutions_file.hpp>
#include <lodestar/engine/analyses/generate.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/quiz/quiz.hpp>
#include <lodestar/present/lessons/lessons.hpp>

namespace lodestar::cli::detail {
namespace {

/// The engine's options, with the host's for a heuristic and for threads beside their kin.
OptionList with_host_flags(OptionList options) {
  const auto insert_after = [&](const char* name, const OptionList& more) {
    const auto place = std::ranges::find(options, name, &Option::name);
    if (place != options.end()) options.insert(place + 1, more.begin(), more.end());
  };
  insert_after(kHeuristic.name, {kHeuristicCommand, kCommandTimeout});
  insert_after(kMemoryLimit.name, {kThreads});
  return options;
}

std::vector<CommandForm> table_commands() {
  return {{"build",
           "Build and save the tables of a partition",
           pdb_build_command,
           {"6-6-6-6"},
           {kPartition, kTableSize, kTableGoal, with_help(kTimeLimit, "For the whole build"),
            kMemoryLimit, kThreads, kFormat, kOutput}},
          {"list",
           "Check and list the saved tables",
           pdb_list_command,
           {"--format csv"},
           {kFormat, kOutput}},
          {"clear", "Remove the saved tables, and nothing else", pdb_clear_command}};
}

std::vector<CommandForm> commands_for(Kinds kinds) {
  const auto on_files = [](const OptionList& options, const OptionList& output,
                           const Option& format = kFormat) {
    return OptionList{required(repeated(kFiles))} + with_host_flags(options) +
           OptionList{format, kOutput} + output;
  };
  const OptionList page = {under(kOutputHeading, kHtml), under(kOutputHeading, kMaxEvents)};
  const auto figures = [&](const char* command) {
    OptionList flags = figure_flags(command);
    for (Option& flag : flags) flag.heading = kOutputHeading;
    return page + flags;
  };
  const Option side_by_side = under(kOutputHeading, with_help(kShow, "Draw the runs side by side"));
  const OptionList grading = {kSubmissions,
                              kSubmission,
                              kEntry,
                              kListFiles,
                              kRequire,
                              kPoints,
                              under(kSubmissionsHeading, kCommandTimeout),
                              kSubmissionMemory};
  const Option saving = under(kInstancesHeading, with_help(kOutput, "Save to this file"));
  return {
      {"solve",
       "Solve each instance in each file",
       solve_command,
       {"board.txt --heuristic manhattan --weight 2"},
       on_files(solve_options(kinds),
                OptionList{kJournal} + picture_flags() + figure_flags("solve"),
                with_help(kTableFormat,
                          "json is one object a line; markdown and latex are for --steps"))},
      {"compare",
       "The same instances under several heuristics, algorithms or switches",
       compare_command,
       {"boards.txt --heuristic misplaced --heuristic manhattan",
        "boards.txt --tie-break fifo --tie-break deep --vary no-reopen"},
       on_files(compare_options(kinds),
                OptionList{kGroupBy, kJournal, side_by_side} + figures("compare"), kTableFormat)},
      {"sweep",
       "Cost and effort as the weight grows, and where optimality breaks",
       sweep_command,
       {"maze.txt --html sweep.html"},
       on_files(sweep_options(kinds), OptionList{kJournal} + figures("sweep"))},
      {"audit",
       "Is this heuristic admissible? Consistent? If not, a counterexample",
       audit_command,
       {"board.txt --heuristic-command my_h.py"},
       on_files(audit_options(kinds), OptionList{kTable} + figures("audit"),
                with_help(kTableFormat,
                          "json is one object a line; markdown and latex are for --table"))},
      {"explain",
       "Why a run missed the optimal path",
       explain_command,
       {"route.dot --weight 2"},
       on_files(explain_options(kinds), figures("explain"))},
      {"grade",
       "Audit and compare every heuristic in a folder",
       grade_command,
       {"board.txt --submissions homework --points admissible=4,5000=3 --feedback pages",
        "board.txt --submission my_h.py --require consistent"},
       on_files(reading_options(kinds) + grading + limit_options() + OptionList{kMaxStates},
                {kFeedback, kGradescope})},
      {"verify",
       "Replay a solution, or those that a .sok file holds",
       verify_command,
       {"board.txt --solution UULDR"},
       OptionList{required(with_help(kFiles, "A puzzle file"))} + verify_options(kinds) +
           OptionList{kFormat, kOutput}},
      {"improve",
       "Shorten a Sokoban solution, or those that a .sok file holds",
       improve_command,
       {"solved.sok --metric moves,pushes --time-limit 10s --output shorter.sok",
        "level.xsb --solution rrdLuurD"},
       OptionList{required(with_help(kFiles, "A file of Sokoban levels"))} +
           with_host_flags(improve_options(kinds)) + OptionList{kFormat, kOutput, kInPlace}},
      {"generate",
       "Make random puzzles, or find a counterexample",
       generate_command,
       {"terrain --counterexample --weight 2"},
       with_host_flags(generate_options(kinds)) + OptionList{saving}},
      {"quiz",
       "Seeded exam questions, with an answer key",
       quiz_command,
       {"graph --count 5 --seed 7 --output exam.html",
        "graph --directed --point reopening --algorithm astar --algorithm dfs"},
       quiz_options() +
           OptionList{
               kQuizFormat,
               with_help(kOutput, "Save the questions, in the form that the extension names"),
               kKey}},
      {"lesson",
       "Short guided demonstrations",
       lesson_command,
       {"admissibility"},
       OptionList{one_of(kLesson, names_of(syllabus())), kInstanceOnly} + page},
      {"pdb", "Build, list or remove saved tables", nullptr, {"build 7-8"}, {}, table_commands()},
      {"list",
       "Puzzles, heuristics and algorithms, with what each guarantees",
       list_command,
       {"--format csv"},
       {kFormat, kOutput}},
      {"completion",
       "Print a script that completes these commands in a shell",
       completion_command,
       {"bash"},
       {required(kShell)}},
      {"manpage", "Print the man page", manpage_command, {"| man -l -"}},
  };
}

/// A journal could not tell that the user's rules have changed since it was written.
OptionList flags_left_out(const ErasedPuzzle& puzzle) {
  OptionList flags = {kJournal};
  if (!puzzle.parse) add_new(flags, {kFiles, kSelect});
  if (!puzzle.is_thread_safe) add_new(flags, {kThreads});
  if (!puzzle.can_print)
    add_new(flags, picture_flags() +
                       OptionList{kTable, kFigure, kAtStep, kHeuristicCommand, kCommandTimeout});
  return flags;
}

}  // namespace

Program lodestar_program() {
  return {
      {.name = "lodestar",
       .summary = "Solves state-space puzzles, and says what is proved about each answer.",
       .examples = {"solve maze.txt", "solve boards.txt --goal first --select 1-10 --format csv",
                    "solve levels.xsb --metric moves --time-limit 10s",
                    "compare maze.txt --heuristic zero --heuristic manhattan --show",
                    "audit board.txt --heuristic manhattan+misplaced", "lesson"},
       .actions = commands_for(puzzle_kinds())},
      puzzle_kinds()};
}

Program own_program(const ErasedPuzzle& puzzle, const PuzzleKind& kind) {
  const std::string file = puzzle.parse ? " FILE" : "";
  Program program{{.name = puzzle.name,
                   .summary = puzzle.summary.empty() ? "Solves a puzzle." : puzzle.summary,
                   .examples = {"solve" + file, "compare" + file, "audit" + file},
                   .actions = commands_for({&kind, 1})},
                  {&kind, 1},
                  &puzzle};
  std::erase_if(program.actions, [&](const CommandForm& command) {
    return !command.actions.empty() || command.run == grade_command ||
           command.run == improve_command || command.run == generate_command ||
           command.run == quiz_command || command.run == lesson_command ||
           (command.run == verify_command && !puzzle.parse);
  });
  const OptionList left_out = flags_left_out(puzzle);
  for (CommandForm& command : program.actions) {
    if (has_option(command.flags, kFiles.name)) {
      command.examples.clear();
      command.flags[0].is_required = !puzzle.start || command.run == verify_command;
    }
    if (command.run == verify_command) command.summary = "Replay a solution";
    std::erase_if(command.flags,
                  [&](const Option& flag) { return has_option(left_out, flag.name); });
  }
  return program;
}

}  // namespace lodestar::cli::detail
