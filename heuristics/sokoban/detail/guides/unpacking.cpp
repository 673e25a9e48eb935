#include <algorithm>
#include <random>

#include <lodestar/heuristics/sokoban/detail/fast/rank.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/unpacking.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kMostPullMacros = 20'000;  // Of a position.
constexpr int kMostHomesTried = 8;
constexpr unsigned kNoise = 32;  // Depths are in quarters of a pull.

bool contains(const Squares& squares, Square square) {
  return std::ranges::binary_search(squares, square);
}

}  // namespace

Unpacking::Unpacking(const Puzzle& backward, unsigned variant, Watchdog& watchdog)
    : backward_(backward),
      board_(backward.board()),
      distances_(board_, board_.goals(), {}, watchdog),
      finder_(board_),
      depths_(board_.size()),
      home_numbers_(board_.size()),
      nowhere_(board_.goals().size(), kUnreachable) {
  std::mt19937 random(variant);
  const int homes = static_cast<int>(board_.goals().size());
  for (int i = 0; i < homes; ++i) home_numbers_[board_.goals()[i]] = i;
  for (Square square = 1; square < board_.size() && !watchdog.should_stop(); ++square) {
    for (int home = 0; home < homes; ++home) {
      int pulls = static_cast<int>(board_.size());
      for (const Square player : board_.neighbours(square)) {
        if (player != kWall) pulls = std::min(pulls, distances_.row(square, player)[home]);
      }
      depths_[square] += pulls;
    }
    depths_[square] = depths_[square] * 4 / std::max(homes, 1);
    if (variant > 0) depths_[square] += static_cast<int>(random() % kNoise);
  }
}

std::vector<Unpacking::State> Unpacking::starts() const {
  std::vector<State> starts;
  for (const Position& start : backward_.starts()) starts.push_back({start, board_.goals()});
  return starts;
}

int Unpacking::astray(const State& state) {
  return static_cast<int>(std::ranges::count_if(
      state.position.boxes, [&](Square box) { return !contains(state.homes, box); }));
}

// Finds one more box a home, by an augmenting path.
bool Unpacking::house(const State& state, PushDistances::Row box, Tenants& tenants) const {
  PerSquare<bool> asked(tenants.size(), false);
  const auto search = [&](const auto& self, PushDistances::Row homeless) -> bool {
    for (const bool evicts : {false, true}) {
      for (std::size_t home = 0; home < tenants.size(); ++home) {
        if ((tenants[home] != nullptr) != evicts || asked[home]) continue;
        if (homeless[home_numbers_[state.homes[home]]] == kUnreachable) continue;
        asked[home] = true;
        if (evicts && !self(self, tenants[home])) continue;
        tenants[home] = homeless;
        return true;
      }
    }
    return false;
  };
  return search(search, box);
}

std::optional<Unpacking::Tenants> Unpacking::match(const State& state) const {
  Tenants tenants(state.homes.size());
  for (const Square box : state.position.boxes) {
    if (!house(state, distances_.row(box, state.position.player), tenants)) return std::nullopt;
  }
  return tenants;
}

std::optional<Unpacking::Features> Unpacking::features(const State& state) {
  if (!match(state)) return std::nullopt;
  if (!best_ || astray(state) < astray(*best_)) best_ = state;
  finder_.look_at(Layout(board_, state.position.boxes));
  return Features(state.position.boxes.size(), finder_.regions());
}

// The farthest, since the boxes that are packed last tend to come from there. A home that is also a
// goal takes no box away: one that stands there is in the way of the others from first to last.
const MacroMove* Unpacking::way_home(const State& state, const Tenants& tenants,
                                     std::span<const MacroMove> macros) const {
  int tried = 0;
  for (std::size_t i = macros.size(); i-- > 0 && tried < kMostHomesTried;) {
    const MacroMove& macro = macros[i];
    if (!contains(state.homes, macro.to) || contains(board_.boxes(), macro.to)) continue;
    // The box takes this home for good, and whoever had it must find another.
    Tenants others = tenants;
    *std::ranges::find(others, distances_.row(macro.from, state.position.player)) = nullptr;
    const PushDistances::Row evicted =
        std::exchange(others[std::ranges::lower_bound(state.homes, macro.to) - state.homes.begin()],
                      nowhere_.data());
    if (evicted == nullptr || house(state, evicted, others)) return &macro;
    ++tried;
  }
  return nullptr;
}

void Unpacking::propose(const State& state, Watchdog& watchdog,
                        std::vector<Proposal<Move>>& moves) {
  const auto& [boxes, player] = state.position;
  finder_.look_at(Layout(board_, boxes));
  const Tenants tenants = match(state).value_or(Tenants());
  const std::size_t most_macros = kMostPullMacros / boxes.size();
  const auto is_parked = [&](Square box) { return int{!contains(board_.boxes(), box)}; };
  const int parked = static_cast<int>(std::ranges::count_if(boxes, is_parked));
  const int now_astray = astray(state);
  std::optional<std::size_t> best_vanishing;
  std::optional<std::size_t> best_opening;
  std::optional<std::size_t> best_homing;
  const auto consider = [&](std::optional<std::size_t>& best) {
    if (!best || moves.back().rank < moves[*best].rank) best = moves.size() - 1;
  };

  for (const Square box : boxes) {
    if (watchdog.should_stop()) return;
    const std::span<const MacroMove> macros = finder_.of(box, player, most_macros);
    const int others_astray = now_astray - int{!contains(state.homes, box)};
    const auto add = [&](const Move& move, int left_astray, int regions_after, int parked_after,
                         int last) {
      const int left = static_cast<int>(boxes.size()) - int{move.vanishes};
      moves.push_back({move, rank_of({{left, 11},
                                      {left_astray, 11},
                                      {regions_after, 8},
                                      {parked_after, 8},
                                      {last, 16}})});
    };
    if (const MacroMove* home = way_home(state, tenants, macros)) {
      add({*home, true}, others_astray, finder_.regions_without_box(), parked - is_parked(box),
          depth(box));
      consider(best_vanishing);
      continue;
    }
    for (const MacroMove& macro : macros) {
      const int regions_after = finder_.regions_after(macro);
      const int left_astray = others_astray + int{!contains(state.homes, macro.to)};
      add({macro}, left_astray, regions_after, parked - is_parked(box) + is_parked(macro.to),
          macro.pushes);
      if (regions_after < finder_.regions()) consider(best_opening);
      if (left_astray < now_astray) consider(best_homing);
    }
  }
  for (const auto& best : {best_vanishing, best_opening, best_homing}) {
    if (best) moves[*best].weight = 0;
  }
}

Unpacking::State Unpacking::after(const State& state, const Move& move) const {
  State next = state;
  if (move.vanishes) {
    std::erase(next.position.boxes, move.macro.from);
    std::erase(next.homes, move.macro.to);
  } else {
    next.position.move_box(move.macro.from, move.macro.to);
  }
  next.position.player = Layout(board_, next.position.boxes).reach_only(move.macro.player);
  return next;
}

}  // namespace lodestar::sokoban::detail
