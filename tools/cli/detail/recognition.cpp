#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/recognition.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>
#include <lodestar/puzzles/grid/picture.hpp>

namespace lodestar::cli::detail {
namespace {

/// Documents and programs quote puzzles, and are not puzzles themselves.
constexpr std::array kQuotingExtensions = {".md",   ".rst", ".html", ".tex", ".log", ".py",
                                           ".c",    ".cc",  ".cpp",  ".h",   ".hpp", ".js",
                                           ".java", ".rs",  ".go",   ".sh",  ".svg", ".ipynb"};

/// As `--output` saves them. A user's puzzle has no other way to tell them from its own files.
bool holds_records(const Source& source) {
  return absl::StartsWith(source.text(), "file,index,title,puzzle,") ||
         absl::StartsWith(source.text(), R"({"file":)");
}

const PuzzleKind* kind_by_content(const Source& source, const Settings& settings) {
  if (settings.own != nullptr) return kinds_of(settings).data();
  // A picture's bytes could pass for anything.
  if (grid::looks_like_png(source)) return &kind_named("grid");
  const auto found = std::ranges::find_if(
      puzzle_kinds(), [&](const PuzzleKind& kind) { return kind.recognises(source, settings); });
  return found == puzzle_kinds().end() ? nullptr : &*found;
}

/// Its reader can then say what is wrong with the file.
const PuzzleKind* kind_by_flags(const Settings& settings) {
  if (settings.size) return &kind_named("tiles");
  if (settings.walls) return &kind_named("grid");
  if (settings.start)
    return &kind_named(absl::StrContains(*settings.start, ',') ? "grid" : "graph");
  return settings.directed ? &kind_named("graph") : nullptr;
}

/// Text has no NUL bytes. Pictures do, and so does XML that declares UTF-16.
bool is_unreadable_binary(const Source& source, const Settings& settings) {
  return absl::StrContains(source.text().substr(0, kBytesToRecognise), '\0') &&
         (settings.own != nullptr ||
          (!grid::looks_like_png(source) && source.extension() != ".slc"));
}

}  // namespace

absl::StatusOr<const PuzzleKind*> recognise(const Source& source, const Settings& settings) {
  if (absl::StripAsciiWhitespace(source.text()).empty()) {
    return source.error(1, "the file is empty");
  }
  if (is_unreadable_binary(source, settings)) {
    return source.error(1, "this is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
  }
  if (settings.puzzle) return &kind_named(*settings.puzzle);
  if (const PuzzleKind* kind = kind_by_content(source, settings)) return kind;
  if (const PuzzleKind* kind = kind_by_flags(settings)) return kind;
  return source.error(
      1, absl::StrCat("no puzzle was recognised; to learn what is wrong, name it with --puzzle ",
                      absl::StrJoin(puzzle_names(), "|")));
}

absl::StatusOr<std::vector<std::string>> files_under(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> paths;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder);
         entry != fs::end(entry) && !InterruptGuard::flag(); ++entry) {
      std::error_code broken_link;
      if (absl::StartsWith(entry->path().filename().string(), ".")) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory(broken_link)) {
        paths.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    return absl::InvalidArgumentError(
        absl::StrCat(folder, ": a folder cannot be listed: ", error.code().message()));
  }
  std::ranges::sort(paths);
  return paths;
}

bool holds_a_puzzle(const std::string& path, const Settings& settings) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return false;
  for (const auto* own : {&settings.output, &settings.journal_path}) {
    if (*own && std::filesystem::equivalent(path, **own, absent)) return false;
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) return true;  // It may be a puzzle, so the failure to read it is reported.
  std::string head(
      std::min<std::uintmax_t>(std::filesystem::file_size(path, absent), kBytesToRecognise), '\0');
  file.read(head.data(), std::ssize(head));
  const Source source(path, std::move(head));
  if (is_unreadable_binary(source, settings) || holds_records(source) ||
      std::ranges::count(kQuotingExtensions, source.extension()) > 0)
    return false;
  // Without a query of its own, a map is there for the scenarios beside it.
  if (!settings.start && grid::looks_like_map(source)) return false;
  const PuzzleKind* kind = kind_by_content(source, settings);
  return kind != nullptr && (!settings.puzzle || kind->name == *settings.puzzle);
}

}  // namespace lodestar::cli::detail
