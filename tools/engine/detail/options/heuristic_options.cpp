#include <lodestar/engine/detail/options/common_options.hpp>
#include <lodestar/engine/detail/options/heuristic_options.hpp>

namespace lodestar::engine::detail {

void allow_any_heuristic(OptionList& options) {
  for (Option& option : options) {
    if (option.form == kHeuristic.form) option.check = Option(kHeuristic).check;
  }
}

Rows heuristic_texts(const Arguments& arguments, const OptionList& options) {
  Rows texts;
  for (const Option& option : options) {
    const Rows& given = arguments.texts(option.name);
    if (option.form == kHeuristic.form) texts.insert(texts.end(), given.begin(), given.end());
  }
  return texts;
}

}  // namespace lodestar::engine::detail
