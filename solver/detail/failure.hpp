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

}  // namespace lodestar::detail
