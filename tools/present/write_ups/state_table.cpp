#include <algorithm>

#include <absl/strings/str_join.h>

#include <lodestar/present/record_format.hpp>
#include <lodestar/present/write_ups/state_table.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/source.hpp>
#include <lodestar/solver/detail/open_heap.hpp>

namespace lodestar::present::detail {
namespace {

/// They are rounded inward, so that all between them belongs to the range. But an end that is the
/// state's own `h`, or the only value, must read as that number does.
std::pair<std::string, std::string> ends_of(const EstimateRange& range, const Estimate& h,
                                            Ticks scale) {
  const auto text = [&](const Estimate& end, Rounding inward) {
    return estimate_text(end, scale,
                         end == h || range.least == range.most ? Rounding::nearest : inward);
  };
  return {text(range.least, Rounding::up), text(range.most, Rounding::down)};
}

std::string true_cost_text(const StateRow& row, Ticks scale) {
  return row.true_cost ? cost_text(*row.true_cost, scale) : "inf";
}

std::string faults_text(const StateRow& row) {
  Rows faults;
  if (row.overestimates) faults.emplace_back("overestimates");
  if (row.inconsistent_arcs > 0)
    faults.push_back(counted(row.inconsistent_arcs, "inconsistent move"));
  return absl::StrJoin(faults, ", ");
}

}  // namespace

std::string range_text(const std::optional<EstimateRange>& range, const Estimate& h, Ticks scale) {
  if (!range) return "none";
  const auto [least, most] = ends_of(*range, h, scale);
  if (range->least == range->most) return "only " + least;
  return range->most ? absl::StrCat(least, " to ", most) : least + " or more";
}

std::vector<const StateRow*> by_name(const StateTable& table) {
  std::vector<const StateRow*> rows;
  rows.reserve(table.rows.size());
  for (const StateRow& row : table.rows) rows.push_back(&row);
  std::ranges::stable_sort(rows, [](const StateRow* a, const StateRow* b) {
    lodestar::detail::checkpoint();
    return lodestar::detail::name_precedes(a->name, b->name);
  });
  return rows;
}

Passages state_passages(std::span<const StateRow* const> rows, Ticks scale) {
  Passage table{Passage::Kind::table,
                "lrrlll",
                {{"State", "h", "True cost", "Admissible", "Consistent", "Faults"}}};
  bool has_faults = false;
  bool has_infinity = false;
  for (const StateRow* row : rows) {
    lodestar::detail::make_room(table.rows);
    table.rows.push_back({row->name, estimate_text(row->h, scale), true_cost_text(*row, scale),
                          range_text(row->admissible, row->h, scale),
                          range_text(row->consistent, row->h, scale), faults_text(*row)});
    has_faults |= !table.rows.back().back().empty();
    has_infinity |= !row->h || !row->true_cost;
  }
  if (!has_faults) table.text.pop_back();
  Passages passages;
  passages.push_back(std::move(table));
  passages.push_back(
      {Passage::Kind::paragraph,
       absl::StrCat("Each range has the values of h at that state that make h admissible, or "
                    "consistent, while all its other values stay. Only the states that the start "
                    "can reach count.",
                    has_faults ? " With none, a change at that state alone is not enough." : "",
                    has_infinity ? " inf means that no goal can be reached." : "")});
  return passages;
}

Fields state_fields(const StateRow& row, Ticks scale) {
  Fields fields = {{"state", Json::written(row.json)},
                   {"h", number_or_inf(estimate_text(row.h, scale))},
                   {"true_cost", number_or_inf(true_cost_text(row, scale))}};
  const auto add = [&](const char* from, const char* to,
                       const std::optional<EstimateRange>& range) {
    const auto [least, most] = ends_of(range.value_or(EstimateRange()), row.h, scale);
    fields.push_back({from, range ? number_or_inf(least) : Json()});
    fields.push_back({to, range ? number_or_inf(most) : Json()});
  };
  add("admissible_from", "admissible_to", row.admissible);
  add("consistent_from", "consistent_to", row.consistent);
  fields.push_back({"overestimates", row.overestimates});
  fields.push_back({"inconsistent_arcs", row.inconsistent_arcs});
  return fields;
}

}  // namespace lodestar::present::detail
