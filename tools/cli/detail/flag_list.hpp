#pragma once

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/grammar.hpp>
#include <lodestar/cli/detail/suggest.hpp>

namespace lodestar::cli::detail {

/// Collects one command's flags. A target that is a list of the values makes its flag repeatable.
class FlagList {
 public:
  /// Of the flags that follow.
  void heading(std::string text) { heading_ = std::move(text); }

  /// `parse` turns the flag's text into a StatusOr of what `target` takes.
  template <typename Target, typename Parse>
  Flag& value(std::string name, std::string form, std::string help, Target& target, Parse parse) {
    using Value = typename std::invoke_result_t<Parse, std::string>::value_type;
    constexpr bool kRepeats = std::same_as<Target, std::vector<Value>>;
    const auto store = [&target, parse = std::move(parse)](const std::string& text) {
      absl::StatusOr<Value> value = parse(text);
      if (!value.ok()) return value.status();
      if constexpr (kRepeats) {
        target.push_back(*std::move(value));
      } else {
        target = *std::move(value);
      }
      return absl::OkStatus();
    };
    return flags.emplace_back(
        Flag{std::move(name), std::move(form), std::move(help), heading_, store, kRepeats});
  }

  Flag& text(std::string name, std::string form, std::string help, auto& target) {
    return value(std::move(name), std::move(form), std::move(help), target,
                 [](const std::string& text) { return absl::StatusOr<std::string>(text); });
  }

  /// One of `names`, stored as itself, or as the enumerator in its position.
  template <typename T = std::string>
  Flag& choice(std::string name, const std::vector<std::string>& names, std::string help,
               auto& target) {
    const std::string form = names.size() > 4 ? "NAME" : absl::StrJoin(names, "|");
    Flag& flag = value(std::move(name), form, std::move(help), target,
                       [names](const std::string& text) -> absl::StatusOr<T> {
                         const auto found = std::ranges::find(names, text);
                         if (found == names.end()) return unknown_name("value", text, names);
                         if constexpr (std::is_enum_v<T>) {
                           return static_cast<T>(found - names.begin());
                         } else {
                           return text;
                         }
                       });
    flag.choices = names;
    return flag;
  }

  void toggle(std::string name, std::string help, bool& target) {
    value(std::move(name), "", std::move(help), target,
          [](const std::string& /*text*/) { return absl::StatusOr<bool>(true); });
  }

  std::vector<Flag> flags;

 private:
  std::string heading_;
};

}  // namespace lodestar::cli::detail
