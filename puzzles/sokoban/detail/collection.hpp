// A collection with its boards still as text. A level takes many times the room of its text, so
// the command draws only the one in hand.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban::detail {

/// Moves that are not called a solution, and so need not be finished.
struct SavedGame {
  std::string title;  ///< Empty if it has none.
  std::string moves;
};

struct WrittenLevel {
  std::string title;
  std::string author;
  std::size_t number = 0;  ///< From 1.
  int line = 0;
  std::string board;                   ///< In any notation, each row ended by a newline.
  std::vector<std::string> solutions;  ///< Those that the file calls so, as written.
  std::vector<SavedGame> games{};
  std::string remarks{};              ///< Its other notes in the file, each ended by a newline.
  std::vector<std::string> doubts{};  ///< For `Entry::notes`, on the text around the board.
  /// The line after which a first solution would stand. 0 if the file's form has no place for one.
  int last_note_line = 0;

  /// An error names the file, the line and the level.
  absl::StatusOr<Level> draw(const Source& source) const;
  /// `solutions`, and then the games that solve the level. Failing both, the untitled games.
  std::vector<std::string> stored_solutions() const;
};

/// XSB, SOK or SLC, or any form that `Drawing` takes.
absl::StatusOr<std::vector<WrittenLevel>> list_levels(const Source& source,
                                                      const Symbols& symbols = {});

/// A note if walls keep a loose box or an empty goal from the player.
std::optional<std::string> note_on_decoration(const Level& level);

/// Whether the file is meant as Sokoban, given these symbols.
bool shows_levels(const Source& source, const Symbols& symbols);

/// Plain or run-length rows, in symbols or in letters.
absl::StatusOr<Level> draw_board(absl::string_view board);

/// A title, the moves in lines, and an empty line. Nothing if there are no moves.
std::string titled_moves(absl::string_view title, absl::string_view moves);

/// A level with its notes and moves, as a part of a SOK file. A bad level is passed on as it came.
std::string write_sok(const WrittenLevel& level);

}  // namespace lodestar::sokoban::detail
