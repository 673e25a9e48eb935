// networkx's default edge list: two names and a Python dict a line.

#include <absl/strings/match.h>

#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/json_items.hpp>

namespace lodestar::graph::detail {
namespace {

/// Two names, which may be tuples such as "(0, 1)", and whose delimiter is also at the end.
std::vector<absl::string_view> names_before_dict(absl::string_view text) {
  const absl::string_view gaps =
      text.empty() || text.back() == ' ' ? " " : text.substr(text.size() - 1);
  std::vector<absl::string_view> names;
  std::ptrdiff_t depth = 0;
  for (std::size_t i = 0, begin = 0; i < text.size() && names.size() < 3; ++i) {
    depth += int{text[i] == '('} - int{text[i] == ')'};
    if (depth > 0 || text[i] != gaps[0]) continue;
    const absl::string_view name =
        lodestar::detail::trimmed(text.substr(begin, i - begin), " \t,;");
    if (!name.empty()) names.push_back(name);
    begin = i + 1;
  }
  return names;
}

}  // namespace

bool has_attribute_dicts(Lines sample) {
  if (sample.empty()) return false;
  const absl::string_view text = sample[0].text;
  return absl::EndsWith(text, "}") &&
         names_before_dict(text.substr(0, text.find('{'))).size() >= 2 &&
         (absl::EndsWith(text, "{}") || absl::StrContains(text, "{'")) &&
         !absl::StrContains(text.substr(0, text.find('{')), '=');
}

absl::StatusOr<GraphFile> read_attribute_dicts(const Source& source, const ReadOptions& options) {
  AttributedGraph graph(source, options);
  try {
    for (const Line& line : source.lines()) {
      if (lodestar::detail::is_blank_or_comment(line)) continue;
      const std::size_t brace = line.text.find('{');
      const std::vector<absl::string_view> names = names_before_dict(line.text.substr(0, brace));
      if (names.size() != 2 || brace == absl::string_view::npos) {
        return source.error(line.number,
                            "expected FROM TO {'weight': COST}; if names hold spaces, save the "
                            "list with another delimiter");
      }
      const Literal data = parse_literal(line.text.substr(brace), line.number, graph.texts);
      const NodeId from = graph.node(names[0]);
      add_json_edge(from, graph.node(names[1]), Way::unstated, &data, line.number, graph);
    }
  } catch (const SyntaxError& error) {
    return source.error(error.line, error.message);
  }
  return graph.finish();
}

}  // namespace lodestar::graph::detail
