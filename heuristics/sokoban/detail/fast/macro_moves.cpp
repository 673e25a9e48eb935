#include <algorithm>
#include <bit>

#include <lodestar/heuristics/sokoban/detail/fast/macro_moves.hpp>

namespace lodestar::sokoban::detail {
namespace {

// The numbers of parts. Those below these are the sides of the box's new square.
constexpr int kJoinedPart = 4;
constexpr int kFirstRegionPart = 5;

}  // namespace

/// A bit for each side of `to` that touches the square which the box has left.
inline unsigned MacroMoveFinder::joined_sides(Square to) const {
  unsigned joined = 0;
  if (to == box_) return joined;
  for (const Square side : board_.neighbours(box_)) {
    if (side != to && sides_.region(side) == sides_.region(to))
      joined |= 1U << sides_.side_of(to, side);
  }
  return joined;
}

/// With the box on `to`, two free squares have the same number if the player can walk between them.
inline int MacroMoveFinder::part_of(Square square, Square to, unsigned joined) const {
  if (square == box_) return kJoinedPart;
  const int region = sides_.region(square);
  if (region == sides_.region(to)) {
    const int side = sides_.side_of(to, square);
    return (joined >> side & 1) != 0 ? kJoinedPart : side;
  }
  const auto is_in_region = [&](Square side) { return sides_.region(side) == region; };
  const bool is_joined = to != box_ && std::ranges::any_of(board_.neighbours(box_), is_in_region);
  return is_joined ? kJoinedPart : kFirstRegionPart + region;
}

inline void MacroMoveFinder::add(const MacroMove& macro, std::size_t before, Direction direction) {
  const unsigned joined = joined_sides(macro.to);
  const bool is_uncut = joined != 0 && std::popcount(joined) == sides_.count(macro.to);
  const int players = is_uncut ? kJoinedPart : part_of(macro.player, macro.to, joined);
  unsigned stands = 0;
  for (const Direction side : kDirections) {
    const Square stand = board_.next(macro.to, side);
    stands |= unsigned{is_free(stand) && (is_uncut || part_of(stand, macro.to, joined) == players)}
              << side;
  }
  seen_[macro.to] |= stands;
  macros_.push_back(macro);
  links_.push_back({static_cast<std::uint16_t>(before), direction,
                    static_cast<std::uint8_t>(stands), static_cast<std::uint8_t>(joined)});
}

std::span<const MacroMove> MacroMoveFinder::of(Square box, Square player, std::size_t most) {
  for (const MacroMove& macro : macros_) seen_[macro.to] = 0;
  macros_.clear();
  links_.clear();
  box_ = box;
  std::array<int, 4> beside{};
  regions_beside_ = 0;
  for (const Direction side : kDirections) {
    const int region = sides_.region(board_.next(box, side));
    regions_beside_ += int{region != 0 && std::ranges::count(beside, region) == 0};
    beside[side] = region;
  }

  add({box, box, player, 0}, 0, 0);
  for (std::size_t i = 0; i < macros_.size() && macros_.size() - 1 <= most; ++i) {
    const MacroMove so_far = macros_[i];
    for (unsigned stands = links_[i].stands; stands != 0; stands &= stands - 1) {
      const auto side = static_cast<Direction>(std::countr_zero(stands));
      const Direction direction = board_.play() == Play::forward ? opposite(side) : side;
      const Shift shift = board_.shift(so_far.to, direction);
      if ((seen_[shift.box] >> side & 1) != 0) continue;
      if (!is_free(shift.ahead) || board_.is_dead(shift.box)) continue;
      add({box, shift.box, shift.player, static_cast<std::uint16_t>(so_far.pushes + 1)}, i,
          direction);
    }
  }
  return std::span(macros_).subspan(1);
}

// Setting the box down cuts one region into its sides. Lifting it makes one of all that it touches.
int MacroMoveFinder::regions_after(const MacroMove& macro) const {
  if (macro.to == box_) return regions();
  const int touched = regions_beside_ - 1 + std::popcount(link_of(macro).joined);
  return regions() + sides_.count(macro.to) - touched;
}

bool MacroMoveFinder::opens_corral(const MacroMove& macro) const {
  if (regions_beside_ < 2) return false;
  const unsigned joined = link_of(macro).joined;
  return std::ranges::any_of(board_.neighbours(box_), [&](Square side) {
    return is_free(side) && side != macro.to &&
           sides_.region(side) != sides_.region(macros_[0].player) &&
           part_of(side, macro.to, joined) == part_of(macro.player, macro.to, joined);
  });
}

const MacroMove* MacroMoveFinder::find(Square to, Square player) const {
  if (!is_free(player) || player == to) return nullptr;
  const unsigned joined = joined_sides(to);
  const auto found = std::ranges::find_if(macros_, [&](const MacroMove& macro) {
    return macro.to == to && part_of(macro.player, to, joined) == part_of(player, to, joined);
  });
  return found == macros_.end() ? nullptr : &*found;
}

void MacroMoveFinder::append_pushes(const MacroMove& macro, std::vector<Push>& pushes) const {
  pushes.resize(pushes.size() + macro.pushes);
  auto push = pushes.rbegin();
  for (std::size_t i = &macro - macros_.data(); i != 0; i = links_[i].before) {
    *push++ = {macros_[links_[i].before].to, links_[i].direction};
  }
}

}  // namespace lodestar::sokoban::detail
