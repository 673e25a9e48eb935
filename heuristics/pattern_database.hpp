#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/solver/distances.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar {

/// A smaller puzzle whose states are the numbers below `size()`, and onto which `index(state)` maps
/// the real one. Goals must map into `goals()`, and each real arc to an arc that costs no more, or
/// to staying put. `predecessors(index, emit)` calls `emit(earlier index, cost)`. For a
/// puzzle whose Cost is a Fixed, declare the same `Cost` here.
template <typename A>
concept Abstraction = requires(const A& abstraction, std::size_t index, detail::AnyEmit emit) {
  { abstraction.size() } -> std::convertible_to<std::size_t>;
  { *abstraction.goals().begin() } -> std::convertible_to<std::size_t>;
  abstraction.predecessors(index, emit);
};

/// The exact distance to a goal from every state of an abstraction. Every real path has
/// an abstract one that costs no more, which makes the table a consistent heuristic. Distances too
/// large for Entry are capped, which keeps it so. Copies share the table.
template <Abstraction A, std::unsigned_integral Entry = std::uint8_t>
class PatternDatabase {
  using Cost = typename detail::CostOf<A>::Type;

 public:
  static constexpr Entry kUnreachable = std::numeric_limits<Entry>::max();

  /// Searches backward from the goals, in about 20 bytes a state while it lasts.
  static absl::StatusOr<PatternDatabase> build(A abstraction, const Limits& limits = {}) {
    const std::size_t size = abstraction.size();
    if (size > kNoNode || !Watchdog(limits).allows(size * sizeof(Entry))) {
      return status_of(Limit::memory);
    }
    std::vector<NodeId> goals;
    for (const auto goal : abstraction.goals()) goals.push_back(static_cast<NodeId>(goal));
    std::vector<Entry> entries(size, kUnreachable);
    const absl::Status status = for_each_distance(
        size, goals,
        [&](NodeId index, auto&& emit) {
          abstraction.predecessors(index, [&](std::size_t earlier, auto cost) {
            emit(static_cast<NodeId>(earlier), detail::emitted_ticks<Cost>(cost));
          });
        },
        limits,
        [&](NodeId index, Ticks distance) {
          entries[index] = static_cast<Entry>(std::min<std::uint64_t>(distance, kUnreachable - 1));
        });
    if (!status.ok()) return status;
    return PatternDatabase(
        std::make_shared<Table>(Table{std::move(abstraction), std::move(entries)}));
  }

  template <typename S>
  std::optional<Ticks> operator()(const S& state) const {
    const Entry entry = table_->entries[table_->abstraction.index(state)];
    return entry == kUnreachable ? kDeadEnd : std::optional<Ticks>(entry);
  }
  static constexpr Declaration declaration() { return kConsistent; }
  static constexpr Ticks denominator() { return detail::kScale<Cost>; }

  const std::vector<Entry>& entries() const { return table_->entries; }

 private:
  struct Table {
    A abstraction;
    std::vector<Entry> entries;
  };

  explicit PatternDatabase(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  std::shared_ptr<const Table> table_;
};

}  // namespace lodestar
