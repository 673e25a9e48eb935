#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/options/heuristic_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/present/page.hpp>
#include <lodestar/solver/detail/failure.hpp>

#include "instances.hpp"
#include "reply.hpp"

namespace lodestar::python {
namespace {

using cli::detail::kMaxEvents;
using cli::detail::kOutput;
using cli::detail::kThreads;

constexpr const char* kSmallerScale = "; a smaller cost_scale leaves more room";

const Command& command_named(const char* name) {
  return *std::ranges::find(commands(), absl::string_view(name), &Command::name);
}

nb::list option_table(const char* function) {
  // `compare` reads the file again by itself for each value of such a switch.
  const OptionList varied =
      absl::string_view(function) == "compare" ? axis_options(puzzle_kinds()) : OptionList();
  nb::list table;
  for (const Option& option : options_of(function)) {
    const bool is_for_reading = has_option(options_of("load"), option.name) &&
                                option.heading != kLimitsHeading &&
                                !has_option(varied, option.name);
    table.append(nb::make_tuple(str_of(option.name.substr(2)), str_of(option.form),
                                str_of(option.help), option.repeats, is_for_reading));
  }
  return table;
}

nb::dict run(const char* name, const BoundInstance& instance, const nb::list& given,
             const nb::dict& heuristics, bool with_page) {
  Guest guest(heuristics);
  const Command& command = command_named(name);
  const Arguments options = arguments_of(name, given);
  const bool is_own = instance.own != nullptr;
  const Budget budget = is_own ? Guest::budget(options, kUsualOwnMemory) : Guest::budget(options);
  Reply reply{{{}, {options.get(kMaxEvents), budget.memory_limit}, with_page, with_page}};
  present::detail::FigureFile& figure = reply.document.figure_file();
  figure = present::detail::FigureFile(value_of(cli::detail::figure_request(options)));
  if (options.has(kOutput) && !figure.request())
    raise_unless_ok(absl::InvalidArgumentError("output must end in .svg, .tex or .png"));
  std::string html;
  guest.run(is_own, [&] {
    host::detail::ThreadPool pool(is_own ? 1 : options.get(kThreads));
    Task task{*instance.file, instance.index, budget, guest.controls()};
    task.controls.executor = pool.executor();
    try {
      command.run(task, options, reply);
    } catch (const lodestar::detail::Failure& failure) {
      reply.error = failure.status;
    }
    if (!with_page || task.is_cancelled()) return;
    present::detail::Page page(budget.memory_limit);
    page.add(reply.document);
    html = page.html(command.title, false);
  });
  if (is_own && absl::IsOutOfRange(reply.error))
    reply.error = absl::OutOfRangeError(absl::StrCat(reply.error.message(), kSmallerScale));
  raise_unless_ok(reply.error);

  nb::dict witnesses;
  for (const auto& [field, state] : reply.witnesses) {
    if (is_own) witnesses[field.c_str()] = object_of(*state);
  }
  nb::dict answer;
  answer["records"] = str_of(Json::array(reply.records).text());
  answer["exact"] = str_of(Json::array(reply.exact).text());
  answer["messages"] = list_of(reply.messages);
  answer["text"] = str_of(reply.document.text());
  answer["page"] = str_of(html);
  const std::string bytes = figure.request() ? value_of(figure.bytes()) : "";
  answer["figure"] = nb::bytes(bytes.data(), bytes.size());
  answer["witnesses"] = witnesses;
  return answer;
}

}  // namespace

const OptionList& options_of(absl::string_view function) {
  static const auto* const kTables = [] {
    const Kinds kinds = puzzle_kinds();
    auto* tables = new std::map<absl::string_view, OptionList>{
        {"load", reading_options(kinds)}, {"pattern_database", limit_options()}};
    add_new(tables->at("load"), puzzle_options(kinds) + limit_options());
    for (const Command& command : commands())
      (*tables)[command.name] =
          command.options(kinds) +
          OptionList{kThreads, kMaxEvents,
                     with_help(kOutput, "Save a figure as FILE.svg, .tex or .png")} +
          cli::detail::figure_flags(command.name);
    for (auto& [name, options] : *tables) {
      allow_any_heuristic(options);
      std::ranges::find(options, kMemoryLimit.name, &Option::name)->help =
          "How much the process may grow during the call";
    }
    return tables;
  }();
  return kTables->at(function);
}

Arguments arguments_of(absl::string_view function, nb::handle options) {
  ReadOptions texts;
  texts.reserve(nb::len(options));
  for (const nb::handle pair : options) texts.emplace_back(text_of(pair[0]), text_of(pair[1]));
  Arguments arguments = value_of(arguments_from(texts, options_of(function)));
  raise_unless_ok(check_together(arguments, options_of(function)));
  return arguments;
}

void bind_commands(nb::module_& module) {
  module.def("option_table", option_table);
  module.def("run", run);
}

}  // namespace lodestar::python
