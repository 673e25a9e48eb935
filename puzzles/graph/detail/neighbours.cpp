#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/neighbour_row.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>

namespace lodestar::graph::detail {
namespace {

using lodestar::detail::has_any;
using lodestar::detail::has_only;
using Words = std::span<const NeighbourRow::Word>;

bool may_be_cost(const NeighbourRow::Word& word) { return !word.is_quoted && is_number(word.text); }

/// Whether punctuation binds the first two words more closely than the next: "2,7 3,20", "2:7",
/// "2(7)" or "(2, 7)".
bool is_punctuated_as_pairs(Words words) {
  if (words.size() < 2 || !may_be_cost(words[1])) return false;
  if (has_any(words[1].gap, ":=([") || has_any(words[0].gap, "(")) return true;
  return words.size() > 3 && has_any(words[1].gap, ",;") != has_any(words[2].gap, ",;");
}

/// As in "A -> B: 4km", which names no second neighbour.
bool has_cost_with_a_slip(const NeighbourRow& row) {
  const Words words = row.words;
  if (words.size() < 2 || words[1].is_quoted || is_number(words[1].text)) return false;
  if (has_any(words[1].gap, ":=(") && is_meant_as_number(words[1].text)) return true;
  return row.way != Way::listed && !has_any(words[1].gap, ",;") &&
         (absl::StartsWith(words[1].gap, ": ") ||
          (is_meant_as_number(words[1].text) && !is_meant_as_number(words[0].text)));
}

bool has_numbers_in_turn(Words words) {
  for (std::size_t i = 1; i < words.size(); i += 2) {
    if (!may_be_cost(words[i])) return false;
  }
  return words.size() % 2 == 0;
}

/// As in "Arad 366 Zerind 75 Sibiu 140", where 366 is the node's estimate.
bool starts_with_estimate(const NeighbourRow& row) {
  const Words words = row.words;
  if (!row.mark.empty() || is_number(row.node) || words.empty() || !may_be_cost(words[0]))
    return false;
  return has_numbers_in_turn(words.subspan(1)) && (words.size() == 1 || !may_be_cost(words[1]));
}

/// Every row must, and one must go on to a neighbour.
bool all_start_with_estimates(Lines sample) {
  return std::ranges::all_of(
             sample, [](const Line& line) { return starts_with_estimate(NeighbourRow(line)); }) &&
         std::ranges::any_of(sample,
                             [](const Line& line) { return NeighbourRow(line).words.size() > 1; });
}

class NeighbourReader {
 public:
  NeighbourReader(Lines lines, GraphBuilder& graph) : lines_(lines), graph_(graph) {
    const std::vector<Line> sample = lodestar::detail::sample_of(lines);
    const auto is_marked = [](const Line& line) { return !NeighbourRow(line).mark.empty(); };
    are_marked_ = 2 * std::ranges::count_if(sample, is_marked) > std::ssize(sample);
    has_estimates_ = all_start_with_estimates(sample);
    // networkx writes and reads each edge of these at only one end.
    is_adjlist_ = graph.source.extension() == ".adjlist" ||
                  absl::StrContains(graph.source.text().substr(0, 500), "\n# GMT ");
  }

  absl::Status read() {
    skip_titles();
    for (const Line& line : lines_) {
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const NeighbourRow row(line);
      if (row.has_second_arrow || row.node.empty() ||
          (are_marked_ && row.mark.empty() && !row.words.empty())) {
        return graph_.source.error(
            line.number,
            "expected one node and its neighbours, as in 'A -> B: 3' or 'A: B 3, C 4'");
      }
      graph_.names.intern(row.node);
    }
    const bool has_costs = has_estimates_ || (!is_adjlist_ && decide_on_costs());
    for (const Line& line : lines_) {
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const absl::Status status = add(NeighbourRow(line), has_costs);
      if (!status.ok()) return graph_.source.error(line.number, status.message());
    }
    graph_.note_twins();
    return has_estimates_ ? read_estimates() : absl::OkStatus();
  }

 private:
  absl::Status read_estimates() {
    graph_.note("the number after each line's node is read as its h");
    for (const Line& line : lines_) {
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const NeighbourRow row(line);
      const absl::Status status = graph_.set_estimate(*graph_.names.find(row.node),
                                                      row.words.empty() ? "" : row.words[0].text);
      if (!status.ok()) return graph_.source.error(line.number, status.message());
    }
    return absl::OkStatus();
  }

  void skip_titles() {
    for (; !lines_.empty(); lines_ = lines_.subspan(1)) {
      const Line& line = lines_[0];
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const NeighbourRow row(line);
      const bool is_heading =
          row.words.empty() && absl::StrContains(row.node, ' ') && row.mark == ":" &&
          graph_.source.text().find(row.node) == graph_.source.text().rfind(row.node);
      if (!are_marked_ || (!row.mark.empty() && !is_heading) || ++titles_ > kMostTitles) return;
      if (!row.words.empty() && may_be_cost(row.words.back()) && row.words.size() == 2)
        graph_.note(line.number, "this line has no arrow or colon, and is taken for a title");
    }
  }

  /// In "1: 2 7", the 7 is a cost or a neighbour.
  bool decide_on_costs() {
    bool may_have_costs = true;
    bool has_stranger = false;  // A number in a cost's place that has no row of its own.
    bool is_one_edge_a_line = true;
    int doubtful_line = 0;
    for (const Line& line : lines_) {
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const NeighbourRow row(line);
      const Words words = row.words;
      if (is_punctuated_as_pairs(words) || has_cost_with_a_slip(row)) return true;
      for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_stranger = may_be_cost(words[i]) && !graph_.names.find(words[i].text);
        if (is_stranger && !may_be_cost(words[i - 1])) return true;
        has_stranger |= is_stranger && i % 2 == 1;
      }
      may_have_costs &= has_numbers_in_turn(words);
      is_one_edge_a_line &= words.size() <= 2 && row.way != Way::listed;
      if (doubtful_line == 0 && !words.empty()) doubtful_line = line.number;
    }
    if (!may_have_costs || doubtful_line == 0) return false;
    const bool has_costs = has_stranger || is_one_edge_a_line;
    graph_.note(doubtful_line,
                has_costs
                    ? "every second number is read as a cost; if it is a neighbour, give each "
                      "neighbour a cost, as in '1: 2(1) 3(1)'"
                    : "every number is read as a neighbour; write costs as in '1: 2(7) 3(20)'");
    return has_costs;
  }

  absl::Status add(const NeighbourRow& row, bool has_costs) {
    const NodeId from = graph_.names.intern(row.node);
    const Way way = is_adjlist_ ? Way::unstated : row.way;
    // Spaces lie inside a name where something else ends it.
    const bool may_hold_spaces = has_costs || std::ranges::any_of(row.words, [](const auto& word) {
                                   return has_any(word.gap, ",;");
                                 });
    for (Words words = Words(row.words).subspan(has_estimates_ && !row.words.empty() ? 1 : 0);
         !words.empty();) {
      std::size_t length = name_length(words, may_hold_spaces, has_costs);
      const absl::string_view last = words[length - 1].text;
      const absl::string_view name(words[0].text.data(),
                                   last.data() + last.size() - words[0].text.data());
      if (has_costs && (length == words.size() || has_gap_of_list(words, length)))
        return absl::InvalidArgumentError(
            absl::StrCat(in_quotes(name),
                         " has no cost, unlike other neighbours; write edges as in "
                         "'A -> B: 1.5', and estimates as in 'h(A) = 3'"));
      const absl::string_view cost = has_costs ? words[length++].text : "1";
      if (absl::Status status = graph_.add_edge(from, graph_.names.intern(name), cost, way);
          !status.ok())
        return status;
      words = words.subspan(length);
    }
    return absl::OkStatus();
  }

  static bool has_gap_of_list(Words words, std::size_t i) {
    return has_any(words[i].gap, ",;") && !may_be_cost(words[i]);
  }

  /// In words.
  std::size_t name_length(Words words, bool may_hold_spaces, bool has_costs) const {
    const auto continues = [&](std::size_t i) {
      return i < words.size() && words[i].gap == " " && !words[i].is_quoted && !words[0].is_quoted;
    };
    std::size_t length = 1;
    while (continues(length) && !may_be_cost(words[0])) {
      // In "Room 2: 5" the number is part of the name.
      const bool is_cost = has_costs && is_meant_as_number(words[length].text) &&
                           !(length + 1 < words.size() && has_any(words[length + 1].gap, ":=(") &&
                             may_be_cost(words[length + 1]));
      if (is_cost) break;
      ++length;
    }
    if (may_hold_spaces || length == 1) return length;
    const absl::string_view last = words[length - 1].text;
    const absl::string_view whole(words[0].text.data(),
                                  last.data() + last.size() - words[0].text.data());
    return graph_.names.find(words[0].text) || !graph_.names.find(whole) ? 1 : length;
  }

  static constexpr int kMostTitles = 5;
  Lines lines_;
  GraphBuilder& graph_;
  bool are_marked_ = false;
  bool is_adjlist_ = false;
  bool has_estimates_ = false;
  int titles_ = 0;
};

}  // namespace

bool lists_neighbours(Lines sample) {
  if (all_start_with_estimates(sample)) return true;
  Names nodes;
  for (const Line& line : sample) nodes.intern(NeighbourRow(line).node);
  std::ptrdiff_t fitting = 0;
  for (const Line& line : sample) {
    const NeighbourRow row(line);
    const Words words = row.words;
    // In an edge list, a name may hold a colon or a dash, but then a separator comes before the
    // cost.
    const bool is_in_table =
        has_any(row.node, ",;\t") ||
        (words.size() > 2 && has_any(words[1].gap, ",;\t") && !has_any(words[0].gap, "([") &&
         !may_be_cost(words[1]) && may_be_cost(words.back()) && row.way != Way::one);
    const bool is_marked = !row.mark.empty() && !is_in_table &&
                           (row.mark != ":" || words.empty() || has_any(words[0].gap, " \t"));
    const bool has_pairs = row.mark.empty() && words.size() > 1 && has_numbers_in_turn(words) &&
                           has_only(words[0].gap, " \t(") && has_any(words[1].gap, ",(") &&
                           nodes.find(words[0].text) &&
                           (words.size() == 2 || is_punctuated_as_pairs(words));
    fitting += static_cast<int>(is_marked || has_pairs);
  }
  return 2 * fitting > std::ssize(sample);
}

absl::Status read_neighbours(Lines lines, GraphBuilder& graph) {
  return NeighbourReader(lines, graph).read();
}

}  // namespace lodestar::graph::detail
