#pragma once

#include <lodestar/cli/detail/commands.hpp>

namespace lodestar::cli::detail {

/// Sets up the threads, the cache and the journal that the whole run shares, and runs the command.
void run_command(Command command, Settings settings, Console& console);

}  // namespace lodestar::cli::detail
