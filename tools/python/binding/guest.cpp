#include <csignal>
#include <iostream>

#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/host/files/disk.hpp>
#include <lodestar/host/files/table_cache.hpp>
#include <lodestar/host/machine.hpp>

#include "cost_scale.hpp"
#include "guest.hpp"
#include "late_freeing.hpp"

namespace lodestar::python {
namespace {

thread_local Guest* innermost = nullptr;
/// The same of the main thread, for a signal handler, which may run on any.
std::atomic<Guest*> innermost_on_main_thread = nullptr;

bool is_main_thread() {
  const nb::object main = nb::module_::import_("threading").attr("main_thread")();
  return nb::cast<unsigned long>(main.attr("ident")) == PyThread_get_thread_ident();
}

bool interrupt_raises() {
  const nb::module_ signal = nb::module_::import_("signal");
  return signal.attr("getsignal")(SIGINT).is(signal.attr("default_int_handler"));
}

/// The function takes a state as JSON. Its guest keeps it alive.
class PythonHeuristic final : public ExternalHeuristic {
 public:
  PythonHeuristic(std::string name, const Callable& callable)
      : name_(std::move(name)), function_(callable.function), declaration_(callable.declaration) {}

  absl::StatusOr<std::vector<double>> estimate(std::span<const std::string> states,
                                               const Limits& limits) override {
    const WithGil gil;
    std::vector<double> values;
    values.reserve(states.size());
    for (const std::string& state : states) {
      if (Clock::now() >= limits.deadline) return status_of(Limit::time);
      const nb::object answer = call(function_, str_of(state));  // The state, and its value.
      values.push_back(amount_of(answer[1], {name_.c_str(), "estimate", answer[0]}));
    }
    return values;
  }
  Declaration declaration() const override { return declaration_; }

 private:
  std::string name_;
  nb::handle function_;
  Declaration declaration_;
};

}  // namespace

Callable::Callable(nb::handle pair) : function(pair[0]) {
  const std::string declared = text_of(pair[1]);
  if (!declared.empty()) declaration = declared == "consistent" ? kConsistent : kAdmissible;
}

// Python's own handler only notes a signal, for when Python code next runs. So where Ctrl-C is
// known to raise, it sets the flag at once. Other handlers run when progress is reported.
Guest::Guest(nb::dict heuristics)
    : heuristics_(std::move(heuristics)), outer_(innermost), is_on_main_thread_(is_main_thread()) {
  const bool takes_interrupt = is_on_main_thread_ && outer_ == nullptr && interrupt_raises();
  innermost = this;
  if (is_on_main_thread_) innermost_on_main_thread = this;
  if (takes_interrupt) python_handler_ = PyOS_setsig(SIGINT, on_interrupt);
}

Guest::~Guest() {
  if (python_handler_ != nullptr && PyOS_getsig(SIGINT) == on_interrupt)
    PyOS_setsig(SIGINT, python_handler_);
  if (is_on_main_thread_) innermost_on_main_thread = outer_;
  innermost = outer_;
  start_freeing();
}

Guest* Guest::current() { return innermost; }

void Guest::on_interrupt(int signal) {
  PyErr_SetInterruptEx(signal);
  is_freeing_later = true;
  for (Guest* guest = innermost_on_main_thread; guest != nullptr; guest = guest->outer_)
    guest->cancel_ = true;
}

void Guest::run_signal_handlers() {
  if (innermost != this || raised_) return;
  if (PyGILState_Check() != 0) const WithoutGil turn_for_other_threads;
  if (!is_on_main_thread_) return;
  const WithGil gil;
  if (PyErr_CheckSignals() == 0) return;
  raised_.emplace();
  is_freeing_later = true;
  cancel_ = true;
}

void Guest::run(bool needs_gil, absl::FunctionRef<void()> work) {
  {
    std::optional<WithoutGil> released;
    if (!needs_gil) released.emplace();
    work();
  }
  if (raised_) throw *std::exchange(raised_, std::nullopt);
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  // A callback has caught the exception.
  if (cancel_) raise(PyExc_KeyboardInterrupt, "");
}

Host Guest::host() {
  // These are never destroyed, since a daemon thread may still be searching at exit.
  static auto* const console = new host::detail::Console(std::cerr, std::cerr);
  static auto* const cache = new host::detail::TableCache(*console);
  const auto find = [](const std::string& name) -> std::unique_ptr<ExternalHeuristic> {
    if (innermost == nullptr || PyDict_GET_SIZE(innermost->heuristics_.ptr()) == 0) return nullptr;
    const WithGil gil;
    const nb::handle pair = PyDict_GetItemString(innermost->heuristics_.ptr(), name.c_str());
    return pair.is_valid() ? std::make_unique<PythonHeuristic>(name, Callable(pair)) : nullptr;
  };
  return {.load_file = Source::load,
          .has_file = host::detail::is_ordinary_file,
          .tables = cache,
          .find_heuristic = find};
}

Budget Guest::budget(const Arguments& options, std::size_t usual) {
  static const std::size_t kMachine = host::detail::available_memory();
  const std::size_t held = resident_bytes();
  const std::size_t rest = kMachine - std::min(held, kMachine);
  const std::size_t wanted = options.get(kMemoryLimit).value_or(std::min(usual, rest / 2));
  Budget budget = budget_of(options);
  budget.memory_limit = held + std::min(wanted, rest / 8 * 7);
  return budget;
}

}  // namespace lodestar::python
