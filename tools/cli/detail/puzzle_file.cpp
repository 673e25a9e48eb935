#include <algorithm>
#include <new>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/puzzle_file.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {
namespace {

absl::StatusOr<const PuzzleKind*> recognise(const Source& source, const Settings& settings) {
  if (absl::StripAsciiWhitespace(source.text()).empty())
    return source.error(1, "the file is empty");
  if (absl::StrContains(source.text(), '\0')) {
    return source.error(1, "this is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
  }
  for (const PuzzleKind& kind : puzzle_kinds()) {
    if (settings.puzzle ? kind.name == *settings.puzzle : kind.recognises(source, settings)) {
      return &kind;
    }
  }
  return source.error(
      1, absl::StrCat("no puzzle was recognised; to learn what is wrong, name it with --puzzle ",
                      absl::StrJoin(puzzle_names(), "|")));
}

absl::StatusOr<std::vector<std::size_t>> select(const std::vector<Range>& ranges,
                                                std::size_t count) {
  std::vector<bool> wanted(count, ranges.empty());
  for (const Range range : ranges) {
    if (range.last > count) {
      return absl::InvalidArgumentError(absl::StrCat("--select asks for instance ", range.last,
                                                     ", but the file has ",
                                                     counted(count, "instance")));
    }
    for (std::size_t i = range.first; i <= range.last; ++i) wanted[i - 1] = true;
  }
  std::vector<std::size_t> selected;
  for (std::size_t i = 0; i < count; ++i) {
    if (wanted[i]) selected.push_back(i);
  }
  return selected;
}

absl::StatusOr<PuzzleFile> read(const std::string& path, const Settings& settings) {
  const auto about_file = [&](const absl::Status& status) {
    return absl::InvalidArgumentError(absl::StrCat(path, ": ", status.message()));
  };
  absl::StatusOr<Source> loaded = Source::load(path);
  if (!loaded.ok()) return loaded.status();
  auto source = std::make_unique<const Source>(*std::move(loaded));
  const absl::StatusOr<const PuzzleKind*> kind = recognise(*source, settings);
  if (!kind.ok()) return kind.status();
  if (absl::Status status = check_names(**kind, settings); !status.ok()) return about_file(status);
  absl::StatusOr<std::vector<Listing>> listings = (*kind)->read(*source, settings);
  if (!listings.ok()) return listings.status();
  absl::StatusOr<std::vector<std::size_t>> selected = select(settings.select, listings->size());
  if (!selected.ok()) return about_file(selected.status());
  return PuzzleFile{std::move(source), *kind, *std::move(listings), *std::move(selected)};
}

}  // namespace

std::string Identity::to_string() const {
  return absl::StrCat(file, count > 1 ? absl::StrCat(" #", index) : "",
                      title.empty() ? "" : absl::StrCat(" (", title, ")"));
}

std::string Identity::locate(const absl::Status& status) const {
  const bool located = absl::StartsWith(status.message(), file + ":");
  return absl::StrCat(located ? "" : to_string() + ": ", status.message());
}

std::vector<Field> Identity::fields() const {
  return {{"file", file},
          {"index", Literal{absl::StrCat(index)}},
          {"title", title.empty() ? Field::Value() : title},
          {"puzzle", puzzle.empty() ? Field::Value() : std::string(puzzle)}};
}

absl::StatusOr<PuzzleFile> open_puzzle_file(const std::string& path, const Settings& settings,
                                            Console& console) {
  absl::StatusOr<PuzzleFile> file;
  try {
    const AllocationCap cap(settings.memory_limit);
    file = read(path, settings);
  } catch (const std::bad_alloc&) {
    // How many instances it has is unknown, so one stands for them all.
    static const PuzzleKind kUnread{};
    console.say(absl::StrCat(path, ": the memory limit was reached while reading the file"));
    return PuzzleFile{std::make_unique<Source>(path, ""),
                      &kUnread,
                      {{"", [] { return Opened(status_of(Limit::memory)); }}},
                      {0}};
  }
  if (!file.ok()) return file;
  for (const std::string& flag : settings.flags_given) {
    const auto takes_it = [&](const PuzzleKind& kind) {
      return std::ranges::count(kind.flags, flag) > 0;
    };
    if (!takes_it(*file->kind) && std::ranges::any_of(puzzle_kinds(), takes_it)) {
      console.say(
          absl::StrCat(path, ": ignoring ", flag, ", which does not apply to ", file->kind->name));
    }
  }
  return file;
}

}  // namespace lodestar::cli::detail
