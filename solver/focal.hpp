// Focal search. The *focal list* holds the open nodes whose g + h is at most the weight times the
// least g + h. Any of them may be expanded without losing the bound, so a second heuristic chooses,
// and may overestimate freely. The loop is A*'s, with another queue.

#pragma once

#include <limits>
#include <type_traits>

#include <lodestar/solver/astar.hpp>
#include <lodestar/solver/detail/focal_list.hpp>

namespace lodestar {
namespace detail {

/// `focal` in a given store.
template <typename Problem, typename H, typename Second, typename O, typename Store>
auto focal_in(const Problem& problem, H&& heuristic, Second&& second, Options options, O&& observer,
              Store& store) {
  options.order = Order::focal;
  return enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    using State = typename P::State;
    static_assert(check_callables<State, std::remove_reference_t<Second>, NoObserver>());
    const Estimator<P, std::remove_reference_t<Second>> estimator(second);
    const auto rate = [&](const State& state) {
      const Ticks value = estimator(state);
      return value == kPruned ? std::numeric_limits<Ticks>::max() : value;
    };
    struct {
      Store& store;
      FocalList open;
    } workspace{store, {options.weight, [&](NodeId id) { return rate(store.state(id)); }}};
    AnyObserver<State> informed;
    if (is_watching<State>(observer)) {
      informed = [&](Event<State> event) {
        event.bound = workspace.open.largest_f();
        event.other_h = rate(event.state);
        observer(event);
      };
    }
    return astar(puzzle, heuristic, options, informed, workspace);
  });
}

}  // namespace detail

/// Returns what `astar` would, within `options.weight` of the optimum if `heuristic` is admissible.
/// It expands the focal node that `second` rates lowest, and of those the one of least g + h.
template <typename Problem, typename H, typename Second, typename O = NoObserver>
auto focal(const Problem& problem, H&& heuristic, Second&& second, const Options& options,
           O&& observer = {}) {
  return detail::enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    typename detail::BestStore<P>::Type store;
    return detail::focal_in(puzzle, heuristic, second, options, observer, store);
  });
}

}  // namespace lodestar
