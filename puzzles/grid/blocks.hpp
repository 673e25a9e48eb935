#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/route.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::grid {

/// A coarse map. Each connected piece of each k×k block is one node, and an arc between two pieces
/// costs what their cheapest crossing does. All queries on a map share it.
class Blocks {
 public:
  /// The Abstraction of one route, for a PatternDatabase. It must not outlive its Blocks.
  struct Toward {
    const Blocks* blocks;
    std::vector<NodeId> goal_pieces;

    std::size_t size() const { return blocks->first_crossing_.size() - 1; }
    std::size_t index(Cell cell) const { return blocks->piece_of_[cell]; }
    const std::vector<NodeId>& goals() const { return goal_pieces; }
    void predecessors(std::size_t piece, auto&& emit) const {
      for (std::size_t i = blocks->first_crossing_[piece]; i < blocks->first_crossing_[piece + 1];
           ++i) {
        emit(blocks->crossings_[i].from, blocks->crossings_[i].cost);
      }
    }
  };

  static absl::StatusOr<Blocks> build(const Grid& grid, int k, const Limits& limits = {});

  Toward toward(const Route& route) const;

 private:
  struct Crossing {
    NodeId from;
    std::int32_t cost;
  };

  /// Returns the open cells, piece after piece.
  std::vector<Cell> number_pieces(const Grid& grid, int k, Watchdog& watchdog);
  void add_crossings_into(const Grid& grid, Cell cell);

  std::vector<NodeId> piece_of_;  // By cell.
  std::vector<Crossing> crossings_;
  std::vector<std::size_t> first_crossing_;  // By the piece entered.
};

}  // namespace lodestar::grid
