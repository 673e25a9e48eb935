#pragma once

#include <any>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar {

/// Any heuristic for puzzle P behind one type, so that one compiled search serves them all.
/// It stays incremental if the heuristic is. Copies share the heuristic.
template <typename P>
class AnyHeuristic {
  using State = typename P::State;
  using Move = typename P::Move;

 public:
  using Value = std::optional<Ticks>;
  using Memo = std::any;

  template <typename H>
    requires(!std::same_as<H, AnyHeuristic> && Heuristic<H, State>)
  AnyHeuristic(H heuristic)
      : declaration_(declaration_of(heuristic)),
        denominator_(denominator_of(heuristic) * detail::kScale<detail::EstimateType<H, State>>),
        incremental_(IncrementalHeuristic<H, P>),
        erased_(std::make_shared<Model<H>>(std::move(heuristic))) {}

  Value operator()(const State& state) const { return erased_->estimate(state); }
  Declaration declaration() const { return declaration_; }
  std::int64_t denominator() const { return denominator_; }

  bool is_incremental() const { return incremental_; }
  Value evaluate(const State& state, Memo& memo) const { return erased_->evaluate(state, memo); }
  Value advance(const Memo& parent, const Move& move, const State& child, Memo& memo) const {
    return erased_->advance(parent, move, child, memo);
  }

 private:
  struct Interface {
    virtual ~Interface() = default;
    virtual Value estimate(const State& state) = 0;
    virtual Value evaluate(const State& state, Memo& memo) = 0;
    virtual Value advance(const Memo& parent, const Move& move, const State& child, Memo& memo) = 0;
  };

  template <typename H>
  struct Model final : Interface {
    explicit Model(H wrapped) : heuristic(std::move(wrapped)) {}

    Value estimate(const State& state) override { return erase(heuristic(state)); }

    Value evaluate(const State& state, Memo& memo) override {
      if constexpr (IncrementalHeuristic<H, P>) {
        return erase(heuristic.evaluate(state, typed(memo)));
      } else {
        return estimate(state);
      }
    }

    Value advance(const Memo& parent, const Move& move, const State& child, Memo& memo) override {
      if constexpr (IncrementalHeuristic<H, P>) {
        const auto& known = std::any_cast<const typename H::Memo&>(parent);
        return erase(heuristic.advance(known, move, child, typed(memo)));
      } else {
        return estimate(child);
      }
    }

    static Value erase(std::optional<detail::EstimateType<H, State>> value) {
      return value ? Value(detail::to_ticks(*value)) : kDeadEnd;
    }

    static auto& typed(Memo& memo) {
      auto* held = std::any_cast<typename H::Memo>(&memo);
      return held ? *held : memo.emplace<typename H::Memo>();
    }

    H heuristic;
  };

  Declaration declaration_;
  std::int64_t denominator_;
  bool incremental_;
  std::shared_ptr<Interface> erased_;
};

}  // namespace lodestar
