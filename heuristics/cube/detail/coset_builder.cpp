// A breadth-first search on sets of bits, 64 entries to an instruction.
//
// A block is a matrix, and a turn takes it to another block with the rows and the columns in
// another order. Rows are easy to reorder. To reorder the columns, the matrix is transposed.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <span>

#include <lodestar/heuristics/cube/detail/coset_builder.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/executor.hpp>

namespace lodestar::cube::detail {
namespace {

using Word = std::uint64_t;
constexpr int kRowWords = kFlips / 64;
using BitRow = std::array<Word, kRowWords>;
/// So many rows are transposed at once, as squares side by side.
using Band = std::array<BitRow, 64>;
constexpr int kBands = (kSlices + 63) / 64;

/// While the search lasts, a block is two sets: those reached by the last step, and by the next.
using BitPlane = std::array<BitRow, kSlices>;
using Block = std::array<BitPlane, 2>;
static_assert(sizeof(Block) == kSlices * kRowBytes);

/// The bits of a word whose positions do not have this bit.
constexpr Word lower_halves(int distance) { return ~Word{0} / ((Word{1} << distance) + 1); }

template <int Distance = 32>
void transpose(Band& band) {
  for (int first = 0; first < 64; first += 2 * Distance) {
    for (int row = first; row < first + Distance; ++row) {
      for (int i = 0; i < kRowWords; ++i) {
        const Word differ =
            (band[row][i] >> Distance ^ band[row + Distance][i]) & lower_halves(Distance);
        band[row][i] ^= differ << Distance;
        band[row + Distance][i] ^= differ;
      }
    }
  }
  if constexpr (Distance > 1) transpose<Distance / 2>(band);
}

/// Bit i of `to` becomes bit i ^ `flipped` of `from`.
void copy_flipped(const BitRow& from, int flipped, BitRow& to) {
  static constexpr std::array kMasks = {lower_halves(1), lower_halves(2),  lower_halves(4),
                                        lower_halves(8), lower_halves(16), lower_halves(32)};
  if (flipped < 64) {
    to = from;
  } else {
    for (int i = 0; i < kRowWords; ++i) to[i] = from[i ^ flipped / 64];
  }
  for (unsigned bits = flipped % 64; bits != 0; bits &= bits - 1) {
    const Word mask = kMasks[std::countr_zero(bits)];
    const int distance = 1 << std::countr_zero(bits);
    for (Word& word : to) word = (word & mask) << distance | (word >> distance & mask);
  }
}

/// Turns a block's two sets into its entries. They are the complements of their high and low bits.
void pack(Block& block, int high, Block& spare) {
  static constexpr auto kSpread = [] {
    std::array<std::uint8_t, 16> spread{};
    for (int i = 1; i < 16; ++i) spread[i] = spread[i / 2] << 2 | i % 2;
    return spread;
  }();
  spare = block;
  auto* bytes = reinterpret_cast<std::uint8_t*>(&block);
  for (int row = 0; row < kSlices; ++row) {
    for (int i = 0; i < kRowWords; ++i) {
      const Word highs = ~spare[high][row][i];
      const Word lows = ~spare[1 - high][row][i];
      for (int shift = 0; shift < 64; shift += 4)
        *bytes++ = kSpread[highs >> shift & 15] << 1 | kSpread[lows >> shift & 15];
    }
  }
}

class CosetSearch {
 public:
  CosetSearch(const CosetIndex& index, std::span<Block> blocks)
      : index_(index),
        blocks_(blocks),
        first_depth_(blocks.size(), kNever),
        sources_(kUprightSymmetries) {
    const Coordinates& all = coordinates();
    blocks_[0][0][all.slice.solved][0] = 1;
    first_depth_[0] = 0;
    std::vector<std::size_t> queue = {0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (Turn turn = 0; turn < kTurnCount; ++turn) {
        const std::size_t other = neighbour(queue[next], turn).block;
        if (first_depth_[other] != kNever) continue;
        first_depth_[other] = first_depth_[queue[next]] + 1;
        queue.push_back(other);
      }
    }
    for (int symmetry = 0; symmetry < kUprightSymmetries; ++symmetry) {
      for (Turn turn = 0; turn < kTurnCount; ++turn) {
        for (int flips = 0; flips < kFlips; ++flips) {
          const int column = index.flips_image(all.flips.after[flips][turn], symmetry);
          sources_[symmetry][turn][flips % 64 * kRowWords + flips / 64] =
              column % 64 * kRowWords + column / 64;
        }
      }
    }
  }

  /// The steps so far that had any work to do, once all blocks have reached this depth.
  double steps_to(int depth) const {
    double steps = 0;
    for (const int first : first_depth_) steps += std::max(0, depth + 1 - first);
    return steps;
  }

  /// Finds a block's entries within `depth` turns, from all blocks' within one less. It writes only
  /// the set that no one reads. The last step keeps that set, and adds only those that are new.
  void step(std::size_t block, int depth, bool is_last) const {
    if (first_depth_[block] > depth) return;
    const BitPlane& before = blocks_[block][(depth - 1) % 2];
    BitPlane& after = blocks_[block][depth % 2];
    for (int first = 0; first < 64 * kBands; first += 64) {
      Band reached{};
      for (Turn turn = 0; turn < kTurnCount; ++turn) add_turn(block, turn, depth, first, reached);
      transpose(reached);
      for (int row = first; row < std::min(first + 64, kSlices); ++row) {
        for (int i = 0; i < kRowWords; ++i) {
          const Word found = reached[row - first][i];
          after[row][i] |= is_last ? found & ~before[row][i] : found | before[row][i];
        }
      }
    }
  }

 private:
  static constexpr int kNever = 99;

  CosetIndex::Class neighbour(std::size_t block, Turn turn) const {
    const auto [twists, layers] = index_.representatives()[block];
    return index_.class_of(
        {coordinates().twists.after[twists][turn], coordinates().layers.after[layers][turn]});
  }

  /// Adds the entries of the band from row `first` that this turn takes to a reached one. `reached`
  /// is transposed.
  void add_turn(std::size_t block, Turn turn, int depth, int first, Band& reached) const {
    const CosetIndex::Class other = neighbour(block, turn);
    if (first_depth_[other.block] >= depth) return;
    const BitPlane& source = blocks_[other.block][(depth - 1) % 2];
    const auto& slices = coordinates().slice.after;
    Band band;
    for (int row = 0; row < 64; ++row) {
      const int slice = slices[std::min(first + row, kSlices - 1)][turn];
      const CosetIndex::SliceImage image = index_.slice_image(slice, other.symmetry);
      copy_flipped(source[image.slice], image.flipped, band[row]);
    }
    transpose(band);
    const auto& sources = sources_[other.symmetry][turn];
    for (int row = 0; row < 64; ++row) {
      for (int i = 0; i < kRowWords; ++i) {
        const unsigned from = sources[row * kRowWords + i];
        reached[row][i] |= band[from / kRowWords][from % kRowWords];
      }
    }
  }

  const CosetIndex& index_;
  std::span<Block> blocks_;
  std::vector<int> first_depth_;  // At which a block has any entry.
  /// For each word of a transposed band, which one a turn and a symmetry make of it.
  std::vector<std::array<std::array<std::uint16_t, kFlips>, kTurnCount>> sources_;
};

}  // namespace

absl::StatusOr<TableBytes> build_coset_table(const CosetIndex& index, int base,
                                             const Limits& limits) {
  const std::size_t count = index.representatives().size();
  Watchdog watchdog(limits);
  if (!watchdog.allows(count * sizeof(Block))) return watchdog.status();
  const std::shared_ptr<Block[]> blocks = lodestar::detail::shared_pages<Block>(count);
  const CosetSearch search(index, {blocks.get(), count});
  // After the last step, one set is those within base + 1 turns. The other is those within base,
  // and those at exactly base + 2.
  const int last = base + 2;
  const double all_steps = search.steps_to(last + 1);
  for (int depth = 1; depth <= last + 1; ++depth) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<Limit> limit{};
    watchdog.report([&, from = search.steps_to(depth - 1), to = search.steps_to(depth)] {
      const double part = static_cast<double>(finished) / static_cast<double>(count);
      return Progress{.share_built = std::lerp(from, to, part) / all_steps};
    });
    lodestar::detail::run_shared(limits, watchdog, [&](Watchdog& shared) {
      const auto spare = depth > last ? std::make_unique<Block>() : nullptr;
      for (std::size_t block = next++; block < count; block = next++, ++finished) {
        // Some blocks take no time, so a watchdog would look too seldom if each were one step.
        for (int row = 0; row < kSlices; ++row) {
          if (shared.should_stop()) return limit.store(*shared.reached());
        }
        if (depth <= last) {
          search.step(block, depth, depth == last);
        } else {
          pack(blocks[block], (last - 1) % 2, *spare);
        }
      }
    });
    if (finished < count) return status_of(limit);
  }
  return TableBytes(blocks, reinterpret_cast<const std::uint8_t*>(blocks.get()));
}

}  // namespace lodestar::cube::detail
