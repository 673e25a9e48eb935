#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/lists.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::detail {
namespace {

bool is_opener(char c) { return c == '[' || c == '(' || c == '{'; }
bool is_closer(char c) { return c == ']' || c == ')' || c == '}'; }

/// Whether the bracket that `rest` starts with opens data, and not a remark such as "(hard)".
bool opens_a_list(absl::string_view rest) {
  const auto* next = std::find_if(rest.begin() + 1, rest.end(),
                                  [](char c) { return is_opener(c) || is_closer(c); });
  const absl::string_view inside = rest.substr(1, next - rest.begin() - 1);
  if (next != rest.end() && is_opener(*next)) return trimmed(inside).empty();
  const auto is_cell = [](absl::string_view item) {
    const bool ends_a_number = absl::ascii_isdigit(item.back()) || item.back() == '.';
    return item.size() == 1 || (ends_a_number && has_any(item.substr(0, 1), "0123456789-"));
  };
  const absl::string_view start = inside.substr(0, 200);
  const auto items = split_words(start, " \t\r\n,;'\"");
  // Among commas a word is a slip in a list. Among spaces it makes "(2 of 3)" a remark.
  const absl::string_view own_line = start.substr(0, start.find_first_of("\r\n"));
  if (!has_any(own_line, ",") && !std::ranges::all_of(split_words(own_line, " \t;'\""), is_cell))
    return false;
  return items.size() > 2 && 2 * std::ranges::count_if(items, is_cell) > std::ssize(items);
}

class Unfolder {
 public:
  explicit Unfolder(const Source& source) : source_(source) {}

  absl::Status add(const Line& line) {
    const absl::string_view text = line.text;
    checkpoint(text.size());
    make_room(unfolded_);
    const bool is_comment = absl::StartsWith(text, "#") || absl::StartsWith(text, "//");
    bool is_plain = depth_ == 0;
    std::size_t lead = 0;  // Where the text that leads up to the next list begins.
    for (std::size_t i = 0; i < text.size() && !(is_comment && depth_ == 0); ++i) {
      if (depth_ > 0 && cells_ == nullptr && text[i] == '#') break;
      if (is_opener(text[i]) && (depth_ > 0 || opens_a_list(from(&text[i])))) {
        if (depth_ == 0) begin_list({text.substr(lead, i - lead), line.number});
        if (++depth_ > kDeepestList) {
          return source_.error(
              line.number, absl::StrCat("brackets are nested past the limit of ", kDeepestList));
        }
        cells_ = &text[i] + 1;
        cells_line_ = line.number;
        is_plain = false;
      } else if (is_closer(text[i]) && depth_ > 0) {
        const absl::string_view cells =
            cells_ == nullptr ? text.substr(i, 0) : absl::string_view(cells_, &text[i] - cells_);
        make_room(unfolded_, 2);  // And for what leads up to the next list.
        unfolded_.push_back({trimmed(cells), cells_line_});
        cells_ = nullptr;
        --depth_;
        lead = i + 1;
      }
    }
    if (is_plain) unfolded_.push_back(line);
    return absl::OkStatus();
  }

  absl::StatusOr<std::vector<Line>> finish(bool is_whole_file) {
    if (depth_ > 0 && is_whole_file) {
      return source_.error(list_line_, "a bracket on this line is never closed");
    }
    return std::move(unfolded_);
  }

 private:
  absl::string_view from(const char* place) const {
    return source_.text().substr(place - source_.text().data());
  }

  void begin_list(Line lead) {
    list_line_ = lead.number;
    lead.text = trimmed(lead.text, " \t,;{(");
    if (!lead.text.empty()) unfolded_.push_back(lead);
  }

  const Source& source_;
  std::vector<Line> unfolded_;
  int depth_ = 0;
  int list_line_ = 0;
  const char* cells_ = nullptr;  // Where the open list's items begin, until it has a list in it.
  int cells_line_ = 0;
};

}  // namespace

absl::StatusOr<std::vector<Line>> unfold_lists(const Source& source, std::vector<Line> lines) {
  const auto has_bracket = [](const Line& line) {
    checkpoint(line.text.size());
    return std::ranges::any_of(line.text, is_opener);
  };
  if (std::ranges::none_of(lines, has_bracket)) return lines;
  Unfolder unfolder(source);
  for (const Line& line : lines) {
    if (absl::Status status = unfolder.add(line); !status.ok()) return status;
  }
  const absl::string_view last = lines.back().text;
  const absl::string_view unread =
      source.text().substr(last.data() + last.size() - source.text().data());
  return unfolder.finish(has_only(unread, " \t\r\n`"));
}

}  // namespace lodestar::detail
