#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/cli.hpp>
#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/run_command.hpp>

namespace lodestar::cli {

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  detail::Console console(out, err);
  absl::StatusOr<detail::Invocation> invocation = detail::parse_command_line(arguments);
  if (!invocation.ok()) {
    const std::string message = absl::StrCat("lodestar: ", invocation.status().message());
    for (const absl::string_view line : absl::StrSplit(message, '\n'))
      console.complain(detail::Exit::bad_input, line);
  } else if (invocation->command == nullptr) {
    console.print(invocation->help);
  } else {
    detail::run_command(invocation->command, std::move(invocation->settings), console);
  }
  return console.exit_code();
}

}  // namespace lodestar::cli
