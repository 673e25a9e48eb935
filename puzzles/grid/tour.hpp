#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/grid/route.hpp>

namespace lodestar::grid {

struct TourState {
  Cell cell = 0;
  boost::container::small_vector<std::uint8_t, 32> unvisited;  ///< A bit for each goal.

  /// Calls `visit` with the position, among the route's goals, of each that is still to be visited.
  void for_each_unvisited(auto&& visit) const {
    for (std::size_t byte = 0; byte < unvisited.size(); ++byte) {
      for (unsigned bits = unvisited[byte]; bits != 0; bits &= bits - 1) {
        visit(byte * 8 + std::countr_zero(bits));
      }
    }
  }

  bool operator==(const TourState&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const TourState& state) {
    return H::combine_contiguous(H::combine(std::move(hash), state.cell), state.unvisited.data(),
                                 state.unvisited.size());
  }
};

/// The puzzle of visiting every goal of a route, in any order, a step at a time.
class Tour {
 public:
  using State = TourState;
  using Move = Direction;
  using Cost = Ticks;

  static constexpr std::size_t kMaxGoals = 1024;

  explicit Tour(Route route) : route_(std::move(route)) {}

  const Route& route() const { return route_; }

  std::array<State, 1> starts() const {
    State start;
    start.unvisited.resize(flag_bytes());
    for (std::size_t i = 0; i < route_.goals().size(); ++i) start.unvisited[i / 8] |= 1 << i % 8;
    enter(route_.starts()[0], start);
    return {start};
  }

  static bool is_goal(const State& state) {
    return std::ranges::all_of(state.unvisited, [](std::uint8_t flags) { return flags == 0; });
  }

  void successors(const State& state, auto&& emit) const {
    State child;
    route_.grid().take_exits(state.cell, route_.grid().exits(state.cell),
                             [&](Cell next, Move move, Ticks cost) {
                               child = state;
                               enter(next, child);
                               emit(child, move, cost);
                             });
  }

  bool has_unit_costs() const { return route_.has_unit_costs(); }
  std::string name(const State& state) const { return route_.name(state.cell); }
  static std::vector<std::string> spell(std::span<const State> states,
                                        std::span<const Move> moves) {
    return Route::spell(states, moves);
  }

  std::size_t packed_size() const { return sizeof(Cell) + flag_bytes(); }
  static void pack(const State& state, std::span<std::uint8_t> bytes) {
    std::memcpy(bytes.data(), &state.cell, sizeof(Cell));
    std::ranges::copy(state.unvisited, bytes.begin() + sizeof(Cell));
  }
  static void unpack(std::span<const std::uint8_t> bytes, State& state) {
    std::memcpy(&state.cell, bytes.data(), sizeof(Cell));
    std::ranges::copy(bytes.subspan(sizeof(Cell)), state.unvisited.begin());
  }

 private:
  std::size_t flag_bytes() const { return (route_.goals().size() + 7) / 8; }

  void enter(Cell cell, State& state) const {
    state.cell = cell;
    const std::span<const Cell> goals = route_.goals();
    const auto found = std::ranges::lower_bound(goals, cell);
    if (found == goals.end() || *found != cell) return;
    const auto goal = found - goals.begin();
    state.unvisited[goal / 8] &= ~(1 << goal % 8);
  }

  Route route_;
};

}  // namespace lodestar::grid
