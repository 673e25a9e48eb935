// Turns an Expression into a heuristic.

#pragma once

#include <any>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <boost/container/small_vector.hpp>

#include <lodestar/heuristics/detail/formula.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/detail/failure.hpp>

namespace lodestar {
namespace detail {

/// A dead end of any part is one of the whole. The parts stay incremental.
template <typename P>
struct Combination {
  using State = typename P::State;
  using Memo = std::vector<std::any>;

  std::vector<AnyHeuristic<P>> parts;
  Formula formula;

  std::optional<Ticks> operator()(const State& state) {
    return of([&](std::size_t i) { return parts[i](state); });
  }
  std::optional<Ticks> evaluate(const State& state, Memo& memo) {
    memo.resize(parts.size());
    return of([&](std::size_t i) { return parts[i].evaluate(state, memo[i]); });
  }
  std::optional<Ticks> advance(const Memo& parent, const typename P::Move& move, const State& child,
                               Memo& memo) {
    memo.resize(parts.size());
    return of([&](std::size_t i) { return parts[i].advance(parent[i], move, child, memo[i]); });
  }
  Declaration declaration() const { return formula.declaration(); }
  Ticks denominator() const { return formula.denominator(); }

  /// Asks every part, since a dead end that is not trusted is expanded and needs its memos.
  std::optional<Ticks> of(auto&& ask) {
    boost::container::small_vector<Ticks, 8> values;
    bool is_dead_end = false;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const std::optional<Ticks> value = ask(i);
      if (value.value_or(0) < 0)
        fail(absl::StatusCode::kInvalidArgument, "the heuristic gave a negative value");
      is_dead_end |= !value;
      values.push_back(value.value_or(0));
    }
    return is_dead_end ? kDeadEnd : std::optional(formula({values.data(), values.size()}));
  }
};

}  // namespace detail

/// The heuristic that `expression` stands for, declared as far as its parts allow. `named(name)`
/// returns an absl::StatusOr of the AnyHeuristic for each of its names. A constant 1 is worth
/// `cost_scale` of the puzzle's Cost.
template <typename P>
absl::StatusOr<AnyHeuristic<P>> combine(const Expression& expression, auto&& named,
                                        Ticks cost_scale = 1) {
  if (absl::Status status = detail::check_expression(expression); !status.ok()) return status;
  if (expression.kind == Expression::Kind::name) return named(expression);
  std::vector<AnyHeuristic<P>> parts;
  std::vector<detail::Formula::Input> inputs;
  for (const Expression& name : expression.names()) {
    absl::StatusOr<AnyHeuristic<P>> part = named(name);
    if (!part.ok()) return part;
    inputs.push_back({part->declaration(), part->denominator()});
    parts.push_back(*std::move(part));
  }
  try {
    return AnyHeuristic<P>(
        detail::Combination<P>{std::move(parts), {expression, inputs, cost_scale}});
  } catch (const detail::Failure& failure) {
    return failure.status;
  }
}

}  // namespace lodestar
