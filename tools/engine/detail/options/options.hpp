// Options as data. Flags, help, completion and the keys of `Engine::call` all come from these.

#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <optional>
#include <type_traits>
#include <utility>

#include <absl/status/statusor.h>

#include <lodestar/engine/detail/output/text.hpp>

namespace lodestar::engine::detail {

// Headings in the help.
inline constexpr const char* kInstancesHeading = "Instances";
inline constexpr const char* kMethodHeading = "Method";
inline constexpr const char* kSwitchesHeading = "Teaching switches";
inline constexpr const char* kLimitsHeading = "Limits";

/// An option as a command offers it.
struct Option {
  std::string name;  ///< With its dashes. Without, it is the command's positional argument.
  std::string form;  ///< Of its value. Empty if it takes none.
  std::string heading;
  std::string help;
  std::function<absl::Status(const std::string&)> check;
  Rows choices;  ///< Values to offer.
  bool repeats = false;
  bool is_required = false;

  bool is_positional() const { return name[0] != '-'; }
};

using OptionList = std::vector<Option>;

OptionList operator+(OptionList first, const OptionList& second);
/// With each name once.
void add_new(OptionList& options, const OptionList& more);
bool has_option(const OptionList& options, absl::string_view name);

Option repeated(Option option);
Option required(Option option);
Option under(std::string heading, Option option);
Option with_help(Option option, std::string help);
/// For values that are known only at run time.
Option one_of(Option option, const Rows& names);

/// "a|b" gives a and b, and any other form nothing.
Rows choices_in(absl::string_view form);
absl::StatusOr<std::size_t> position_among(const Rows& names, const std::string& text);

/// An option whose value is a T. With no `parse`, a bool is a flag with no value, a form such as
/// "any|all" gives the enumerator in that position or the word, and any other form gives its text.
template <typename T>
struct OptionOf {
  const char* name;
  const char* form;
  const char* heading;
  const char* help;
  absl::StatusOr<T> (*parse)(const std::string&) = nullptr;

  absl::StatusOr<T> read(const std::string& text) const {
    if constexpr (std::same_as<T, bool>) {
      return true;
    } else if constexpr (std::is_enum_v<T>) {
      const absl::StatusOr<std::size_t> position = position_among(choices_in(form), text);
      return position.ok() ? absl::StatusOr<T>(static_cast<T>(*position)) : position.status();
    } else if constexpr (std::same_as<T, std::string>) {
      const Rows choices = choices_in(form);
      const absl::Status status =
          choices.empty() ? absl::OkStatus() : position_among(choices, text).status();
      return status.ok() ? absl::StatusOr<T>(text) : status;
    } else {
      return parse(text);
    }
  }

  /// What `read` takes for this enumerator.
  std::string word_for(T value) const {
    return choices_in(form).at(static_cast<std::size_t>(value));
  }

  operator Option() const {
    return {name,
            form,
            heading,
            help,
            [*this](const std::string& text) { return read(text).status(); },
            choices_in(form)};
  }
};

using TextOption = OptionOf<std::string>;
using CountOption = OptionOf<std::uint64_t>;

/// The options that were given, each of which has passed its check.
class Arguments {
 public:
  void add(const std::string& name, std::string text) { texts_[name].push_back(std::move(text)); }
  void erase(const std::string& name) { texts_.erase(name); }
  const Rows& texts(const std::string& name) const;
  bool has(const std::string& name) const { return !texts(name).empty(); }

  template <typename T>
  bool has(const OptionOf<T>& option) const {
    return has(option.name);
  }
  /// The last, if it was repeated.
  template <typename T>
  std::optional<T> get(const OptionOf<T>& option) const {
    const Rows& given = texts(option.name);
    return given.empty() ? std::nullopt : std::optional(*option.read(given.back()));
  }
  template <typename T>
  std::vector<T> all(const OptionOf<T>& option) const {
    std::vector<T> values;
    for (const std::string& text : texts(option.name)) values.push_back(*option.read(text));
    return values;
  }

 private:
  std::map<std::string, Rows> texts_;
};

/// From names without their dashes. An error names the option.
absl::StatusOr<Arguments> arguments_from(
    const std::vector<std::pair<std::string, std::string>>& given, const OptionList& known);

}  // namespace lodestar::engine::detail
