// Finite-state move pruning, after Taylor and Korf (1993): a depth-first search cannot see that two
// paths have met, but an automaton can learn the strings of moves that always make them meet.

#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar {

/// States fall into a few contexts, numbered from 0 by `context(state)`: for sliding tiles, the
/// blank's cell. All states of a context must have the same strings of moves, at the same costs and
/// through the same contexts, and two strings that meet from one of them must meet from all.
template <typename P>
concept PrunablePuzzle =
    NumberedMovesPuzzle<P> && requires(const P& puzzle, const typename P::State& state) {
      { puzzle.context(state) } -> std::convertible_to<std::size_t>;
    };

namespace detail {

/// The strings of moves that have been tried from each context, shortest first and then in
/// alphabetical order. The first are the empty ones, by context.
struct MoveStrings {
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  struct String {
    std::uint32_t prefix = kNone;  ///< Without its last move.
    std::uint32_t suffix = kNone;  ///< Without its first move.
    bool leads_to_a_duplicate = false;
  };

  /// The string that is one move longer, unless that is illegal, useless or untried.
  std::uint32_t& longer(std::uint32_t string, int move) {
    return extensions[std::size_t{string} * moves + move];
  }
  std::uint32_t add(const String& string) {
    strings.push_back(string);
    extensions.resize(strings.size() * moves, kNone);
    return static_cast<std::uint32_t>(strings.size() - 1);
  }

  int moves;
  std::vector<String> strings;
  std::vector<std::uint32_t> extensions;
};

}  // namespace detail

/// Rejects each path that holds a string of moves for which another, no more expensive, does the
/// same and is shorter, or as long and earlier in the order of the moves. Putting that other in its
/// place always makes a path earlier in that same order, so the earliest of the cheapest paths is
/// never rejected.
class MoveAutomaton {
 public:
  struct Node {
    std::uint32_t moves = 0;  ///< A bit for each move that is legal and worth making.
    std::uint32_t row = 0;
  };

  /// Searches breadth-first from a state of each context that the starts reach, until a layer ends
  /// with `effort` strings tried. The result serves every puzzle with the same rules and contexts.
  template <PrunablePuzzle P>
  static MoveAutomaton learn(const P& puzzle, std::size_t effort = 100'000);

  /// The node before any move.
  Node start(std::size_t context) const { return starts_[context]; }
  Node after(Node node, int move) const { return table_[node.row + move]; }
  void prefetch(Node node) const { detail::prefetch_address(&table_[node.row]); }

 private:
  explicit MoveAutomaton(detail::MoveStrings tried);

  /// By context. A gap in the numbers is empty.
  template <typename P>
  static std::vector<std::optional<typename P::State>> sample_contexts(const P& puzzle);

  std::vector<Node> starts_;
  std::vector<Node> table_;
};

template <typename P>
std::vector<std::optional<typename P::State>> MoveAutomaton::sample_contexts(const P& puzzle) {
  std::vector<std::optional<typename P::State>> samples;
  std::vector<typename P::State> waiting;
  const auto meet = [&](const typename P::State& state, const auto&...) {
    const std::size_t context = puzzle.context(state);
    if (context >= samples.size()) samples.resize(context + 1);
    if (!samples[context]) waiting.push_back(samples[context].emplace(state));
  };
  for (const auto& start : puzzle.starts()) meet(start);
  for (std::size_t i = 0; i < waiting.size(); ++i)
    for_each_arc(puzzle, typename P::State(waiting[i]), std::nullopt, meet);
  return samples;
}

template <PrunablePuzzle P>
MoveAutomaton MoveAutomaton::learn(const P& puzzle, std::size_t effort) {
  using State = typename P::State;
  constexpr std::uint32_t kNone = detail::MoveStrings::kNone;
  struct End {
    std::uint32_t string;
    std::size_t origin;
    State state;
    Ticks cost;
  };
  const auto samples = sample_contexts(puzzle);
  detail::MoveStrings tried{P::kMoveCount};
  std::vector<boost::unordered_flat_map<State, Ticks, absl::Hash<State>>> cheapest(samples.size());
  std::vector<End> layer;
  for (std::size_t context = 0; context < samples.size(); ++context) {
    const std::uint32_t empty = tried.add({});
    if (!samples[context]) continue;
    layer.push_back({empty, context, *samples[context], 0});
    cheapest[context].emplace(*samples[context], 0);
  }
  do {
    for (const End& end : std::exchange(layer, {})) {
      for_each_arc(puzzle, end.state, std::nullopt,
                   [&](const State& child, const auto& named, Ticks step, std::int64_t /*key*/) {
                     const auto move = static_cast<int>(named);
                     const std::uint32_t rest = tried.strings[end.string].suffix;
                     const std::uint32_t suffix =
                         rest == kNone ? puzzle.context(child) : tried.longer(rest, move);
                     if (suffix == kNone) return;  // A shorter string rules this one out.
                     const auto [known, is_new] = cheapest[end.origin].emplace(child, 0);
                     if (!is_new && known->second <= end.cost + step) {
                       tried.strings[end.string].leads_to_a_duplicate = true;
                       return;
                     }
                     known->second = end.cost + step;
                     const std::uint32_t string = tried.add({end.string, suffix});
                     tried.longer(end.string, move) = string;
                     layer.push_back({string, end.origin, child, end.cost + step});
                   });
    }
  } while (!layer.empty() && tried.strings.size() < effort);
  return MoveAutomaton(std::move(tried));
}

}  // namespace lodestar
