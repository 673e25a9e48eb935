#pragma once

#include <cstddef>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

namespace lodestar::sokoban::detail {

inline constexpr std::size_t kDeepestGroup = 16;

/// "3#2(-$)" is "###-$-$". Past `most` characters the status is OutOfRange, and no more than that
/// is ever allocated.
absl::StatusOr<std::string> expand_runs(absl::string_view text, std::size_t most);

}  // namespace lodestar::sokoban::detail
