#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/detail/statements.hpp>

namespace lodestar::graph::detail {
namespace {

using lodestar::detail::has_any;
using lodestar::detail::is_among;
using lodestar::detail::split_words;
using lodestar::detail::trimmed;

constexpr absl::string_view kAroundNames = " \t,;\"'{}[]";
/// These name a goal only below a start.
constexpr absl::string_view kLooserEnds = "end target destination finish";

/// Whether `label` is one of `words`, perhaps with more as in "Goal nodes" or "start_state".
bool is_label(absl::string_view label, absl::string_view words) {
  constexpr std::size_t kLongestLabel = 24;
  if (label.size() > kLongestLabel) return false;
  label = trimmed(label);
  const absl::string_view first = label.substr(0, label.find_first_of(" _("));
  const absl::string_view more = trimmed(label.substr(first.size()), " _");
  return is_among(first, words) &&
         (more.empty() || is_among(more, "node nodes state states vertex city values table (s)"));
}

bool is_call_of_h(absl::string_view text) {
  return absl::StartsWithIgnoreCase(text, "h(") || absl::StartsWithIgnoreCase(text, "h[");
}

absl::string_view before_remark(absl::string_view text) {
  return trimmed(text.substr(0, std::min(text.find(" # "), text.find(" // "))));
}

/// The names and numbers, in turn, that follow a first word "h". Empty for any other line.
std::vector<absl::string_view> pairs_after_h(const Line& line) {
  lodestar::detail::checkpoint();
  if (!has_any(trimmed(line.text).substr(0, 1), "hH")) return {};
  std::vector<absl::string_view> words = split_words(before_remark(line.text), " \t,;:={}");
  if (words.size() % 2 == 0 || words[0].size() != 1) return {};
  words.erase(words.begin());
  for (std::size_t i = 1; i < words.size(); i += 2) {
    if (!is_number(words[i])) return {};
  }
  return words;
}

/// A list is parted by commas, or else by spaces, unless it is one node's whole name.
std::vector<absl::string_view> names_in_list(absl::string_view list, const Names& nodes) {
  std::vector<absl::string_view> names = {list};
  if (!nodes.find(list)) names = split_words(list, has_any(list, ",;") ? ",;" : " \t");
  for (absl::string_view& name : names) name = trimmed(name, kAroundNames);
  std::erase(names, "");
  return names;
}

}  // namespace

Statements::Statements(std::vector<Line>& lines) {
  const std::vector<Line> sample = lodestar::detail::sample_of(lines);
  const auto is_wide = [](const Line& line) { return split_words(line.text, " \t,;").size() > 2; };
  are_edges_wide_ = std::ranges::any_of(sample, [&](const Line& line) {
    const absl::string_view text = trimmed(before_remark(line.text), " \t,;\")");
    return is_wide(line) && !text.empty() && absl::ascii_isdigit(text.back());
  });
  std::size_t kept = 0;
  for (const Line& line : lines) {
    lodestar::detail::checkpoint(line.text.size());
    if (!take(line, kept > 0)) lines[kept++] = line;
  }
  lines.resize(kept);
  if (!all_.empty()) take_rows_of_h(lines);
}

// "h A 4" and "h: A=4, B=2" also give edges from a node called h, but only a goal's estimate is
// likely to be 0.
void Statements::take_rows_of_h(std::vector<Line>& lines) {
  const auto start = std::ranges::find(all_, Kind::start, &Statement::kind);
  std::vector<Statement> found;
  for (const Line& line : lines) {
    const std::vector<absl::string_view> words = pairs_after_h(line);
    for (std::size_t i = 0; i < words.size(); i += 2) {
      lodestar::detail::make_room(found);
      found.push_back({Kind::estimate, line.number, trimmed(words[i], kAroundNames), words[i + 1]});
      if (start != all_.end() && found.back().name == start->name) doubtful_line_ = line.number;
    }
  }
  const auto is_zero = [](const Statement& some) { return Fraction::parse(some.value) == 0; };
  if (std::ranges::none_of(found, is_zero)) return;
  doubtful_line_ = 0;
  std::erase_if(lines, [](const Line& line) { return !pairs_after_h(line).empty(); });
  lodestar::detail::make_room(all_, found.size());
  all_.insert(all_.end(), found.begin(), found.end());
}

bool Statements::take(const Line& line, bool follows_edges) {
  // Most lines of a large file are plain edges, and are passed at a glance.
  const bool may_be_edge = !line.text.empty() && absl::ascii_isdigit(line.text.back()) &&
                           !absl::StrContains(line.text, ':') && !absl::StrContains(line.text, '=');
  const absl::string_view initial = absl::StripLeadingAsciiWhitespace(line.text).substr(0, 1);
  if (initial.empty() || (may_be_edge && !is_under_estimates_ && !has_any(initial, "sSgGhH")))
    return false;

  const absl::string_view text = before_remark(line.text);
  const absl::string_view heading = trimmed(text, "#/%:=-[] \t,;");
  if (is_label(heading, "heuristic heuristics estimates") || is_among(heading, "h(n) h(s)") ||
      absl::EqualsIgnoreCase(heading, "h values")) {
    is_under_estimates_ = follows_edges || !lodestar::detail::is_blank_or_comment(line);
    return true;
  }
  if (is_label(heading, "edges arcs graph roads")) {
    is_under_estimates_ = false;
    return true;
  }
  if (lodestar::detail::is_blank_or_comment(line)) return false;
  std::size_t mark = text.find_first_of(":=");
  const bool is_bare = mark == absl::string_view::npos;
  if (is_bare && are_edges_wide_ && split_words(text, " \t,;").size() == 2)
    mark = text.find_first_of(" \t,;");
  if (mark != absl::string_view::npos &&
      take_labelled(text.substr(0, mark), trimmed(text.substr(mark + 1)), line.number))
    return true;
  return (is_under_estimates_ || is_call_of_h(text)) && take_estimates(text, line.number);
}

bool Statements::take_labelled(absl::string_view label, absl::string_view rest, int line) {
  if (rest.empty()) return false;
  if (is_label(label, "heuristic heuristics estimates")) return take_estimates(rest, line);
  const bool is_start = is_label(label, "start starting initial");
  const bool is_goal =
      is_label(label, "goal goals") || (!all_.empty() && is_label(label, kLooserEnds));
  if (!is_start && !is_goal && !is_label(label, "nodes vertices")) return false;
  // A node may be called start, and have its neighbours here.
  const std::vector<absl::string_view> words = split_words(rest, " \t,;:=()");
  if (words.empty() || (is_start && words.size() > 2 && is_number(words.back()))) return false;
  lodestar::detail::make_room(all_);
  all_.push_back({is_start  ? Kind::start
                  : is_goal ? Kind::goal
                            : Kind::node,
                  line, trimmed(rest, kAroundNames), trimmed(label)});
  return true;
}

// "h(A) = 4", "A: 4" or "A 4", several to a line if commas part them.
bool Statements::take_estimates(absl::string_view text, int line) {
  std::vector<Statement> found;
  text = trimmed(text, "{},;");
  const bool is_csv_row = !has_any(text, ":=") && split_words(text, ",;").size() == 2 &&
                          is_number(split_words(text, ",;")[1]);
  for (absl::string_view item : split_words(text, is_csv_row ? "\n" : ",;")) {
    item = trimmed(item);
    const std::size_t mark = item.find_last_of(" \t:=,;");
    if (mark == absl::string_view::npos) return false;
    absl::string_view name = trimmed(item.substr(0, mark), " \t:=,;");
    if (is_call_of_h(name) && has_any(name.substr(name.size() - 1), ")]"))
      name = name.substr(2, name.size() - 3);
    const absl::string_view value = item.substr(mark + 1);
    if (has_any(name, ":=>") || absl::StrContains(name, " -") ||
        (!is_meant_as_number(value) && value != "∞"))
      return false;
    lodestar::detail::make_room(found);
    found.push_back({Kind::estimate, line, trimmed(name, kAroundNames), value});
  }
  lodestar::detail::make_room(all_, found.size());
  all_.insert(all_.end(), found.begin(), found.end());
  return !found.empty();
}

absl::Status Statements::apply(GraphBuilder& graph) const {
  if (doubtful_line_ != 0)
    graph.note(doubtful_line_, "'h' is read as a node; write an estimate as in 'h(A) = 3'");
  for (const auto& [kind, line, list, label] : all_) {
    if (kind == Kind::estimate) continue;
    if (graph.names.find(label)) {
      return graph.source.error(line, absl::StrCat(in_quotes(label),
                                                   " is a node, so this line could give its edges; "
                                                   "put the name in double quotes"));
    }
    if (kind == Kind::start) graph.set_start(list, line);
    for (const absl::string_view name : names_in_list(list, graph.names)) {
      if (kind == Kind::goal) graph.add_goal(name);
      if (kind == Kind::node && !is_number(list)) graph.names.intern(name);  // Not "Nodes: 5".
    }
  }
  for (const auto& [kind, line, name, value] : all_) {
    lodestar::detail::checkpoint();
    if (kind != Kind::estimate) continue;
    const std::optional<NodeId> node = graph.names.find(name);
    const absl::Status status =
        node ? graph.set_estimate(*node, value) : absl::InvalidArgumentError("it is on no edge");
    if (!status.ok())
      return graph.source.error(line,
                                absl::StrCat("node ", in_quotes(name), ": ", status.message()));
  }
  return absl::OkStatus();
}

}  // namespace lodestar::graph::detail
