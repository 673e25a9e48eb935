// What a question and its key both say or show.

#pragma once

#include <lodestar/present/quiz/sheet.hpp>

namespace lodestar::present::detail {

/// Such as "version 4821". It matches a sheet with its key, and does not show the seed.
std::string version_text(const Question& question);

/// "node", "cell" or "board".
const char* state_noun(const Question& question);
/// The engine's name of a state, as a table has it: "A", "2,3" or "123/405/786".
std::string short_name(const Question& question, const std::string& name);
/// The same inside a sentence, where a cell needs brackets.
std::string prose_name(const Question& question, const std::string& name);
/// "A*" or "breadth-first search".
std::string search_name(const Method& method);
/// The same, to start a sentence.
std::string search_title(const Method& method);
/// All that a student needs to get one answer from the searches.
Rows search_rules(const Question& question);

/// The instance, and in a key with an optimal path.
absl::StatusOr<SheetBlock> instance_figures(const Question& question, bool is_key, SheetForm form);

}  // namespace lodestar::present::detail
