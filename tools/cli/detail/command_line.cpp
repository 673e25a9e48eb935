
#include <CLI/CLI.hpp>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/host/machine.hpp>

namespace lodestar::cli::detail {
namespace {

std::string examples_text(const CommandForm& form, const std::string& call) {
  std::string text = form.examples.empty() ? "" : "Examples:";
  for (const std::string& example : form.examples)
    absl::StrAppend(&text, "\n  ", call, " ", example);
  return text;
}

void add_flag(CLI::App& command, const Option& flag, Arguments& arguments) {
  const auto store = [&flag, &arguments](const Rows& texts) {
    for (const std::string& text : texts) {
      const absl::Status status = flag.check(text);
      if (!status.ok()) throw CLI::ValidationError(flag.name, std::string(status.message()));
      arguments.add(flag.name, text);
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
                  const std::string& prefix, Arguments& arguments, const CommandForm*& chosen) {
  for (const CommandForm& form : forms) {
    CLI::App& command = *parent.add_subcommand(form.name, form.summary);
    const std::string call = prefix + " " + form.name;
    if (form.run != nullptr) command.callback([&chosen, &form] { chosen = &form; });
    command.footer(examples_text(form, call));
    for (const Option& flag : form.flags) add_flag(command, flag, arguments);
    add_commands(command, form.actions, call, arguments, chosen);
  }
}

/// The last command or action that the arguments name.
const CLI::App& innermost(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands()[0]);
}

Rows names_under(const CLI::App& app) {
  Rows names;
  for (const CLI::App* command : app.get_subcommands(nullptr)) names.push_back(command->get_name());
  return names;
}

/// Names the first argument that is neither a command nor one of that command's flags.
absl::Status unknown_argument(const CLI::App& app) {
  Rows names = names_under(innermost(app));
  if (&innermost(app) == &app && app.remaining().front().find_first_of("./") != std::string::npos) {
    return absl::InvalidArgumentError(absl::StrCat("a command comes before the file, as in `",
                                                   app.get_name(), " solve FILE`; see --help"));
  }
  if (!names.empty()) return unknown_name("command", app.remaining(true).front(), names);
  for (const CLI::Option* option : innermost(app).get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  for (const std::string& argument : app.remaining(true)) {
    if (!absl::StartsWith(argument, "-")) continue;
    const std::string flag = argument.substr(0, argument.find('='));
    Rows takers;
    for (const CLI::App* command : app.get_subcommands(nullptr)) {
      if (command->get_option_no_throw(flag) != nullptr) takers.push_back(command->get_name());
    }
    if (takers.empty()) return unknown_name("flag", flag, names);
    return absl::InvalidArgumentError(absl::StrCat(innermost(app).get_name(), " takes no ", flag,
                                                   "; it is for ", listed(takers)));
  }
  return absl::InvalidArgumentError("there are too many arguments; see --help");
}

std::string command_text_of(const CLI::App& command) {
  const OptionList left_out = presentation_flags();
  std::map<std::string, std::string> arguments;  // By flag. The files have none.
  for (const CLI::Option* option : command.get_options()) {
    const std::string flag = option->nonpositional() ? " " + option->get_name() : "";
    if (has_option(left_out, option->get_name())) continue;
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

absl::StatusOr<Invocation> parse_command_line(const Program& program, const Rows& words) {
  Arguments arguments;
  const CommandForm* chosen = nullptr;
  CLI::App app(program.summary, program.name);
  app.footer(absl::StrCat(examples_text(program, program.name), "\n\nExit codes: ", kExitCodes));
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "lodestar " LODESTAR_VERSION);
  app.require_subcommand(0, 1);
  add_commands(app, program.actions, program.name, arguments, chosen);
  std::vector backward(words.rbegin(), words.rend());
  if (!words.empty() && words[0] == "help") backward.back() = "--help";
  try {
    app.parse(backward);
  } catch (const CLI::CallForHelp&) {
    return Invocation{.help = app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Invocation{.help = absl::StrCat(version.what(), "\n")};
  } catch (const CLI::ExtrasError&) {
    return unknown_argument(app);
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(error.what());
  }
  if (chosen == nullptr && &innermost(app) != &app) {
    return absl::InvalidArgumentError(
        absl::StrCat(innermost(app).get_name(),
                     " needs one of: ", absl::StrJoin(names_under(innermost(app)), ", ")));
  }
  if (chosen == nullptr) {
    return absl::InvalidArgumentError("give a command, such as `" + program.name + " " +
                                      program.examples[0] + "`; see --help");
  }
  const auto heuristic = std::ranges::find(chosen->flags, kHeuristic.name, &Option::name);
  if (arguments.has(kHeuristicCommand) && !arguments.has(kHeuristic) && !heuristic->repeats)
    arguments.add(kHeuristic.name, kExternal.name);
  if (absl::Status status = check_together(arguments, chosen->flags); !status.ok()) return status;

  Budget budget = budget_of(arguments);
  const std::size_t memory = available_memory();
  // Past what the machine or container has, the kernel would end the run with no record.
  budget.memory_limit = std::min(arguments.get(kMemoryLimit).value_or(memory / 2), memory / 8 * 7);
  const bool is_serial = program.own != nullptr && !program.own->is_thread_safe;
  const std::optional<std::uint64_t> threads = is_serial ? 1 : arguments.get(kThreads);
  return Invocation{chosen->run, "",     std::move(arguments), command_text_of(innermost(app)),
                    budget,      threads};
}

}  // namespace lodestar::cli::detail
