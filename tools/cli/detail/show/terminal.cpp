#include <cstdlib>
#include <iostream>

#include <absl/strings/string_view.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <lodestar/cli/detail/show/terminal.hpp>

namespace lodestar::cli::detail {

Terminal terminal_of(const std::ostream& stream) {
  const auto variable = [](const char* name) {
    return absl::NullSafeStringView(std::getenv(name));
  };
  const int file = &stream == &std::cout   ? STDOUT_FILENO
                   : &stream == &std::cerr ? STDERR_FILENO
                                           : -1;
  if (isatty(file) == 0 || variable("TERM") == "dumb") return {};
  Terminal terminal{.is_live = true, .has_colour = variable("NO_COLOR").empty(), .width = 80};
  if (winsize size{}; ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    terminal.width = size.ws_col;
    terminal.height = size.ws_row;
  }
  return terminal;
}

}  // namespace lodestar::cli::detail
