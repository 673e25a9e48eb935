// Lets the command stop a reader, or the set-up of a map, at an interrupt or a time limit. A
// reader's loops are many and deep, so they are left by an exception, as they are when memory runs
// out. With no ReadingWatch, as in any other use of the library, nothing is ever thrown.

#pragma once

#include <cstddef>
#include <functional>

#include <lodestar/solver/limits.hpp>

namespace lodestar::detail {

struct ReadingStopped {
  Limit limit;
};

/// While one lives, `checkpoint` on its thread throws ReadingStopped once a limit is reached.
class ReadingWatch {
 public:
  explicit ReadingWatch(const Limits& limits);
  ReadingWatch(const ReadingWatch&) = delete;
  ReadingWatch& operator=(const ReadingWatch&) = delete;
  ~ReadingWatch();

 private:
  friend void checkpoint(std::size_t bytes);
  friend void note_collection();

  Limits limits_;
  ReadingWatch* outer_;
  std::size_t unwatched_bytes_ = 0;
};

/// Call in each long loop, with about how many bytes a step handles.
void checkpoint(std::size_t bytes = 32);

/// Says that the file holds many instances. A time limit is for each, so none binds the listing.
void note_collection();

/// Runs another library's parser, which has no checkpoints, on `bytes` of input or output. If the
/// watch stops first, a long call is left to finish on a thread, so it must own all that it uses.
void run_watched(std::size_t bytes, std::function<void()> call);

}  // namespace lodestar::detail
