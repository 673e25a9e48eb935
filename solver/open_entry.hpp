#pragma once

#include <cstdint>

#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar {

/// A node's place on the open list. A cheaper path adds a new entry and leaves the old one behind.
struct OpenEntry {
  Priority f;
  Ticks g;
  std::int64_t tie_key;
  NodeId id;
};

}  // namespace lodestar
