#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include <absl/hash/hash.h>
#include <gtest/gtest.h>

#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::test {

/// Every state that a puzzle's starts reach, with its true distance, found without the engine.
template <typename P>
class StateSpace {
  using State = typename P::State;

 public:
  explicit StateSpace(const P& puzzle) {
    for (const State& start : puzzle.starts()) number(start);
    for (std::size_t from = 0; from < states_.size(); ++from) {
      for_each_arc(puzzle, State(states_[from]), std::nullopt,
                   [&](const State& child, const auto& move, Ticks cost, std::int64_t) {
                     const std::size_t to = number(child);
                     arcs_into_[to].push_back({from, move, cost});
                   });
    }
    distances_.resize(states_.size());
    std::set<std::pair<Ticks, std::size_t>> waiting;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      if (puzzle.is_goal(states_[i])) waiting.emplace(0, i);
    }
    while (!waiting.empty()) {
      const auto [distance, i] = waiting.extract(waiting.begin()).value();
      if (distances_[i]) continue;
      distances_[i] = distance;
      for (const Arc& arc : arcs_into_[i]) {
        if (!distances_[arc.from]) waiting.emplace(distance + arc.cost, arc.from);
      }
    }
  }

  const std::vector<State>& states() const { return states_; }
  /// Empty where no goal can be reached.
  std::optional<Ticks> distance(std::size_t state = 0) const { return distances_[state]; }

  /// Checks what `h` declares on every state and arc, and that its incremental form agrees.
  template <typename H>
  testing::AssertionResult bears_out(const H& h) const {
    const Declaration claim = declaration_of(h);
    const Ticks denominator = denominator_of(h);
    if (!claim.admissible()) return testing::AssertionFailure() << "it declares nothing";
    std::vector<std::optional<Ticks>> values;
    values.reserve(states_.size());
    for (const State& state : states_) values.push_back(h(state));
    for (std::size_t i = 0; i < states_.size(); ++i) {
      if (distances_[i] && (!values[i] || *values[i] > *distances_[i] * denominator)) {
        return testing::AssertionFailure() << "it overestimates at state " << i;
      }
      for (const Arc& arc : arcs_into_[i]) {
        const std::optional<Ticks>& before = values[arc.from];
        if (claim.consistent && values[i] &&
            (!before || *before - *values[i] > arc.cost * denominator)) {
          return testing::AssertionFailure() << "it is inconsistent into state " << i;
        }
      }
      if (!advances_to(h, i, values[i])) {
        return testing::AssertionFailure() << "its incremental form differs at state " << i;
      }
    }
    return testing::AssertionSuccess();
  }

 private:
  struct Arc {
    std::size_t from;
    typename P::Move move;
    Ticks cost;
  };

  std::size_t number(const State& state) {
    const auto [place, is_new] = numbers_.emplace(state, states_.size());
    if (is_new) {
      states_.push_back(state);
      arcs_into_.emplace_back();
    }
    return place->second;
  }

  template <typename H>
  bool advances_to(const H& h, std::size_t state, std::optional<Ticks> expected) const {
    if constexpr (IncrementalHeuristic<const H, P>) {
      typename H::Memo parent;
      typename H::Memo child;
      for (const Arc& arc : arcs_into_[state]) {
        h.evaluate(states_[arc.from], parent);
        if (h.advance(parent, arc.move, states_[state], child) != expected) return false;
      }
    }
    return true;
  }

  std::vector<State> states_;
  std::unordered_map<State, std::size_t, absl::Hash<State>> numbers_;
  std::vector<std::vector<Arc>> arcs_into_;
  std::vector<std::optional<Ticks>> distances_;
};

}  // namespace lodestar::test
