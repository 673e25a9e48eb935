#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/heuristics/detail/memo.hpp>

namespace lodestar::engine::detail {

/// A file that has been recognised and read.
struct PuzzleFile {
  std::shared_ptr<const Reading> reading;
  std::unique_ptr<const Source> source;
  const PuzzleKind* kind = nullptr;
  std::vector<Listing> listings;
  std::vector<std::size_t> selected;  ///< Indices into `listings`, rising.
  Clock::duration set_up_time{};      ///< The reading, if it was all for one instance.
  Rows notes;                         ///< On the whole file. Each starts with its name.
  /// If this stopped the reading, the file has one listing, which opens as that limit.
  std::optional<Limit> stopped_by;
  /// The same text as read under other switches of its puzzle, for `compare`.
  using Rereadings = lodestar::detail::Memo<std::string, std::shared_ptr<const PuzzleFile>>;
  std::unique_ptr<Rereadings> rereadings = std::make_unique<Rereadings>();

  Identity identity(std::size_t listing) const {
    Identity identity{source->name(),          listing + 1, listings.size(),
                      listings[listing].title, kind->name,  notes};
    for (const std::string& note : listings[listing].notes) identity.notes.push_back(note);
    return identity;
  }
};

using SharedFile = std::shared_ptr<const PuzzleFile>;

/// An error names the file.
absl::StatusOr<SharedFile> read_source(std::shared_ptr<const Reading> reading, Source source,
                                       Clock::time_point started = Clock::now());
/// The same for a file of the host's.
absl::StatusOr<SharedFile> read_file(const std::shared_ptr<const Reading>& reading,
                                     const std::string& name);
/// The instance of a puzzle that has an `open_start`.
absl::StatusOr<SharedFile> start_file(std::shared_ptr<const Reading> reading);

/// An instance that the program has written itself, read as a user's file would be.
struct OpenedText {
  SharedFile file;
  std::unique_ptr<Problem> problem;
};
absl::StatusOr<OpenedText> open_text(const std::string& puzzle, std::string text, Reading reading);

}  // namespace lodestar::engine::detail
