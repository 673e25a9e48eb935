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
  std::vector<std::string> choices;  ///< Values for a shell to offer.

  bool is_positional() const { return name[0] != '-'; }
  bool takes_path() const {
    return form == "FILE" || form == "PATH" || form == "DIR" || form == "COMMAND";
  }
};

struct CommandForm {
  std::string name;
  std::string summary;
  Command run;                        ///< Null if it has actions.
  std::vector<std::string> examples;  ///< What follows its name.
  std::vector<Flag> flags;
  std::vector<CommandForm> actions;
};

inline constexpr const char* kExitCodes =
    "0 success, 1 failure, 2 bad input, 3 unsolvable, 4 stopped by a limit,\n"
    "5 a heuristic or solution is refuted, 130 interrupted.";

/// The program, with its commands as actions. The flags store their values in `settings`.
CommandForm program_form(Settings& settings);

}  // namespace lodestar::cli::detail
