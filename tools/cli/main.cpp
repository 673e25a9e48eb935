#include <csignal>
#include <cstdlib>
#include <iostream>

#include <lodestar/cli/cli.hpp>

int main(int argc, char** argv) {
  // A closed pipe or a file-size quota becomes a failed write, so that the run unwinds. Unlike
  // SIG_IGN, a handler is not passed on to child processes.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int) {});
  // Wherever there is a result to lose, an InterruptGuard takes these over.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { std::_Exit(130); });

  std::ios::sync_with_stdio(false);
  // All output is flushed. An abandoned parser may still be running, and must not meet the
  // destruction of static objects.
  std::_Exit(lodestar::cli::run({argv + 1, argv + argc}, std::cout, std::cerr));
}
