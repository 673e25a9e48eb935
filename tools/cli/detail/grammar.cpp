#include <lodestar/cli/detail/flag_list.hpp>
#include <lodestar/cli/detail/flag_values.hpp>
#include <lodestar/cli/detail/grammar.hpp>
#include <lodestar/cli/detail/lab/oracle.hpp>
#include <lodestar/cli/detail/lessons/lessons.hpp>
#include <lodestar/cli/detail/registry.hpp>

namespace lodestar::cli::detail {
namespace {

/// The groups of flags that commands share.
class Flags : public FlagList {
 public:
  explicit Flags(Settings& settings) : settings_(settings) {}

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
    value("--heuristic", "EXPR", "A name from `lodestar list`, max(a,b), a+b or 1.5*a", target,
          parse_heuristic);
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
    choice("--algorithm", algorithm_names(), absl::StrJoin(algorithm_names(), ", "), algorithms);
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

void solve_flags(Flags& flags, Settings& settings) {
  flags.files();
  flags.method();
  flags.toggle("--optimal", "Accept only a proved optimum", settings.optimal);
  flags.toggle("--fast", "Any solution, soon", settings.fast);
  flags.switches();
  flags.limits();
  flags.format();
  flags.text("--output", "FILE",
             "Save the results; a .sok file gets Sokoban levels with their solutions",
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

void compare_flags(Flags& flags, Settings& settings) {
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

void sweep_flags(Flags& flags, Settings& settings) {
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

void audit_flags(Flags& flags, Settings& settings) {
  flags.files();
  flags.heuristic(settings.heuristic);
  flags.limits();
  flags.max_states();
  flags.format();
  flags.page();
}

void explain_flags(Flags& flags, Settings& /*settings*/) {
  flags.files();
  flags.method();
  flags.switches();
  flags.limits();
  flags.format();
  flags.page();
}

void grade_flags(Flags& flags, Settings& settings) {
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

void verify_flags(Flags& flags, Settings& settings) {
  flags.files();
  flags.flags[0].help = "A puzzle file";
  flags.flags[0].repeats = false;
  flags.heading("Solution");
  flags.text("--solution", "MOVES", "The moves", settings.solution);
  flags.text("--solution-file", "PATH", "A file that holds the moves", settings.solution_file);
  flags.format();
}

void generate_flags(Flags& flags, Settings& settings) {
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

void lesson_flags(Flags& flags, Settings& settings) {
  flags.choice("NAME", lesson_names(), absl::StrJoin(lesson_names(), ", "), settings.topic);
  flags.heading("Output");
  flags.toggle("--instance", "Print only the lesson's puzzle, to work on it yourself",
               settings.instance_only);
  flags.page();
}

void pdb_build_flags(Flags& flags, Settings& settings) {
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

void list_flags(Flags& flags, Settings& /*settings*/) { flags.format(); }

}  // namespace

std::vector<CommandForm> command_forms(Settings& settings) {
  const auto from = [&](void (*add)(Flags&, Settings&)) {
    Flags flags(settings);
    add(flags, settings);
    return std::move(flags.flags);
  };
  return {
      {"solve", "Solve each instance in each file", solve_command,
       "board.txt --heuristic manhattan --weight 2", from(solve_flags)},
      {"compare", "The same instances under several heuristics", compare_command,
       "boards.txt --heuristic misplaced --heuristic manhattan", from(compare_flags)},
      {"sweep", "Cost and effort as the weight grows, and where optimality breaks", sweep_command,
       "maze.txt --html sweep.html", from(sweep_flags)},
      {"audit", "Is this heuristic admissible? Consistent? If not, a witness", audit_command,
       "board.txt --heuristic-command my_h.py", from(audit_flags)},
      {"explain", "Why a run missed the optimal path", explain_command, "route.dot --weight 2",
       from(explain_flags)},
      {"grade", "Audit and compare every heuristic in a folder", grade_command,
       "board.txt --submissions homework --require consistent", from(grade_flags)},
      {"verify", "Replay a solution, or those that a .sok file holds", verify_command,
       "board.txt --solution UULDR", from(verify_flags)},
      {"generate", "Seeded instances, and counterexamples", generate_command,
       "terrain --counterexample --weight 2", from(generate_flags)},
      {"lesson", "Short guided demonstrations", lesson_command, "admissibility",
       from(lesson_flags)},
      {"pdb",
       "Manage the cache of tile tables",
       nullptr,
       "build 7-8",
       {},
       {{"build", "Build and save the tables of a partition", pdb_build_command, "6-6-6-6",
         from(pdb_build_flags)},
        {"list", "Check and list the saved tables", pdb_list_command, "--format csv",
         from(list_flags)},
        {"clear", "Remove the saved tables, and nothing else", pdb_clear_command}}},
      {"list", "Puzzles, heuristics and algorithms, with what each guarantees", list_command,
       "--format csv", from(list_flags)},
  };
}

}  // namespace lodestar::cli::detail
