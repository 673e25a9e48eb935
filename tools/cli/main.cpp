#include <cstdlib>
#include <iostream>

#include <lodestar/cli/cli.hpp>
#include <lodestar/cli/detail/interrupt.hpp>

int main(int argc, char** argv) {
  lodestar::cli::detail::set_program_signals();
  std::ios::sync_with_stdio(false);
  // All output is flushed. An abandoned parser may still be running, and must not meet the
  // destruction of static objects.
  std::_Exit(lodestar::cli::run({argv + 1, argv + argc}, std::cout, std::cerr));
}
