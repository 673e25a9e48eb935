// The engine's tables, from which the page makes its menus.

#include <absl/strings/strip.h>

#include <lodestar/engine/analyses/generate.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/present/lessons/lessons.hpp>

#include "request.hpp"

namespace lodestar::web {
namespace {

Json key_json(absl::string_view flag) { return absl::StripPrefix(flag, "--"); }

Json keys_json(const OptionList& options) { return Json::array(names_of(options), key_json); }

Json option_json(const Option& option) {
  return Json::object({{"name", key_json(option.name)},
                       {"form", option.form},
                       {"heading", option.heading},
                       {"help", option.help},
                       {"choices", Json::array(option.choices)}});
}

/// The options that the algorithm refuses when they are given a value that is not the default.
Json useless_json(const std::string& algorithm) {
  OptionList useless = solve_options(puzzle_kinds());
  std::erase_if(useless, [&](const Option& option) {
    const std::string value = option.choices.empty() ? "2" : option.choices.back();
    if (!option.check(value).ok()) return true;
    Arguments arguments;
    arguments.add(option.name, value);
    arguments.add(kAlgorithm.name, algorithm);
    return check_method(method_of(arguments)).ok();
  });
  return keys_json(useless);
}

Json name_json(const ListedName& entry) {
  return Json::object(
      {{"puzzle", entry.puzzle != nullptr ? entry.puzzle->name : Json()},
       {"kind", entry.kind},
       {"name", entry.name},
       {"guarantee", entry.guarantee},
       {"summary", entry.summary},
       {"useless", entry.kind == "algorithm" ? useless_json(entry.name) : keys_json({})}});
}

Json kind_json(const PuzzleKind& kind) {
  const auto generator_json = [](const Generator& generator) {
    return Json::object({{"name", generator.name}, {"options", keys_json(generator.options)}});
  };
  return Json::object({{"name", kind.name},
                       {"options", keys_json(kind.options)},
                       {"rules", keys_json(kind.rules)},
                       {"generators", Json::array(kind.generators, generator_json)}});
}

Json lesson_json(const Lesson& lesson) {
  return Json::object({{"name", lesson.name}, {"title", lesson.title}});
}

}  // namespace

Fields tables_reply(const Request& /*request*/) {
  const Kinds kinds = puzzle_kinds();
  const auto table = [](const OptionList& options) { return Json::array(options, option_json); };
  return {{"options", Json::object({{"open", table(reading_options(kinds))},
                                    {"solve", table(solve_options(kinds))},
                                    {"audit", table(audit_options(kinds))},
                                    {"sweep", table(sweep_options(kinds))},
                                    {"explain", table(explain_options(kinds))},
                                    {"generate", table(generate_options(kinds))}})},
          {"names", Json::array(catalogue_of(kinds), name_json)},
          {"kinds", Json::array(kinds, kind_json)},
          {"lessons", Json::array(syllabus(), lesson_json)}};
}

}  // namespace lodestar::web
