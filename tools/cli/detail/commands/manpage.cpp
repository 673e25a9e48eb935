// The man page, from the program's commands and flags, and the registry.

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <lodestar/cli/detail/program.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>

namespace lodestar::cli::detail {
namespace {

/// One line of text. The empty escape keeps a leading dot or quote from starting a request.
std::string roff(absl::string_view text) {
  return absl::StrCat(
      "\\&",
      absl::StrReplaceAll(printable(text),
                          {{"\\", "\\e"}, {"-", "\\-"}, {"×", "\\(mu"}, {"`", "\\(ga"}}),
      "\n");
}

std::string roff_item(absl::string_view term, absl::string_view meaning) {
  return absl::StrCat(".TP\n.B\n", roff(term), roff(meaning));
}

std::string roff_examples(const CommandForm& command, const std::string& call) {
  std::string text;
  for (const std::string& example : command.examples)
    text += roff(absl::StrCat(call, " ", example));
  return text.empty() ? "" : ".PP\n.EX\n" + text + ".EE\n";
}

std::string roff_commands(const CommandForm& parent, const std::string& prefix) {
  std::string text;
  for (const CommandForm& command : parent.actions) {
    const std::string call = prefix + " " + command.name;
    absl::StrAppend(&text, ".SS\n", roff(call), roff(command.summary + "."),
                    roff_examples(command, call));
    for (const Option& flag : command.flags) {
      text += roff_item(flag.is_positional() ? flag.name + (flag.repeats ? "..." : "")
                                             : flag.name + " " + flag.form,
                        flag.help);
    }
    text += roff_commands(command, call);
  }
  return text;
}

/// Those of one puzzle, or for null those that every puzzle has.
std::string roff_names(Kinds kinds, const PuzzleKind* puzzle) {
  std::string text;
  for (const ListedName& entry : catalogue_of(kinds)) {
    if (entry.puzzle != puzzle) continue;
    text += roff_item(absl::StrCat("--", entry.kind, " ", entry.name),
                      absl::StrCat(entry.summary, " [", entry.guarantee, "]"));
  }
  return text;
}

}  // namespace

void manpage_command(const Context& context) {
  const Program& program = context.program;
  std::string text = absl::StrCat(
      ".TH ", absl::AsciiStrToUpper(program.name), " 1 \"\" \"Lodestar " LODESTAR_VERSION "\"\n",
      ".SH NAME\n", roff(program.name + " - " + program.summary), ".SH SYNOPSIS\n",
      roff(program.name + " COMMAND [ARGUMENT...]"), roff_examples(program, program.name),
      ".SH COMMANDS\n", roff_commands(program, program.name), ".SH ALGORITHMS AND HEURISTICS\n",
      roff("Each has its guarantee in brackets."), ".SS Every puzzle\n",
      roff_names(program.kinds, nullptr));
  for (const PuzzleKind& kind : program.kinds)
    absl::StrAppend(&text, ".SS\n", roff(kind.name), roff(kind.summary),
                    roff_names(program.kinds, &kind));
  absl::StrAppend(&text, ".SH EXIT STATUS\n", roff(absl::StrReplaceAll(kExitCodes, {{"\n", " "}})),
                  ".SH ENVIRONMENT\n", roff_item("NO_COLOR", "If it is set, there is no colour."));
  if (program.own == nullptr) {
    text += roff_item("LODESTAR_CACHE",
                      "Where tile tables are saved. The default is $XDG_CACHE_HOME/lodestar, or "
                      "else ~/.cache/lodestar.");
    absl::StrAppend(
        &text, ".SH SEE ALSO\n",
        roff("The full manual and sample puzzles are installed in share/doc/lodestar."));
  }
  context.console.print(text);
}

}  // namespace lodestar::cli::detail
