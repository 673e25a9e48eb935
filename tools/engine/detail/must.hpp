// For work that catches a Failure at its top: each throws an error as one.

#pragma once

#include <utility>

#include <absl/status/statusor.h>

#include <lodestar/solver/detail/failure.hpp>

namespace lodestar::engine::detail {

inline void must(const absl::Status& status) {
  if (!status.ok()) throw lodestar::detail::Failure{status};
}

template <typename T>
T must(absl::StatusOr<T> value) {
  must(value.status());
  return *std::move(value);
}

}  // namespace lodestar::engine::detail
