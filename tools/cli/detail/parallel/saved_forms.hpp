// Results as one line of JSON, for the journal and for other ranks.

#pragma once

#include <optional>
#include <string>

#include <absl/strings/string_view.h>

namespace lodestar::cli::detail {

/// T is a Record, a Contest, a SweepResult, a Slice or a Tally. Empty if it holds text that is not
/// UTF-8.
template <typename T>
std::string encode(const T& value);

template <typename T>
std::optional<T> decode(absl::string_view text);

}  // namespace lodestar::cli::detail
