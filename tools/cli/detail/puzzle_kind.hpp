// What the command needs from a puzzle. Each puzzle's file in `kinds/` provides it.

#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/generator.hpp>
#include <lodestar/cli/detail/lab/lab.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/puzzles/replay.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {

enum class Sketch { nothing, solution, search };

/// One problem to solve.
class Instance {
 public:
  virtual ~Instance() = default;

  /// How it was read: "4×4 tiles, blank last".
  virtual std::string description() const = 0;

  /// An InvalidArgument or OutOfRange status makes the instance invalid, a limit's `status_of`
  /// makes a limit record, and any other is an internal failure. It fills in `trace`, if one is
  /// given and the method is one search.
  virtual absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits,
                                       Trace* trace) = 0;

  /// Why there is no solution, if that is plain without a search.
  virtual std::optional<std::string> obstacle() const { return std::nullopt; }
  /// What `solve` draws of it unasked.
  virtual Sketch sketch() const = 0;
  /// Whether each state is drawn as a board of its own.
  virtual bool has_boards() const { return false; }
  virtual const char* move_separator() const { return " "; }

  /// For the analyses and pictures. It must not outlive this instance or the settings.
  virtual OpenedLab lab(const Settings& settings, const Limits& limits) = 0;

  /// Splits a solution as a user types it into move labels.
  virtual absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const = 0;
  virtual Replay replay(std::span<const std::string> moves) const = 0;

  /// The lines of text output that show a valid solution.
  virtual std::vector<Detail> show(std::span<const std::string> moves) const = 0;

  /// Ticks in one of the user's units of cost.
  virtual Ticks cost_scale() const { return 1; }
};

using Opened = absl::StatusOr<std::unique_ptr<Instance>>;

/// An instance in the notation of a puzzle whose files can hold solutions too.
class Transcript {
 public:
  virtual ~Transcript() = default;

  /// Equal for equal instances, however their files write them.
  virtual std::string key() const = 0;
  /// Those that its file holds, as written.
  virtual std::span<const std::string> solutions() const = 0;
  /// Its part of a file, with `moves` as the first solution unless they are empty.
  virtual std::string with_solution(std::span<const std::string> moves) const = 0;
};

/// An instance of a file. It is set up only if it is selected, and may fail to be.
struct Listing {
  std::string title;
  std::function<Opened()> open;
  std::shared_ptr<const Transcript> transcript;  ///< Null for most puzzles.
};

/// Lists a reader's entries. `open(value)` makes the instance of each one that is valid.
template <typename T>
absl::StatusOr<std::vector<Listing>> listings_of(absl::StatusOr<std::vector<Entry<T>>> entries,
                                                 const auto& open) {
  if (!entries.ok()) return entries.status();
  std::vector<Listing> listings;
  for (Entry<T>& entry : *entries) {
    listings.push_back({std::move(entry.title), [value = std::move(entry.value), open]() -> Opened {
                          return value.ok() ? open(*value) : value.status();
                        }});
  }
  return listings;
}

/// The same for a file that is one instance, and invalid as a whole if that is.
template <typename T>
absl::StatusOr<std::vector<Listing>> only_listing(absl::StatusOr<T> value, const auto& open) {
  if (!value.ok()) return value.status();
  std::vector<Entry<T>> entries;
  entries.push_back({"", std::move(value)});
  return listings_of<T>(std::move(entries), open);
}

/// A name that `list` explains and "did you mean" can suggest.
struct Named {
  absl::string_view name;
  absl::string_view guarantee;
  absl::string_view summary;
  absl::string_view argument = "";  ///< What may follow in brackets, such as "K".

  std::string form() const {
    return argument.empty() ? std::string(name) : absl::StrCat(name, "(", argument, ")");
  }
};

struct PuzzleKind {
  absl::string_view name;
  absl::string_view summary;
  std::vector<Named> heuristics;         ///< Besides `zero`.
  std::vector<Named> algorithms;         ///< Besides those for every puzzle.
  std::vector<absl::string_view> flags;  ///< Which of the puzzle flags apply, such as "--goal".
  std::vector<Generator> generators;

  /// Whether the file is meant as this puzzle, be it valid or not.
  bool (*recognises)(const Source& source, const Settings& settings);
  /// Both arguments outlive the listings.
  absl::StatusOr<std::vector<Listing>> (*read)(const Source& source, const Settings& settings);
};

}  // namespace lodestar::cli::detail
