#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <lodestar/engine/detail/options/options.hpp>

namespace lodestar::engine::detail {

OptionList operator+(OptionList first, const OptionList& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void add_new(OptionList& options, const OptionList& more) {
  for (const Option& option : more) {
    if (!has_option(options, option.name)) options.push_back(option);
  }
}

bool has_option(const OptionList& options, absl::string_view name) {
  return std::ranges::count(options, name, &Option::name) > 0;
}

Option repeated(Option option) {
  option.repeats = true;
  return option;
}

Option required(Option option) {
  option.is_required = true;
  return option;
}

Option under(std::string heading, Option option) {
  option.heading = std::move(heading);
  return option;
}

Option with_help(Option option, std::string help) {
  option.help = std::move(help);
  return option;
}

Option one_of(Option option, const Rows& names) {
  option.form = names.size() > 4 ? "NAME" : absl::StrJoin(names, "|");
  if (option.help.empty()) option.help = absl::StrJoin(names, ", ");
  option.check = [names](const std::string& text) { return position_among(names, text).status(); };
  option.choices = names;
  return option;
}

Rows choices_in(absl::string_view form) {
  return absl::StrContains(form, '|') ? absl::StrSplit(form, '|') : Rows();
}

absl::StatusOr<std::size_t> position_among(const Rows& names, const std::string& text) {
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) return unknown_name("value", text, names);
  return found - names.begin();
}

const Rows& Arguments::texts(const std::string& name) const {
  static const Rows kNone;
  const auto found = texts_.find(name);
  return found == texts_.end() ? kNone : found->second;
}

absl::StatusOr<Arguments> arguments_from(
    const std::vector<std::pair<std::string, std::string>>& given, const OptionList& known) {
  Arguments arguments;
  for (const auto& [key, text] : given) {
    const std::string name = "--" + key;
    const auto option = std::ranges::find(known, name, &Option::name);
    if (option == known.end()) return unknown_name("flag", name, names_of(known));
    absl::Status status = option->check(text);
    if (option->form.empty() && !text.empty())
      status = absl::InvalidArgumentError("it takes no value");
    if (arguments.has(name) && !option->repeats)
      status = absl::InvalidArgumentError("it may be given only once");
    if (!status.ok()) return absl::InvalidArgumentError(absl::StrCat(name, ": ", status.message()));
    arguments.add(name, text);
  }
  return arguments;
}

}  // namespace lodestar::engine::detail
