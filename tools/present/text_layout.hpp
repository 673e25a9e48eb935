// Pieces of text output for people. Each makes its input printable.

#pragma once

#include <lodestar/engine/detail/output/text.hpp>

namespace lodestar::present::detail {

using namespace engine;
using namespace engine::detail;

/// Where the text beside a label starts.
inline constexpr std::size_t kTextColumn = 10;

/// A label, and beside it the text, folded between words.
std::string labelled(absl::string_view label, absl::string_view text);

/// Text folded between words, with no label.
std::string paragraph(absl::string_view text);

/// Rows that are printable already, each indented and ended.
std::string indented(const Rows& rows, std::size_t indent = kTextColumn);

/// Printable blocks next to each other, in as many bands as `width` needs.
Rows side_by_side(const std::vector<Rows>& blocks, std::size_t width);

/// Aligned columns. `alignment` has an l or an r for each.
std::string table(absl::string_view alignment, std::vector<Rows> rows);

}  // namespace lodestar::present::detail
