#include <iostream>
#include <utility>

#include <absl/strings/str_split.h>

#include <lodestar/cli/cli.hpp>
#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/own/own_program.hpp>
#include <lodestar/cli/detail/run_command.hpp>

namespace lodestar::cli {
namespace detail {
namespace {

int run_program(const OwnProgram* own, const std::vector<std::string>& arguments, Console console) {
  absl::StatusOr<Invocation> invocation = parse_command_line(arguments, own);
  if (!invocation.ok()) {
    const std::string message = console.sign(invocation.status().message());
    for (const absl::string_view line : absl::StrSplit(message, '\n'))
      console.complain(Exit::bad_input, line);
  } else if (invocation->command == nullptr) {
    console.print(invocation->help);
  } else {
    run_command(invocation->command, std::move(invocation->settings), console);
  }
  return console.exit_code();
}

}  // namespace

int run_own(const ErasedPuzzle& puzzle, const std::vector<std::string>& arguments,
            std::ostream& out, std::ostream& err) {
  const OwnProgram own(puzzle);
  const absl::Status status = own.check();
  if (status.ok()) return run_program(&own, arguments, {out, err, puzzle.name});
  Console console(out, err);
  console.complain(Exit::failure, console.sign(status.message()));
  return console.exit_code();
}

int run_own(const ErasedPuzzle& puzzle, int argc, char** argv) {
  set_program_signals();
  return run_own(puzzle, {argv + 1, argv + argc}, std::cout, std::cerr);
}

}  // namespace detail

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  return detail::run_program(nullptr, arguments, {out, err});
}

}  // namespace lodestar::cli
