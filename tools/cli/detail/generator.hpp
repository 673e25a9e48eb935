// What `generate` needs from a puzzle.

#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/puzzles/random.hpp>

namespace lodestar::cli::detail {

/// An instance as the text of a file.
struct Specimen {
  std::string text;
  std::function<std::vector<Specimen>()> smaller;
};

/// `write(value)` gives its text, and `shrink(value)` a list of smaller values.
template <typename T, typename Write, typename Shrink>
Specimen specimen_of(T value, Write write, Shrink shrink) {
  std::string text = write(value);
  return {std::move(text), [value = std::move(value), write, shrink] {
            std::vector<Specimen> smaller;
            for (T& part : shrink(value))
              smaller.push_back(specimen_of(std::move(part), write, shrink));
            return smaller;
          }};
}

using Maker = std::function<absl::StatusOr<Specimen>(Random&)>;

struct Generator {
  absl::string_view name;
  std::vector<absl::string_view> flags;  ///< Which of those that shape an instance apply.
  /// Checks the flags, among which `roughness` is always set. Both arguments outlive the Maker.
  absl::StatusOr<Maker> (*prepare)(const Settings& settings, const Limits& limits);
  /// The default of --roughness. Above 0, costs are drawn by chance.
  Fraction roughness = 0;
};

}  // namespace lodestar::cli::detail
