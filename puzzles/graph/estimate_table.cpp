#include <array>

#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/decimals.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>
#include <lodestar/puzzles/graph/estimate_table.hpp>

namespace lodestar::graph {
namespace {

using detail::Row;
using detail::Table;

constexpr std::array<absl::string_view, 2> kEstimateHeadings = {
    "node name city vertex state", "estimate h heuristic distance value"};

}  // namespace

absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find,
    std::optional<DecimalMark> mark) {
  const auto is_node = [&](absl::string_view name) { return find(name).ok(); };
  std::vector<Line> lines = source.lines();
  lodestar::detail::join_quoted_lines(lines);
  const absl::StatusOr<Table> table =
      detail::read_table(source, lines, {.headings = kEstimateHeadings, .is_name = is_node});
  if (!table.ok()) return table.status();
  for (const Row& row : table->titles) {
    if (row.fields.size() > 2 && detail::is_meant_as_number(row.fields.back()) &&
        is_node(absl::StrCat(row.fields[0], " ", row.fields[1])))
      return detail::wrong_width(source, row, "NODE ESTIMATE");
    if (is_node(row.name(0)))
      return source.error(row.line, "expected NODE ESTIMATE, with a number for the estimate");
  }
  if (table->rows.empty()) return source.error(1, "expected lines of NODE ESTIMATE");
  const detail::Decimals decimals(*table, mark);
  lodestar::detail::announce(node_count * sizeof(Estimates::value_type));
  Estimates estimates(node_count);
  for (const Row& row : table->rows) {
    lodestar::detail::checkpoint();
    if (row.fields.size() != 2 || row.has_stray_quote)
      return detail::wrong_width(source, row, "NODE ESTIMATE");
    const absl::StatusOr<NodeId> node = find(row.name(0));
    if (!node.ok()) return source.error(row.line, node.status().message());
    const auto number = decimals.plain(row.fields[1]);
    const auto estimate = number.ok() ? detail::parse_estimate(*number) : number.status();
    if (!estimate.ok()) return source.error(row.line, estimate.status().message());
    if (estimates[*node].value_or(*estimate) != *estimate) {
      return source.error(row.line,
                          absl::StrCat(in_quotes(row.fields[0]), " already has another estimate"));
    }
    estimates[*node] = *estimate;
  }
  return estimates;
}

}  // namespace lodestar::graph
