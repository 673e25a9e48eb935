#pragma once

#include <absl/status/status.h>

namespace lodestar::detail {

/// Carries an error out through a puzzle's `successors`, which has no way to return one.
/// Every search catches it and returns the status.
struct Failure {
  absl::Status status;
};

[[noreturn, gnu::cold, gnu::noinline]] inline void fail(absl::StatusCode code,
                                                        const char* message) {
  throw Failure{absl::Status(code, message)};
}

[[noreturn, gnu::cold, gnu::noinline]] inline void refuse_cost() {
  fail(absl::StatusCode::kInvalidArgument,
       "a move has a negative cost, or an infinite one; leave out a move that is impossible");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void refuse_estimate() {
  fail(absl::StatusCode::kInvalidArgument,
       "the heuristic gave a negative value, or one that is too large for a cost");
}

}  // namespace lodestar::detail
