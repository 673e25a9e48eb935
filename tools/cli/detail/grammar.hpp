// The commands and their flags, as data.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/settings.hpp>

namespace lodestar::cli::detail {

struct Flag {
  std::string name;  ///< With its dashes. Without, it is the command's positional argument.
  std::string form;  ///< Of its value. Empty if it takes none.
  std::string help;
  std::string heading;  ///< In the help.
  std::function<absl::Status(const std::string&)> store;
  bool repeats = false;
  bool is_required = false;
};

struct CommandForm {
  std::string name;
  std::string summary;
  Command run;  ///< Null if it has actions.
  std::string example;
  std::vector<Flag> flags;
  std::vector<CommandForm> actions;
};

/// The flags store their values in `settings`.
std::vector<CommandForm> command_forms(Settings& settings);

}  // namespace lodestar::cli::detail
