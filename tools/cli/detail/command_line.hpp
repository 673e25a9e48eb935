#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/settings.hpp>

namespace lodestar::cli::detail {

struct Invocation {
  Command command = nullptr;  ///< Null when the user asked only for `help`.
  std::string help;
  Settings settings;
};

/// That of `lodestar`, unless it is a user's `own` program.
absl::StatusOr<Invocation> parse_command_line(const std::vector<std::string>& arguments,
                                              const OwnProgram* own = nullptr);

}  // namespace lodestar::cli::detail
