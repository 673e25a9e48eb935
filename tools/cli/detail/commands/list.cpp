#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/program.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>

namespace lodestar::cli::detail {
namespace {

std::string catalogue_text(Kinds kinds) {
  const std::vector<ListedName> entries = catalogue_of(kinds);
  std::size_t widest = 0;
  for (const ListedName& entry : entries) widest = std::max(widest, entry.name.size());
  const int column = static_cast<int>(widest) + 2;
  std::string text = "every puzzle\n";
  const auto add_entries = [&](const PuzzleKind* puzzle) {
    std::string section;
    for (const ListedName& entry : entries) {
      if (entry.puzzle != puzzle) continue;
      if (std::exchange(section, entry.kind) != entry.kind)
        absl::StrAppend(&text, "  ", section, "s\n");
      absl::StrAppendFormat(&text, "    %-*s%s\n    %*s[%s]\n", column, entry.name, entry.summary,
                            column, "", entry.guarantee);
    }
  };
  add_entries(nullptr);
  for (const PuzzleKind& kind : kinds) {
    absl::StrAppend(&text, "\n", kind.name, ": ", kind.summary, "\n");
    add_entries(&kind);
  }
  return text +
         "\nAn algorithm's guarantee needs an admissible heuristic: one that never overestimates.\n"
         "A consistent heuristic is admissible, and keeps the guarantee under --no-reopen too.\n";
}

}  // namespace

void list_command(const Context& context) {
  Report report("List", context);
  if (context.console.must_stop()) return;
  report.print(catalogue_text(context.program.kinds));
  for (const ListedName& entry : catalogue_of(context.program.kinds))
    report.write(fields_of(entry));
  report.finish();
}

}  // namespace lodestar::cli::detail
