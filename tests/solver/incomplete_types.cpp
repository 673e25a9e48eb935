// Sound as it stands. Each macro takes one part away or gets it wrong, and the compiler must then
// name that part.

#include <array>

#include <lodestar/solver/stepped.hpp>

#ifdef UPWARD_INCLUDE
#include <lodestar/puzzles/source.hpp>
#endif

namespace {

struct Counter {
#if defined(MOVE_AS_COST) || defined(COST_BEFORE_MOVE)
  using Move = char;
#elif !defined(NO_MOVE_TYPE)
  using Move = int;
#endif
  int value;
#ifndef NO_EQUALITY
  bool operator==(const Counter&) const = default;
#endif
#ifndef NO_HASH
  template <typename H>
  friend H AbslHashValue(H hash, Counter c) {
    return H::combine(std::move(hash), c.value);
  }
#endif
#ifndef NO_GOAL
  bool is_goal() const { return value == 2; }
#endif
#if defined(DOUBLE_COST)
  void successors(auto&& emit) const { emit(Counter{value + 1}, 0.5); }
#elif defined(MOVE_AS_COST)
  void successors(auto&& emit) const { emit(Counter{value + 1}, 'R'); }
#elif defined(NAME_AS_COST)
  void successors(auto&& emit) const { emit(Counter{value + 1}, "right"); }
#elif defined(COST_BEFORE_MOVE)
  void successors(auto&& emit) const { emit(Counter{value + 1}, 1, 'R'); }
#elif defined(NO_MOVE_TYPE) || defined(WRONG_MOVE_TYPE)
  void successors(auto&& emit) const { emit(Counter{value + 1}, "right", 1); }
#elif !defined(NO_SUCCESSORS)
  void successors(auto&& emit) const { emit(Counter{value + 1}); }
#endif
};

struct Line {
  using State = int;
  using Move = lodestar::NoMove;
  using Cost = int;
#ifndef NO_STARTS
  static std::array<int, 1> starts() { return {0}; }
#endif
  static bool is_goal(int place) { return place == 2; }
#ifdef PUZZLE_WITHOUT_MOVE
  static void successors(int place, auto&& emit) { emit(place + 1, 1); }
#else
  static void successors(int place, auto&& emit) { emit(place + 1, {}, 1); }
#endif
};

#ifdef DOUBLE_ESTIMATE
constexpr double kEstimate = 0;
#else
constexpr int kEstimate = 0;
#endif

}  // namespace

#ifdef STEPPED_DOUBLE_ESTIMATE
bool is_over() {
  return lodestar::SteppedAStar(Counter{0}, [](Counter) { return 0.5; }).step();
}
#endif

bool both_cost_two() {
  return lodestar::astar(Counter{0}, [](Counter) { return kEstimate; })->cost == 2 &&
         lodestar::dijkstra(Line{})->cost == 2;
}
