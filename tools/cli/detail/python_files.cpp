#include <map>
#include <new>

#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/python_files.hpp>
#include <lodestar/cli/detail/python_source.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/options/heuristic_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/kinds/own/own.hpp>
#include <lodestar/host/files/disk.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr const char* kPython = "python";
/// No flag, but how the kind learns which files are its own.
constexpr const char* kPythonFiles = "python files";

bool is_to_be_run(const std::string& path, const Invocation& invocation) {
  if (!is_ordinary_file(path)) return false;
  if (invocation.arguments.has(kPuzzle)) return invocation.arguments.get(kPuzzle) == kPython;
  if (!is_python_name(path)) return false;
  const absl::StatusOr<Source> source = Source::load(path);
  return source.ok() && defines_a_problem(*source) && !reads_as_a_puzzle(*source, invocation);
}

/// The command's puzzles, and before them the problems of the files that have been run.
class PythonProgram {
 public:
  PythonProgram() {
    kinds_.insert(kinds_.end(), puzzle_kinds().begin(), puzzle_kinds().end());
    program_.kinds = kinds_;
    for (CommandForm& command : program_.actions) {
      if (!has_option(command.flags, kFiles.name)) continue;
      allow_any_heuristic(command.flags);
      *std::ranges::find(command.flags, kPuzzle.name, &Option::name) =
          one_of(kPuzzle, names_of(kinds_));
    }
  }
  PythonProgram(const PythonProgram&) = delete;
  PythonProgram& operator=(const PythonProgram&) = delete;

  const Program& program() const { return program_; }

  absl::Status run_files(Invocation& invocation, PythonRunner run_file) {
    Arguments& arguments = invocation.arguments;
    const Rows heuristics = heuristic_texts(arguments, solve_options(kinds_));
    for (const std::string& path : arguments.all(kFiles)) {
      if (puzzles_.contains(path) || !is_to_be_run(path, invocation)) continue;
      if (arguments.has(kJournal)) {
        return absl::InvalidArgumentError(
            path +
            ": a problem in Python has no --journal, which could not tell that its rules "
            "had changed");
      }
      const absl::StatusOr<ErasedPuzzle>& puzzle = puzzles_[path] = run_file(path, heuristics);
      arguments.add(kPythonFiles, path);
      invocation.threads = 1;
      add_heuristics(puzzle, heuristics);
    }
    return absl::OkStatus();
  }

 private:
  /// A file that has failed gets the names that were asked for, so that its own error is shown.
  void add_heuristics(const absl::StatusOr<ErasedPuzzle>& puzzle, const Rows& asked) {
    std::vector<HeuristicInfo>& known = kinds_[0].heuristics;
    if (puzzle.ok()) {
      for (HeuristicInfo& own : own_kind(*puzzle).heuristics) known.push_back(std::move(own));
      return;
    }
    for (const std::string& text : asked) {
      for (const Expression& call : parse_heuristic(text).value().names())
        known.push_back({call.name});
    }
  }

  Listings list(const Source& source, const Reading& reading) const {
    const auto found = puzzles_.find(source.name());
    if (found == puzzles_.end())
      return source.error(1, "Python code is run only from a named file");
    const absl::StatusOr<ErasedPuzzle>& puzzle = found->second;
    const auto open = [&puzzle, &reading]() -> Opened {
      return puzzle.ok() ? open_own_problem(puzzle->start, *puzzle, reading.host) : puzzle.status();
    };
    return std::vector<Listing>{{.open = open}};
  }

  static bool has_been_run(const Source& source, const Arguments& options) {
    return std::ranges::count(options.texts(kPythonFiles), source.name()) > 0;
  }

  static std::optional<std::string> doubt(const Source& source, const Arguments& options,
                                          bool has_worked) {
    if (!has_worked || has_been_run(source, options) || !defines_a_problem(source)) return {};
    return "this was read as data, and its code was not run; for that, give --puzzle python";
  }

  std::map<std::string, absl::StatusOr<ErasedPuzzle>> puzzles_;
  Program program_ = lodestar_program();
  std::vector<PuzzleKind> kinds_ = {{.name = kPython,
                                     .owns_binary = has_been_run,
                                     .resembles = doubt,
                                     .read = std::bind_front(&PythonProgram::list, this)}};
};

}  // namespace

absl::StatusOr<ErasedPuzzle> without_python(const std::string& /*path*/,
                                            const Rows& /*heuristics*/) {
  return absl::InvalidArgumentError(
      "a problem in Python needs the lodestar module, which python3 does not have; get it with "
      "`python3 -m pip install .` in Lodestar's source folder");
}

int run_with_python(const Rows& words, PythonRunner run_file, std::ostream& out,
                    std::ostream& err) try {
  const auto forces_python = [](const std::string& word) {
    return word == kPython || word == absl::StrCat(kPuzzle.name, "=", kPython);
  };
  const bool is_forced = std::ranges::any_of(words, forces_python);
  if (is_forced || std::ranges::any_of(words, is_python_name)) {
    PythonProgram python;
    absl::StatusOr<Invocation> invocation = parse_command_line(python.program(), words);
    const Rows files = invocation.ok() ? invocation->arguments.all(kFiles) : Rows();
    if (!invocation.ok() || std::ranges::any_of(files, is_python_name) ||
        (is_forced && !files.empty())) {
      const absl::Status status =
          invocation.ok() ? python.run_files(*invocation, run_file) : invocation.status();
      return run_invocation(python.program(), status.ok() ? invocation : status, out, err);
    }
  }
  const Program program = lodestar_program();
  return run_invocation(program, parse_command_line(program, words), out, err);
} catch (const std::bad_alloc&) {
  Console console(out, err);
  console.complain(Exit::limit, console.sign(status_of(Limit::memory).message()));
  return console.exit_code();
}

}  // namespace lodestar::cli::detail
