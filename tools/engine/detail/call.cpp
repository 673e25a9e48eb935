#include <array>

#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <nlohmann/json.hpp>

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/analyses/improve.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/engine.hpp>

namespace lodestar::engine::detail {
namespace {

struct Reply {
  std::vector<Json> records;
  Rows messages;  ///< What the command writes to standard error.

  void add(const Fields& fields, const Record& record) {
    records.push_back(Json::object(fields));
    for (std::string& note : own_notes(record.identity)) messages.push_back(std::move(note));
    if (!record.error.ok()) messages.emplace_back(record.error.message());
    for (const std::string& note : record.answer.notes)
      messages.push_back(absl::StrCat(record.identity.to_string(), ": ", note));
  }
  template <typename Findings>
  void add(const Analysis<Findings>& analysis) {
    add(fields_of(analysis), analysis.record);
  }
};

/// One instance of a request.
struct Call {
  const Engine& engine;
  Instance instance;
  const Arguments& options;
  Reply& reply;
  Method method = method_of(options);
  Budget budget = budget_of(options);

  void solve() const {
    const Record record = engine.solve(instance, method, budget);
    reply.add(fields_of(record), record);
  }
  void compare() const {
    const ComparisonRecord found =
        engine.compare(instance, variations_of(options), switches_of(options), budget);
    for (const ComparedRun& run : found.runs) reply.add(fields_of(run, found.optimum), run.record);
  }
  void audit() const { reply.add(engine.audit(instance, method, budget, most_states_of(options))); }
  void sweep() const {
    reply.add(engine.sweep(instance, method, budget, sweep_options_of(options)));
  }
  void explain() const { reply.add(engine.explain(instance, method, budget)); }
};

template <void (Call::*Work)() const>
absl::Status each_instance(const SharedFile& file, Reply& reply) {
  const Host& host = file->reading->host;
  const Engine engine(host);
  for (const std::size_t index : file->selected) {
    (Call{engine, {file->identity(index), file}, file->reading->options, reply}.*Work)();
    if (host.cancel != nullptr && *host.cancel) return status_of(Limit::interrupt);
  }
  return absl::OkStatus();
}

absl::Status call_verify(const SharedFile& file, Reply& reply) {
  return verify_file(*file, reply.messages, [&](const absl::StatusOr<Verification>& verification) {
    if (verification.ok()) reply.records.push_back(Json::object(fields_of(*verification)));
    if (!verification.ok()) reply.messages.emplace_back(verification.status().message());
    return true;
  });
}

absl::Status call_improve(const SharedFile& file, Reply& reply) {
  const absl::StatusOr<GivenSolutions> given = solutions_to_improve(*file, reply.messages);
  if (!given.ok()) return given.status();
  const Reading& reading = *file->reading;
  for (const std::size_t index : file->selected) {
    const Task task{*file, index, reading.budget, controls_of(reading.host)};
    if (const std::optional<ImprovedRecord> improved = improve(task, *given))
      reply.add(fields_of(*improved), improved->record);
    if (task.is_cancelled()) return status_of(Limit::interrupt);
  }
  return absl::OkStatus();
}

struct CallableCommand {
  const char* name;
  OptionList (*options)(Kinds);
  absl::Status (*run)(const SharedFile&, Reply&);  ///< Null for `list`, which reads no text.
};

constexpr std::array<CallableCommand, 8> kCallableCommands = {
    {{"solve", solve_options, each_instance<&Call::solve>},
     {"compare", compare_options, each_instance<&Call::compare>},
     {"sweep", sweep_options, each_instance<&Call::sweep>},
     {"audit", audit_options, each_instance<&Call::audit>},
     {"explain", explain_options, each_instance<&Call::explain>},
     {"verify", verify_options, call_verify},
     {"improve", improve_options, call_improve},
     {"list", [](Kinds /*kinds*/) { return OptionList(); }, nullptr}}};

/// `true` is a flag with no value, and a number has no exponent.
std::string text_of(const nlohmann::json& value) {
  if (value == true) return "";
  if (!value.is_number()) return value;
  const std::optional<Fraction> exact = Fraction::parse(value.dump());
  return exact ? to_decimal(*exact) : value.dump();
}

/// `false` and `null` are absent. An array repeats its option, or else is the list that it takes.
/// In an array for `compare`, an absent item stands for --vary.
ReadOptions texts_of(const nlohmann::json& options, const OptionList& known) {
  ReadOptions texts;
  for (const auto& [name, value] : options.get_ref<const nlohmann::json::object_t&>()) {
    if (value.is_null() || value == false) continue;
    Rows items;
    for (const nlohmann::json& item : value) {
      if (value.is_array() && (item.is_null() || item == false) && has_option(known, kVary.name)) {
        if (value.size() > 1) texts.emplace_back("vary", name);
      } else {
        items.push_back(text_of(value.is_array() ? item : value));
      }
    }
    const auto option = std::ranges::find(known, "--" + name, &Option::name);
    if (value.is_array() && option != known.end() && !option->repeats)
      items = {absl::StrContains(option->form, ',') ? absl::StrJoin(items, ",")
                                                    : Json::array(items).take()};
    for (std::string& item : items) texts.emplace_back(name, std::move(item));
  }
  return texts;
}

absl::Status run_call(const nlohmann::json& request, const Host& host, Reply& reply) {
  const Rows keys = {"command", "text", "options", "name"};
  for (const auto& [key, value] : request.get_ref<const nlohmann::json::object_t&>()) {
    if (std::ranges::count(keys, key) == 0) return unknown_name("key", key, keys);
  }
  const std::string name = request.at("command");
  const auto* command = std::ranges::find(kCallableCommands, name, &CallableCommand::name);
  if (command == kCallableCommands.end())
    return unknown_name("command", name, names_of(kCallableCommands));
  const OptionList known = command->options(puzzle_kinds());
  const bool has_options = request.contains("options") && !request["options"].is_null();
  const absl::StatusOr<Arguments> options =
      arguments_from(has_options ? texts_of(request["options"], known) : ReadOptions(), known);
  if (!options.ok()) return options.status();
  if (absl::Status status = check_together(*options, known); !status.ok()) return status;
  if (command->run == nullptr) {
    for (const ListedName& entry : catalogue_of(puzzle_kinds()))
      reply.records.push_back(Json::object(fields_of(entry)));
    return absl::OkStatus();
  }
  const auto file = read_source(
      std::make_shared<const Reading>(Reading{puzzle_kinds(), *options, budget_of(*options), host}),
      Source(request.value("name", "text"), request.at("text")));
  if (!file.ok()) return file.status();
  reply.messages = (*file)->notes;
  return command->run(*file, reply);
}

}  // namespace
}  // namespace lodestar::engine::detail

std::string lodestar::engine::Engine::call(const std::string& request) const {
  using namespace detail;
  Reply reply;
  absl::Status status;
  try {
    status = within_memory([&] { return run_call(nlohmann::json::parse(request), host_, reply); });
  } catch (const nlohmann::json::exception& error) {
    status = absl::InvalidArgumentError(absl::StrCat(
        R"(a request is like {"command": "solve", "text": "...", "options": {}}: )", error.what()));
  }
  return Json::object({{"records", Json::array(reply.records)},
                       {"error", text_or_null(status.message())},
                       {"messages", Json::array(reply.messages)}})
      .take();
}
