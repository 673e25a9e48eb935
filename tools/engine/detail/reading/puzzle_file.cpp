#include <algorithm>
#include <chrono>
#include <ranges>

#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/puzzle_file.hpp>
#include <lodestar/engine/detail/reading/recognition.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::engine::detail {
namespace {

using lodestar::detail::watched;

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

/// The grace lets a small file be read under any limit, so that its record says what it holds.
Limits reading_limits(const Reading& reading, Clock::time_point started) {
  constexpr auto kGrace = std::chrono::milliseconds(40);
  Limits limits{.memory_bytes = reading.budget.memory_limit, .cancel = reading.host.cancel};
  if (const auto time = reading.budget.time_limit;
      time && *time < limits.deadline - started - kGrace)
    limits.deadline = started + *time + kGrace;
  return limits;
}

/// How many instances the file has is unknown, so one stands for them all.
absl::StatusOr<SharedFile> unread_file(std::shared_ptr<const Reading> reading,
                                       const std::string& name, const absl::Status& status) {
  static const PuzzleKind kUnread{};
  const std::optional<Limit> limit = limit_of(status);
  if (!limit) return status;
  lodestar::detail::release_freed_memory();
  return std::make_shared<const PuzzleFile>(
      PuzzleFile{.reading = std::move(reading),
                 .source = std::make_unique<Source>(name, ""),
                 .kind = &kUnread,
                 .listings = {{"", [status] { return Opened(status); }}},
                 .selected = {0},
                 .notes = {absl::StrCat(name, ": ", status.message(), " while reading the file")},
                 .stopped_by = limit});
}

/// A note that every instance has is on the file, and so is said once.
void gather_notes(PuzzleFile& file) {
  const Reading& reading = *file.reading;
  Rows shared = file.listings.size() > 1 ? file.listings[0].notes : Rows();
  for (const Listing& listing : file.listings) {
    std::erase_if(shared, [&](const std::string& note) {
      return std::ranges::count(listing.notes, note) == 0;
    });
  }
  for (Listing& listing : file.listings) {
    for (const std::string& note : shared) std::erase(listing.notes, note);
  }
  if (auto note = other_reading(*file.source, *file.kind, reading.kinds, reading.options))
    shared.push_back(*std::move(note));
  for (const std::string& note : shared)
    file.notes.push_back(absl::StrCat(file.source->name(), ": ", note));
}

absl::Status list_instances(PuzzleFile& file, Clock::time_point started) {
  const Reading& reading = *file.reading;
  const auto about_file = [&](const absl::Status& status) {
    return absl::InvalidArgumentError(absl::StrCat(file.source->name(), ": ", status.message()));
  };
  // It looks at the head alone, and is not timed, as the file may be a collection.
  const absl::StatusOr<const PuzzleKind*> kind =
      watched({}, [&] { return recognise(*file.source, reading.kinds, reading.options); });
  if (!kind.ok()) return kind.status();
  file.kind = *kind;
  if (const absl::Status status = check_names(**kind, variations_of(reading.options), reading.host);
      !status.ok())
    return about_file(status);
  Listings listings = watched(reading_limits(reading, started),
                              [&] { return file.kind->read(*file.source, reading); });
  const auto explain = [&source = *file.source, &kind = *file.kind,
                        &reading](const absl::Status& status) {
    return explained(status, source, kind, reading.kinds, reading.options);
  };
  if (!listings.ok()) return explain(listings.status());
  file.listings = *std::move(listings);
  if (!file.listings.empty()) {
    // Once is enough to say what the file seems to be.
    file.listings[0].open = [open = std::move(file.listings[0].open), explain]() -> Opened {
      Opened opened = open();
      if (!opened.ok()) return explain(opened.status());
      return opened;
    };
    gather_notes(file);
  }
  auto selected =
      select(reading.options.get(kSelect).value_or(std::vector<Range>()), file.listings.size());
  if (!selected.ok()) return about_file(selected.status());
  file.selected = *std::move(selected);
  if (file.listings.size() == 1) file.set_up_time = Clock::now() - started;
  return absl::OkStatus();
}

void note_ignored_options(PuzzleFile& file) {
  const Reading& reading = *file.reading;
  for (const Option& option : puzzle_options(reading.kinds)) {
    if (!reading.options.has(option.name) || has_option(file.kind->options, option.name)) continue;
    file.notes.push_back(absl::StrCat(file.source->name(), ": ignoring ", option.name,
                                      ", which does not apply to ", file.kind->name));
  }
}

}  // namespace

absl::StatusOr<SharedFile> read_source(std::shared_ptr<const Reading> reading, Source source,
                                       Clock::time_point started) {
  const std::string name = source.name();
  auto file = std::make_shared<PuzzleFile>(
      PuzzleFile{reading, std::make_unique<const Source>(std::move(source))});
  if (const absl::Status status = list_instances(*file, started); !status.ok()) {
    file = nullptr;
    return unread_file(std::move(reading), name, status);
  }
  note_ignored_options(*file);
  return file;
}

absl::StatusOr<SharedFile> read_file(const std::shared_ptr<const Reading>& reading,
                                     const std::string& name) {
  const Clock::time_point started = Clock::now();
  absl::StatusOr<Source> source =
      watched(reading_limits(*reading, started), [&] { return reading->load(name); });
  if (!source.ok()) return unread_file(reading, name, source.status());
  // Waiting for a pipe or the keyboard is not the solver's time.
  return read_source(reading, *std::move(source), reading->has_file(name) ? started : Clock::now());
}

absl::StatusOr<SharedFile> start_file(std::shared_ptr<const Reading> reading) {
  const PuzzleKind& kind = reading->kinds[0];
  if (const absl::Status status = check_names(kind, variations_of(reading->options), reading->host);
      !status.ok())
    return absl::InvalidArgumentError(absl::StrCat("start: ", status.message()));
  const auto open = [&kind, reading] { return kind.open_start(*reading); };
  return std::make_shared<const PuzzleFile>(PuzzleFile{
      std::move(reading), std::make_unique<Source>("start", ""), &kind, {{"", open}}, {0}});
}

absl::StatusOr<OpenedText> open_text(const std::string& puzzle, std::string text, Reading reading) {
  reading.options.add(kPuzzle.name, puzzle);
  absl::StatusOr<SharedFile> file = read_source(std::make_shared<const Reading>(std::move(reading)),
                                                Source("generated", std::move(text)));
  if (!file.ok()) return file.status();
  Opened opened = (*file)->listings.at(0).open();
  if (!opened.ok()) return opened.status();
  return OpenedText{*std::move(file), *std::move(opened)};
}

}  // namespace lodestar::engine::detail
