#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/fields.hpp>
#include <lodestar/cli/detail/registry.hpp>

namespace lodestar::cli::detail {

void list_command(const Settings& settings, Console& console) {
  RecordWriter writer(settings.format, console);
  const bool for_people = settings.format == Format::text;
  const auto list = [&](absl::string_view puzzle, const std::string& kind,
                        const std::vector<Named>& entries) {
    if (for_people && !entries.empty()) console.print(absl::StrCat("  ", kind, "s\n"));
    for (const Named& entry : entries) {
      const std::string name = entry.form();
      if (for_people) {
        console.print(
            absl::StrFormat("    %-17s%s\n%21s[%s]\n", name, entry.summary, "", entry.guarantee));
      } else {
        writer.write({{{"puzzle", puzzle.empty() ? Field::Value() : std::string(puzzle)},
                       {"kind", kind},
                       {"name", name},
                       {"guarantee", std::string(entry.guarantee)},
                       {"summary", std::string(entry.summary)}}});
      }
    }
  };

  if (for_people) console.print("every puzzle\n");
  list("", "algorithm", common_algorithms());
  list("", "heuristic", common_heuristics());
  for (const PuzzleKind& kind : kinds_of(settings)) {
    if (for_people) console.print(absl::StrCat("\n", kind.name, ": ", kind.summary, "\n"));
    list(kind.name, "algorithm", kind.algorithms);
    list(kind.name, "heuristic", kind.heuristics);
  }
  if (for_people) {
    console.print(
        "\nAn algorithm's guarantee needs an admissible heuristic: one that never overestimates.\n"
        "A consistent heuristic is admissible, and keeps the guarantee under --no-reopen too.\n");
  }
}

}  // namespace lodestar::cli::detail
