#include <emscripten.h>

#include <lodestar/engine/detail/must.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/engine.hpp>

#include "request.hpp"

namespace lodestar::web {

Reading reading_of(const Request& options, const OptionList& known) {
  constexpr std::size_t kUsualMemoryLimit = std::size_t{1} << 30;
  const Arguments arguments = must(arguments_from(options.get<ReadOptions>(), known));
  must(check_together(arguments, known));
  Budget budget = budget_of(arguments);
  if (!arguments.has(kMemoryLimit)) budget.memory_limit = kUsualMemoryLimit;
  return {puzzle_kinds(), arguments, budget, worker_host()};
}

SharedFile file_of(const Request& request, const Request& options, const OptionList& known) {
  return must(
      read_file(std::make_shared<const Reading>(reading_of(options, known)), request.at("file")));
}

Task task_of(const PuzzleFile& file) {
  return {file, file.selected.at(0), file.reading->budget, controls_of(worker_host()),
          progress_scale()};
}

Document page_document(bool takes_figures) { return {{}, {}, true, takes_figures}; }

namespace {

Fields reply_to(const Request& request) {
  const std::map<std::string, Fields (*)(const Request&)> commands = {
      {"tables", tables_reply},     {"open", open_reply},    {"solve", solve_reply},
      {"audit", audit_reply},       {"sweep", sweep_reply},  {"explain", explain_reply},
      {"generate", generate_reply}, {"lesson", lesson_reply}};
  try {
    return commands.at(request.at("command"))(request);
  } catch (const lodestar::detail::Failure& failure) {
    return {{"error", failure.status.message()}};
  } catch (const std::bad_alloc&) {
    return {{"error", status_of(Limit::memory).message()}};
  }
}

// clang-format off
EM_JS(std::size_t, request_bytes, (), { return Module.request.length; });
EM_JS(void, copy_request, (char* place), { HEAPU8.set(Module.request, place); });
EM_JS(void, hand_over, (const char* text, std::size_t bytes), {
  Module.reply = HEAPU8.slice(text, text + bytes);
});
// clang-format on

}  // namespace

/// Turns the module's `request` into its `reply`. Both are JSON, in UTF-8.
extern "C" EMSCRIPTEN_KEEPALIVE void answer() {
  std::string request(request_bytes(), ' ');
  copy_request(request.data());
  const Json reply = Json::object(reply_to(Request::parse(request)));
  hand_over(reply.text().data(), reply.text().size());
}

}  // namespace lodestar::web
