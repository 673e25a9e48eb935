#include <absl/strings/str_join.h>

#include <lodestar/engine/analyses/entries.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>

namespace lodestar::engine::detail {
namespace {

using ComparisonEntries = std::vector<ComparisonEntry>;

absl::StatusOr<Axis> axis_of(const Option& option, const Arguments& given) {
  const Rows& texts = given.texts(option.name);
  Axis axis{option.name, {texts.begin(), texts.end()}};
  const std::string bare = option.name.substr(2);
  if (std::ranges::count(given.texts(kVary.name), bare) == 0) return axis;
  if (option.form.empty()) return Axis{option.name, {std::nullopt, ""}};
  if (!texts.empty()) {
    axis.values.insert(axis.values.begin(), std::nullopt);
    return axis;
  }
  const Rows choices = choices_in(option.form);
  if (!choices.empty()) return Axis{option.name, {choices.begin(), choices.end()}};
  return absl::InvalidArgumentError(absl::StrCat("--vary ", bare, " needs a value to try: give ",
                                                 option.name, " ", option.form, " too"));
}

ComparisonEntry with_value(ComparisonEntry entry, const Axis& axis,
                           const std::optional<std::string>& value) {
  if (!value) return entry;
  entry.flags.add(axis.flag, *value);
  const std::string text =
      absl::StrCat(", ", axis.flag.substr(2), value->empty() ? "" : "=", *value);
  entry.flag_text += text;
  if (axis.values.size() > 1) entry.label += text;
  Method method = method_of(entry.flags);
  method.algorithm = entry.method.algorithm;
  method.heuristic = entry.method.heuristic;
  method.weight = entry.method.weight;
  entry.method = std::move(method);
  return entry;
}

/// `auto` stands for the puzzle's own choice, which a flag on how to search would end.
bool can_run(const Method& method) {
  return check_method(method).ok() && (!algorithm_of(method).is_automatic || is_open(method));
}

ComparisonEntries along(const Axis& axis, const ComparisonEntries& entries) {
  const auto takes = [&](const ComparisonEntry& entry, const std::optional<std::string>& value) {
    return can_run(with_value(entry, axis, value).method);
  };
  ComparisonEntries longer;
  for (const ComparisonEntry& entry : entries) {
    const std::size_t before = longer.size();
    for (const std::optional<std::string>& value : axis.values) {
      const auto takes_it = [&](const ComparisonEntry& other) { return takes(other, value); };
      if (takes_it(entry) ||
          (!algorithm_of(entry.method).is_automatic && std::ranges::none_of(entries, takes_it)))
        longer.push_back(with_value(entry, axis, value));
    }
    if (longer.size() == before) longer.push_back(entry);
  }
  return longer;
}

std::string label_of(const Method& method, bool names_algorithm) {
  Rows words;
  if (names_algorithm || !method.heuristic) words.push_back(method.algorithm);
  if (method.heuristic) words.push_back(method.heuristic->to_string());
  return absl::StrJoin(words, " ") + (method.weight ? ", w=" + to_decimal(*method.weight) : "");
}

}  // namespace

absl::StatusOr<std::vector<Axis>> axes_of(const Variations& variations) {
  static const OptionList kOptions = axis_options(puzzle_kinds());
  const absl::StatusOr<Arguments> given = arguments_from(variations.flags, kOptions);
  if (!given.ok()) return given.status();
  std::vector<Axis> axes;
  for (const Option& option : kOptions) {
    if (option.name == kVary.name) continue;
    absl::StatusOr<Axis> axis = axis_of(option, *given);
    if (!axis.ok()) return axis.status();
    if (!axis->values.empty()) axes.push_back(*std::move(axis));
  }
  return axes;
}

ComparisonEntries entries_of(const Variations& variations, const std::vector<Axis>& axes,
                             const Method& switches, const std::vector<Expression>& heuristics) {
  ComparisonEntries entries;
  for (const std::string& name :
       variations.algorithms.empty() ? Rows{kAStar.name} : variations.algorithms) {
    const Algorithm& algorithm = *find_algorithm(name);
    const auto add = [&](std::optional<Expression> heuristic, std::optional<Fraction> weight) {
      Method method = algorithm.is_automatic || !axes.empty() ? Method() : switches;
      method.algorithm = name;
      method.heuristic = std::move(heuristic);
      method.weight = weight;
      entries.push_back({label_of(method, !variations.algorithms.empty()), method});
    };
    if (algorithm.is_automatic || !algorithm.is_informed) {
      add({}, {});
      continue;
    }
    for (const Expression& heuristic : heuristics) {
      const bool ignores_weight = heuristic == kZero && algorithm.order != Order::focal;
      if (variations.weights.empty() || !algorithm.is_weighted || ignores_weight) {
        add(heuristic, {});
      } else {
        for (const Fraction weight : variations.weights) add(heuristic, weight);
      }
    }
  }
  for (const Axis& axis : axes) entries = along(axis, entries);
  return entries;
}

absl::StatusOr<const PuzzleFile*> file_for(const ComparisonEntry& entry,
                                           const std::vector<Axis>& axes, const PuzzleFile& file,
                                           const Limits& limits) {
  Reading reading = *file.reading;
  std::string changes;
  for (const Axis& axis : axes) {
    const Rows& texts = entry.flags.texts(axis.flag);
    if (!has_option(file.kind->options, axis.flag) || texts == reading.options.texts(axis.flag))
      continue;
    reading.options.erase(axis.flag);
    for (const std::string& text : texts) reading.options.add(axis.flag, text);
    absl::StrAppend(&changes, axis.flag, " ", absl::StrJoin(texts, " "), "\n");
  }
  if (changes.empty()) return &file;
  const absl::StatusOr<SharedFile> again =
      file.rereadings->get(changes, limits, [&](const Limits& /*limits*/) {
        absl::StatusOr<SharedFile> read =
            read_source(std::make_shared<const Reading>(std::move(reading)), *file.source);
        if (read.ok() && (*read)->stopped_by) read = status_of(*(*read)->stopped_by);
        return read;
      });
  if (!again.ok()) return again.status();
  return again->get();
}

}  // namespace lodestar::engine::detail
