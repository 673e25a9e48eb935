#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/fields.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// Which instance a record is about.
struct Identity {
  std::string file;
  std::size_t index;  ///< From 1.
  std::size_t count;  ///< Of instances in the file.
  std::string title;
  absl::string_view puzzle;

  /// "levels.xsb #3 (Title)"; the position is left out where there is only one.
  std::string to_string() const;
  /// A status's message, led by this name unless it already names the file.
  std::string locate(const absl::Status& status) const;
  std::vector<Field> fields() const;
};

/// A file that has been recognised and read.
struct PuzzleFile {
  std::unique_ptr<const Source> source;
  const PuzzleKind* kind;
  std::vector<Listing> listings;
  std::vector<std::size_t> selected;  ///< Indices into `listings`, rising.
  Clock::duration set_up_time{};      ///< The reading, if it was all for one instance.
  std::vector<std::string> notes;     ///< For the user, such as a flag that does not apply.
  /// If this stopped the reading, the file has one listing, which opens as that limit.
  std::optional<Limit> stopped_by;

  Identity identity(std::size_t listing) const {
    return {source->name(), listing + 1, listings.size(), listings[listing].title, kind->name};
  }
};

/// An error names the file. It is loaded unless its `text` is given.
absl::StatusOr<PuzzleFile> open_puzzle_file(const std::string& path, const Settings& settings,
                                            std::optional<std::string> text = std::nullopt);

}  // namespace lodestar::cli::detail
