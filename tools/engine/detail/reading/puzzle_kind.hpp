// What the engine needs from a puzzle. Each folder under `kinds/` provides it.

#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/engine/detail/options/common_options.hpp>
#include <lodestar/engine/detail/reading/generator.hpp>
#include <lodestar/engine/detail/search/problem.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::engine::detail {

struct PuzzleKind;
/// In the order in which they may claim a file.
using Kinds = std::span<const PuzzleKind>;

/// How files are read. It outlives them.
struct Reading {
  Kinds kinds;
  Arguments options;
  Budget budget;  ///< It limits the reading, and tells `auto` what set-up will fit.
  Host host;

  absl::StatusOr<Source> load(const std::string& name) const;
  bool has_file(const std::string& name) const { return host.has_file && host.has_file(name); }
};

/// An instance in the notation of a puzzle whose files can hold solutions too.
class Transcript {
 public:
  virtual ~Transcript() = default;

  /// Equal for equal instances, however their files write them.
  virtual std::string key() const = 0;
  /// Those that its file holds, as written.
  virtual Rows solutions() const = 0;
  /// What these moves would cost if they were legal.
  virtual Ticks cost_as_written(std::span<const std::string> moves) const = 0;
  /// Its part of a file, with `moves` as the first solution unless they are empty.
  virtual std::string with_solution(std::span<const std::string> moves) const = 0;
};

/// An instance of a file. It is set up only if it is selected, and may fail to be.
struct Listing {
  std::string title;
  std::function<Opened()> open;
  std::shared_ptr<const Transcript> transcript;  ///< Null for most puzzles.
  Rows notes;                                    ///< On how it was read.
  std::optional<KnownLength> known_length{};
};

using Listings = absl::StatusOr<std::vector<Listing>>;

/// Lists a reader's entries. `open(value)` makes the problem of each one that is valid.
template <typename T>
Listings listings_of(absl::StatusOr<std::vector<Entry<T>>> entries, const auto& open) {
  if (!entries.ok()) return entries.status();
  std::vector<Listing> listings;
  listings.reserve(entries->size());
  for (Entry<T>& entry : *entries) {
    lodestar::detail::checkpoint(sizeof(Listing) + sizeof(entry));
    listings.push_back({std::move(entry.title),
                        [value = std::move(entry.value), open]() -> Opened {
                          return value.ok() ? open(*value) : value.status();
                        },
                        nullptr, std::move(entry.notes), std::move(entry.known_length)});
  }
  return listings;
}

/// What the engine knows of a heuristic. A puzzle's own table adds how to make it.
struct HeuristicInfo {
  std::string name;
  std::string summary;
  std::string guarantee;      ///< From its declaration, through `guarantee_text`.
  const char* argument = "";  ///< What may follow in brackets, such as "K".
  bool is_from_file = false;  ///< Each instance has values of its own.
};

std::string guarantee_text(const Declaration& declaration);

/// For a type of heuristic whose declaration never varies.
template <typename H>
std::string guarantee_text() {
  if constexpr (requires(const H& h) { h.declaration(); }) return guarantee_text(H::declaration());
  return guarantee_text(kUndeclared);
}

struct PuzzleKind {
  using Test = bool (*)(const Source&, const Arguments&);
  static bool never(const Source& /*source*/, const Arguments& /*options*/) { return false; }

  std::string name;
  std::string summary;
  std::vector<HeuristicInfo> heuristics;  ///< Besides those for every puzzle.
  std::vector<Algorithm> algorithms;      ///< Likewise.
  OptionList options;                     ///< Those that its reader takes.
  OptionList rules;                       ///< Of those, the ones that a generated instance takes.
  std::vector<Generator> generators;
  /// Whether the file is in a format of this puzzle that is not text. That settles it.
  Test owns_binary = never;
  /// Whether the text is meant as this puzzle, be it valid or not.
  Test recognises = never;
  /// Whether the options point to it, for a text that no puzzle recognises.
  Test is_implied = never;
  /// Whether a file found in a folder is only there for another to refer to.
  Test is_companion = never;
  /// Of a text that it does not recognise: how it could be this puzzle, and the way out. Where
  /// another puzzle's reading `has_worked`, the case must be stronger.
  std::optional<std::string> (*resembles)(const Source&, const Arguments&,
                                          bool has_worked) = nullptr;
  /// Both arguments outlive the listings.
  std::function<Listings(const Source&, const Reading&)> read;
  /// If set, the instance to solve when no file is named.
  std::function<Opened(const Reading&)> open_start;
  /// If set, `pdb build NAME` has the store fetch the largest tables that `solve` would use.
  absl::Status (*build_tables)(TableStore&, const Limits&) = nullptr;
  /// Its problems have `improve` and `lengths_of`, and its listings have transcripts.
  bool can_improve = false;
};

// For the puzzles' own use.

/// Null for an expression, and for a name that every puzzle has.
template <typename Row>
const Row* find_row(const std::vector<Row>& rows, const Expression& heuristic) {
  const auto row = std::ranges::find(rows, heuristic.name, &HeuristicInfo::name);
  return row == rows.end() ? nullptr : &*row;
}

/// The number in `landmarks(8)`, from 1 to `most`, or `usual` if there is none.
absl::StatusOr<int> whole_argument(const Expression& call, int usual, int most);
/// Those of a puzzle's `rules` that --without names. `what` calls them in a message.
absl::StatusOr<Rows> rules_switched_off(absl::string_view what, const Arguments& options,
                                        Rows rules);
/// Splits "U, l, DR" or "ULDR" into labels in upper case. Letters that stand together are one label
/// only where `keep_words` is set.
Rows split_letter_moves(absl::string_view text, bool keep_words = false);
/// The file of --queries, which makes `source` a collection.
absl::StatusOr<Source> load_queries(const Source& source, const Reading& reading);

/// Whether --start is given, and is no cell x,y.
bool starts_at_a_name(const Arguments& options);

}  // namespace lodestar::engine::detail
