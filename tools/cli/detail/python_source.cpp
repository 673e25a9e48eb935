#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <lodestar/cli/detail/python_source.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/host/files/disk.hpp>
#include <lodestar/puzzles/detail/text.hpp>

namespace lodestar::cli::detail {
namespace {

/// With empty lines for the definitions of a problem's functions, whose numbers are no puzzle.
Source without_rules(const Source& source) {
  static constexpr std::array<absl::string_view, 4> kRules = {"successors", "predecessors",
                                                              "is_goal", "h"};
  std::string text;
  std::size_t rule_indent = absl::string_view::npos;
  for (const Line& line : source.lines()) {
    const std::vector<absl::string_view> words = lodestar::detail::split_words(line.text, " \t(:=");
    const std::size_t indent = line.text.find_first_not_of(" \t");
    if (!words.empty() && indent <= rule_indent && !absl::StartsWith(words[0], "#")) {
      const bool is_function = words.size() > 1 && (words[0] == "def" || words[1] == "lambda");
      const bool is_rule =
          is_function && std::ranges::count(kRules, words[words[0] == "def" ? 1 : 0]) > 0;
      rule_indent = is_rule ? indent : absl::string_view::npos;
    }
    absl::StrAppend(&text, rule_indent == absl::string_view::npos ? line.text : "", "\n");
  }
  return {source.name(), std::move(text)};
}

struct InstanceCounts {
  std::size_t valid = 0;
  std::size_t invalid = 0;
};

/// Only the flags on how to read count, so that the method has no say in what a file is.
InstanceCounts count_instances(const Source& source, const Invocation& invocation) {
  Reading reading{
      puzzle_kinds(), {}, {}, {.load_file = Source::load, .has_file = is_ordinary_file}};
  reading.budget.memory_limit = invocation.budget.memory_limit;
  for (const Option& option : puzzle_options(puzzle_kinds())) {
    for (const std::string& text : invocation.arguments.texts(option.name))
      reading.options.add(option.name, text);
  }
  const auto file = read_source(std::make_shared<const Reading>(std::move(reading)), source);
  InstanceCounts counts;
  if (!file.ok()) return counts;
  for (const Listing& listing : (*file)->listings)
    ++(listing.open().ok() ? counts.valid : counts.invalid);
  return counts;
}

}  // namespace

bool is_python_name(absl::string_view path) { return absl::EndsWithIgnoreCase(path, ".py"); }

bool defines_a_problem(const Source& source) {
  if (!is_python_name(source.name())) return false;
  return std::ranges::any_of(source.lines(), [](const Line& line) {
    const absl::string_view code = line.text.substr(0, line.text.find('#'));
    const std::vector<absl::string_view> words = lodestar::detail::split_words(code, " \t(),:=");
    if (words.size() < 2) return false;
    if (words[0] == "def") return words[1] == "successors";
    if (words[0] == "from") return std::ranges::count(words, "successors") > 0;
    const std::size_t sign = code.find('=');
    if (sign == absl::string_view::npos || !absl::StartsWith(code, words[0])) return false;
    const absl::string_view value = absl::StripLeadingAsciiWhitespace(code.substr(sign + 1));
    if (value.empty() || !(absl::ascii_isalpha(value[0]) || value[0] == '_')) return false;
    return words[0] == "successors" || (words[0] == "problem" && absl::StrContains(value, '('));
  });
}

bool reads_as_a_puzzle(const Source& source, const Invocation& invocation) {
  if (count_instances(source, invocation).valid == 0) return false;
  const InstanceCounts data = count_instances(without_rules(source), invocation);
  return data.valid > 0 && (data.invalid == 0 || !absl::StrContains(source.text(), "is_goal"));
}

}  // namespace lodestar::cli::detail
