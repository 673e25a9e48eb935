#include <cmath>
#include <cstdlib>
#include <filesystem>

#include <absl/strings/str_join.h>
#include <emscripten.h>

#include "request.hpp"

namespace lodestar::web {
namespace {

// The first two give null, or else a message for the caller to free.
// clang-format off
EM_JS_DEPS(strings, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, start_script, (const char* problem), {
  const fault = Module.startHeuristic(UTF8ToString(problem));
  return fault ? stringToNewUTF8(fault) : 0;
});
EM_JS(char*, ask_script, (const char* states, double* values), {
  const reply = Module.estimate(UTF8ToString(states));
  if (typeof reply == "string") return stringToNewUTF8(reply);
  HEAPF64.set(reply, values / 8);
  return 0;
});
EM_JS(void, report_progress, (double expanded, double lower_bound), {
  Module.onProgress(expanded, lower_bound);
});
// clang-format on

absl::Status status_from(char* message) {
  const std::unique_ptr<char, decltype(&std::free)> owned(message, std::free);
  return owned ? absl::InvalidArgumentError(message) : absl::OkStatus();
}

class ScriptHeuristic final : public ExternalHeuristic {
 public:
  absl::StatusOr<std::vector<double>> estimate(std::span<const std::string> states,
                                               const Limits& /*limits*/) override {
    std::vector<double> values(states.size());
    const std::string list = absl::StrCat("[", absl::StrJoin(states, ","), "]");
    const absl::Status status = status_from(ask_script(list.c_str(), values.data()));
    if (!status.ok()) return status;
    return values;
  }
};

absl::StatusOr<std::unique_ptr<ExternalHeuristic>> start_heuristic(const std::string& problem) {
  const absl::Status status = status_from(start_script(problem.c_str()));
  if (!status.ok()) return status;
  return std::make_unique<ScriptHeuristic>();
}

/// So that moving a tile does not build its tables again.
class KeptTables final : public TableStore {
 public:
  absl::StatusOr<TableBytes> fetch(const TableRequest& request, const Limits& limits) override {
    if (const auto kept = tables_.find(request.description); kept != tables_.end())
      return kept->second;
    absl::StatusOr<TableBytes> built = request.build(limits);
    if (built.ok()) tables_.emplace(request.description, *built);
    return built;
  }

 private:
  std::map<std::string, TableBytes> tables_;
};

/// NaN stands for what is not known.
void on_progress(const std::optional<Progress>& progress) {
  const bool has_bound = progress && progress->lower_bound;
  report_progress(
      progress && !progress->share_built ? static_cast<double>(progress->expanded) : NAN,
      has_bound ? to_double({*progress->lower_bound, *progress_scale()}) : NAN);
}

}  // namespace

Ticks* progress_scale() {
  static Ticks scale = 1;
  return &scale;
}

const Host& worker_host() {
  static KeptTables tables;
  static const ProgressListener kListener = on_progress;
  static const Host kHost = {.load_file = Source::load,
                             .has_file =
                                 [](const std::string& name) {
                                   std::error_code ignored;
                                   return std::filesystem::is_regular_file(name, ignored);
                                 },
                             .tables = &tables,
                             .start_heuristic = start_heuristic,
                             .progress = &kListener};
  return kHost;
}

}  // namespace lodestar::web
