#pragma once

#include <absl/status/statusor.h>

#include <lodestar/engine/detail/output/text.hpp>

namespace lodestar::engine::detail {

/// Points for a proof, or for a search within so many expansions.
struct Criterion {
  enum class Kind { admissible, consistent, expansions };

  Kind kind;
  double points = 0;
  std::uint64_t most_expanded = 0;

  /// "Admissible", or "At most 5,000 expansions".
  std::string name() const;
};

using Rubric = std::vector<Criterion>;

/// From "admissible=4,consistent=2,5000=3".
absl::StatusOr<Rubric> parse_rubric(const std::string& text);

}  // namespace lodestar::engine::detail
