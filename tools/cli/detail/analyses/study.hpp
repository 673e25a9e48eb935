// What the analyses of single instances share.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/show/report.hpp>

namespace lodestar::cli::detail {

/// An instance and its lab.
struct Subject {
  Instance& instance;
  Lab& lab;
  const Settings& settings;
  Limits limits;

  Expression heuristic() const { return settings.heuristic.value_or(lab.usual_heuristic()); }
};

/// The status of an analysis that needs a solution, where there is proved to be none.
absl::Status no_solution(absl::string_view why = "");

/// An answer that is proved optimal, or else `no_solution` or a limit. Unless it `insists`, it
/// gives up where `auto` would.
absl::StatusOr<Answer> optimal_answer(Instance& instance, const Settings& settings,
                                      const Limits& limits, bool insists);

/// "R U U", "A -> B" or "ulL", with the middle left out of a long one.
std::string moves_text(const Instance& instance, const Path& path);

/// What one instance's analysis comes to.
struct Finding {
  std::vector<Field> fields;
  Exit exit = Exit::success;
  bool lacked_memory = false;
  std::function<void()> count;  ///< If set, is called on the main thread, in input order.
};

using Analysis =
    std::function<absl::StatusOr<Finding>(const Subject&, const Job&, const Record&, Document&)>;

/// Runs `analyse` on each instance, and prints its document or its record. `blank` has the fields
/// of a finding, for an instance that has none.
void study_each(const Settings& settings, Console& console, Report& report,
                const std::vector<Field>& blank, const Analysis& analyse, bool is_serial = true);

}  // namespace lodestar::cli::detail
