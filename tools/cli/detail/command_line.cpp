#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <CLI/CLI.hpp>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/grammar.hpp>
#include <lodestar/cli/detail/own/own_program.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {
namespace {

std::string examples_text(const CommandForm& form, const std::string& call) {
  std::string text = form.examples.empty() ? "" : "Examples:";
  for (const std::string& example : form.examples)
    absl::StrAppend(&text, "\n  ", call, " ", example);
  return text;
}

void add_flag(CLI::App& command, const Flag& flag) {
  const auto store = [flag](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const absl::Status status = flag.store(text);
      if (!status.ok()) throw CLI::ValidationError(flag.name, std::string(status.message()));
    }
    return true;
  };
  if (flag.form.empty()) {
    command.add_flag_callback(flag.name, [store] { store({""}); }, flag.help)->group(flag.heading);
    return;
  }
  CLI::Option* option = command.add_option(flag.name, store, flag.help)
                            ->type_name(flag.form)
                            ->required(flag.is_required);
  if (flag.repeats) option->take_all();
  if (option->nonpositional()) {
    option->group(flag.heading);
  } else {
    option->type_name("")->expected(1, flag.repeats ? -1 : 1)->allow_extra_args(flag.repeats);
  }
}

void add_commands(CLI::App& parent, const std::vector<CommandForm>& forms,
                  const std::string& prefix, Invocation& invocation) {
  for (const CommandForm& form : forms) {
    CLI::App& command = *parent.add_subcommand(form.name, form.summary);
    const std::string call = prefix + " " + form.name;
    if (form.run != nullptr)
      command.callback([&invocation, run = form.run] { invocation.command = run; });
    command.footer(examples_text(form, call));
    for (const Flag& flag : form.flags) add_flag(command, flag);
    add_commands(command, form.actions, call, invocation);
  }
}

/// The last command or action that the arguments name.
const CLI::App& innermost(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands()[0]);
}

std::vector<std::string> names_under(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands(nullptr)) names.push_back(command->get_name());
  return names;
}

/// Names the first argument that is neither a command nor one of that command's flags.
absl::Status name_the_stranger(const CLI::App& app) {
  std::vector<std::string> names = names_under(innermost(app));
  if (!names.empty()) return unknown_name("command", app.remaining(true).front(), names);
  for (const CLI::Option* option : innermost(app).get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  for (const std::string& argument : app.remaining(true)) {
    if (absl::StartsWith(argument, "-")) {
      return unknown_name("flag", argument.substr(0, argument.find('=')), names);
    }
  }
  return absl::InvalidArgumentError("there are too many arguments; see --help");
}

std::string command_text_of(const CLI::App& command) {
  constexpr std::array kLeaveRecordsAlone = {"--threads", "--journal", "--format", "--output",
                                             "--show",    "--no-show", "--steps",  "--animate",
                                             "--trace",   "--dot",     "--html",   "--max-events"};
  std::map<std::string, std::string> arguments;  // By flag. The files have none.
  for (const CLI::Option* option : command.get_options()) {
    const std::string flag = option->nonpositional() ? " " + option->get_name() : "";
    if (std::ranges::count(kLeaveRecordsAlone, option->get_name()) > 0) continue;
    for (const std::string& value : option->results()) {
      const bool needs_quotes = value.find_first_of(" '") != std::string::npos;
      absl::StrAppend(&arguments[flag], flag);
      if (option->get_expected_min() == 0) continue;
      absl::StrAppend(
          &arguments[flag], " ",
          needs_quotes ? "'" + absl::StrReplaceAll(value, {{"'", "'\\''"}}) + "'" : value);
    }
  }
  std::string text = command.get_name();
  for (const auto& [flag, words] : arguments) text += words;
  return text;
}

}  // namespace

absl::StatusOr<Invocation> parse_command_line(const std::vector<std::string>& arguments,
                                              const OwnProgram* own) {
  Invocation invocation;
  invocation.settings.own = own;
  if (own != nullptr && !own->puzzle.is_thread_safe) invocation.settings.threads = 1;
  invocation.settings.memory_limit = available_memory() / 2;
  const CommandForm program = program_form(invocation.settings);
  CLI::App app(program.summary, program.name);
  app.footer(absl::StrCat(examples_text(program, program.name), "\n\nExit codes: ", kExitCodes));
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "lodestar " LODESTAR_VERSION);
  app.require_subcommand(0, 1);
  add_commands(app, program.actions, program.name, invocation);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return Invocation{.help = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Invocation{.help = absl::StrCat(version.what(), "\n")};
  } catch (const CLI::ExtrasError&) {
    return name_the_stranger(app);
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(error.what());
  }
  if (invocation.command == nullptr && &innermost(app) != &app) {
    return absl::InvalidArgumentError(
        absl::StrCat(innermost(app).get_name(),
                     " needs one of: ", absl::StrJoin(names_under(innermost(app)), ", ")));
  }
  if (invocation.command == nullptr) {
    return absl::InvalidArgumentError("give a command, such as `" + program.name + " " +
                                      program.examples[0] + "`; see --help");
  }
  for (const CLI::Option* option : innermost(app).get_options()) {
    if (option->count() > 0) invocation.settings.flags_given.push_back(option->get_name());
  }
  Settings& settings = invocation.settings;
  settings.command_text = command_text_of(innermost(app));
  // Past what the machine or container has, the kernel would end the run with no record.
  settings.memory_limit = std::min(settings.memory_limit, available_memory() / 8 * 7);
  if (!settings.heuristic_command.empty() && !settings.heuristic &&
      invocation.command != compare_command) {
    settings.heuristic = Expression{"command"};
  }
  if (absl::Status status = check_flags(settings); !status.ok()) return status;
  return invocation;
}

}  // namespace lodestar::cli::detail
