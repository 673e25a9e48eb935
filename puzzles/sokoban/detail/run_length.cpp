#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/sokoban/detail/run_length.hpp>

namespace lodestar::sokoban::detail {

absl::StatusOr<std::string> expand_runs(absl::string_view text, std::size_t most) {
  struct Run {
    std::size_t begin;  // In `plain`.
    std::size_t count;
  };
  std::string plain;
  std::vector<Run> groups;
  std::optional<std::size_t> count;
  for (const char symbol : text) {
    if (absl::ascii_isdigit(symbol)) {
      count = std::min(count.value_or(0) * 10 + (symbol - '0'), most + 1);
      continue;
    }
    if (count == 0) return absl::InvalidArgumentError("a run cannot have the length 0");
    if (symbol == ')' && (count || groups.empty())) {
      return absl::InvalidArgumentError("a ')' has no '(', or a count before it");
    }
    Run run{plain.size(), std::exchange(count, std::nullopt).value_or(1)};
    if (symbol == '(') {
      groups.push_back(run);
      if (groups.size() <= kDeepestGroup) continue;
      return absl::InvalidArgumentError(
          absl::StrCat("brackets are nested past the limit of ", kDeepestGroup));
    }
    if (symbol == ')') {
      run = groups.back();
      groups.pop_back();
    } else {
      plain += symbol;
    }
    const std::size_t length = plain.size() - run.begin;
    if (run.begin + length * run.count > most) {
      return absl::OutOfRangeError(absl::StrCat("the runs expand past the limit of ", most));
    }
    for (std::size_t i = 1; i < run.count && length > 0; ++i)
      plain.append(plain, run.begin, length);
  }
  if (count) return absl::InvalidArgumentError("a count at the end has nothing to repeat");
  if (!groups.empty()) return absl::InvalidArgumentError("a '(' is never closed");
  return plain;
}

}  // namespace lodestar::sokoban::detail
