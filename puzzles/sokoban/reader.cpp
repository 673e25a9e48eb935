#include <utility>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

namespace lodestar::sokoban {

bool looks_like_levels(const Source& source) { return detail::shows_levels(source, {}); }

absl::StatusOr<std::vector<Entry<Level>>> read_levels(const Source& source) {
  return detail::read_levels(source, {});
}

absl::StatusOr<std::vector<Entry<Level>>> detail::read_levels(const Source& source,
                                                              const Symbols& symbols) {
  auto written = detail::list_levels(source, symbols);
  if (!written.ok()) return written.status();
  std::vector<Entry<Level>> entries;
  entries.reserve(written->size());
  for (detail::WrittenLevel& level : *written) {
    lodestar::detail::checkpoint(level.board.size());
    entries.push_back({std::move(level.title), level.draw(source), std::move(level.doubts)});
    Entry<Level>& entry = entries.back();
    if (auto note = entry.value.ok() ? detail::note_on_decoration(*entry.value) : std::nullopt)
      entry.notes.push_back(*std::move(note));
  }
  return entries;
}

}  // namespace lodestar::sokoban
