#include <algorithm>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <lodestar/puzzles/sokoban/detail/titles.hpp>

namespace lodestar::sokoban::detail {
namespace {

using Lines = std::span<const Line>;

/// Empty, or a rule of dashes or the like.
bool is_blank(const Line& line) {
  return line.text.find_first_not_of(";:-=#* ") == absl::string_view::npos;
}

Lines first_paragraph(Lines lines) {
  return {lines.begin(), std::ranges::find_if(lines, is_blank)};
}

Lines last_paragraph(Lines lines) {
  const auto last = std::find_if_not(lines.rbegin(), lines.rend(), is_blank);
  return {std::find_if(last, lines.rend(), is_blank).base(), last.base()};
}

absl::string_view without_comment_mark(const Line& line) {
  return line.text.substr(std::min(line.text.find_first_not_of("; \t"), line.text.size()));
}

std::optional<absl::string_view> labelled_title(Lines paragraph) {
  constexpr absl::string_view kLabel = "title:";
  for (const Line& line : paragraph) {
    const absl::string_view text = without_comment_mark(line);
    if (absl::StartsWithIgnoreCase(text, kLabel)) {
      return absl::StripAsciiWhitespace(text.substr(kLabel.size()));
    }
  }
  return std::nullopt;
}

absl::string_view title_from(Lines above, Lines below) {
  if (const auto title = labelled_title(below)) return *title;
  if (const auto title = labelled_title(above)) return *title;
  // Two lines are a title and a remark. More are a preface that ends in the title.
  if (!above.empty()) return without_comment_mark(above.size() <= 2 ? above[0] : above.back());
  if (below.empty() || absl::StrContains(below[0].text, ':')) return "";
  return without_comment_mark(below[0]);
}

}  // namespace

std::vector<std::string> find_titles(Lines lines, std::span<const Lines> boards) {
  std::vector<std::string> titles;
  Lines above = last_paragraph({lines.data(), boards[0].data()});
  const bool titles_lead = !above.empty();
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const bool is_last = i + 1 == boards.size();
    const Lines gap(std::to_address(boards[i].end()),
                    is_last ? std::to_address(lines.end()) : boards[i + 1].data());
    Lines below = first_paragraph(gap);
    Lines next_above = last_paragraph(gap);
    if (below.empty() && !titles_lead) below = next_above;
    if (below.data() == next_above.data()) {
      // One paragraph between two boards. If it touches both, it goes the way of the first title.
      const bool leads = titles_lead && !is_last && below.size() == gap.size();
      (leads ? below : next_above) = {};
    }
    titles.emplace_back(title_from(above, below));
    above = next_above;
  }
  return titles;
}

}  // namespace lodestar::sokoban::detail
