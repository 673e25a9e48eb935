// Finds an instance with some fault, and makes it as small as it can be.

#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include <absl/status/statusor.h>

#include <lodestar/solver/limits.hpp>

namespace lodestar {

/// Tries `generate(0)`, `generate(1)` ... until `is_faulty` holds of one, and then takes the first
/// faulty instance among `shrink(instance)` for as long as there is any. Empty if none of the
/// `attempts` is faulty.
///
/// `generate` returns an absl::StatusOr of an instance and `is_faulty` one of bool; an error ends
/// the search, and the `status_of` a limit only the shrinking, once that has begun. `shrink`
/// returns a range of instances, each smaller by some measure.
template <typename Generate, typename Shrink, typename IsFaulty,
          typename T = typename std::invoke_result_t<Generate&, std::size_t>::value_type>
absl::StatusOr<std::optional<T>> find_counterexample(std::size_t attempts, Generate&& generate,
                                                     Shrink&& shrink, IsFaulty&& is_faulty) {
  std::optional<T> smallest;
  const auto consider = [&](T& instance) -> absl::StatusOr<bool> {
    absl::StatusOr<bool> faulty = is_faulty(std::as_const(instance));
    if (faulty.value_or(false)) smallest = std::move(instance);
    return faulty;
  };
  for (std::size_t attempt = 0; attempt < attempts && !smallest; ++attempt) {
    absl::StatusOr<T> instance = generate(attempt);
    const absl::Status status = instance.ok() ? consider(*instance).status() : instance.status();
    if (!status.ok()) return status;
  }
  for (bool has_shrunk = smallest.has_value(); std::exchange(has_shrunk, false);) {
    for (T& smaller : shrink(std::as_const(*smallest))) {
      const absl::StatusOr<bool> faulty = consider(smaller);
      if (limit_of(faulty.status())) return smallest;
      if (!faulty.ok()) return faulty.status();
      has_shrunk = *faulty;
      if (has_shrunk) break;
    }
  }
  return smallest;
}

}  // namespace lodestar
