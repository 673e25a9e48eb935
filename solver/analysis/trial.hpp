// What a comparison measures, apart from the puzzle's types.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/observer.hpp>

namespace lodestar {

/// The measurements of one run.
class Trial {
 public:
  Trial() = default;
  /// For a run in order of f, where one tick of g adds `g_weight` to f.
  explicit Trial(Ticks g_weight) : g_weight_(g_weight) {}

  void count_expansion(Priority f);
  /// The expansions with f below so many ticks. Tie-breaking cannot change these, so they are the
  /// fair measure of a heuristic. Empty if the run was not in order of f.
  std::optional<std::uint64_t> expanded_below(Ticks optimum) const;

  Estimate start_estimate;       ///< The least, if there are several starts.
  std::size_t depth = 0;         ///< The arcs in its solution.
  std::size_t memory_bytes = 0;  ///< Of its node store, without what states hold on the heap.

 private:
  Ticks g_weight_ = 0;
  boost::unordered_flat_map<Priority, std::uint64_t, absl::Hash<Priority>> expansions_;
};

/// The b for which b + b² + ... + b^depth = generated. Empty at depth 0.
std::optional<double> effective_branching_factor(std::uint64_t generated, std::size_t depth);

/// How heuristics compare on the same states.
class Dominance {
 public:
  /// [a][b] is `higher(a, b)`.
  using Matrix = std::vector<std::vector<std::uint64_t>>;

  Dominance() = default;
  explicit Dominance(std::size_t heuristics)
      : higher_(heuristics, Matrix::value_type(heuristics)) {}
  Dominance(std::uint64_t states, Matrix matrix) : states_(states), higher_(std::move(matrix)) {}

  /// One state's estimates, by heuristic.
  void add(const std::vector<Estimate>& estimates);
  /// Adds the states of another, of the same heuristics.
  Dominance& operator+=(const Dominance& other);

  std::uint64_t states() const { return states_; }
  /// The states where heuristic `a` says more than `b`.
  std::uint64_t higher(std::size_t a, std::size_t b) const { return higher_[a][b]; }
  const Matrix& matrix() const { return higher_; }
  bool dominates(std::size_t a, std::size_t b) const {
    return higher(a, b) > 0 && higher(b, a) == 0;
  }

 private:
  std::uint64_t states_ = 0;
  Matrix higher_;
};

}  // namespace lodestar
