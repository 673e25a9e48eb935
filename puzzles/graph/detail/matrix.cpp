// Adjacency matrices: the entry in row A and column B is the cost from A to B.

#include <algorithm>
#include <optional>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/decimals.hpp>
#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>

namespace lodestar::graph::detail {
namespace {

bool is_zero(absl::string_view entry) { return !entry.empty() && Fraction::parse(entry) == 0; }

bool is_no_edge(absl::string_view entry) {
  return entry.empty() || is_zero(entry) ||
         (!is_number(entry) || lodestar::detail::has_any(entry, "nN-")
              ? lodestar::detail::is_among(entry, "inf infinity ∞ - -1 -1.0 x . nan na none null")
              : false);
}

bool is_entry(absl::string_view field) { return is_no_edge(field) || is_meant_as_number(field); }

class Matrix {
 public:
  explicit Matrix(Lines lines) {
    const std::vector<Line> sample = lodestar::detail::sample_of(lines);
    for (const char separator : {',', '\t', ';'}) {
      if (!sample.empty() && absl::StrContains(sample.back().text, separator))
        table_.separator = separator;
    }
    for (const Line& line : lines) {
      Row row = lodestar::detail::split_fields(line, table_.separator);
      if (row.fields.empty()) continue;
      width_ = std::max(width_, row.fields.size());
      fields_ += row.fields.size();
      lodestar::detail::make_room(table_.rows);
      table_.rows.push_back(std::move(row));
    }
    rows_ = table_.rows;
    if (!rows_.empty()) find_square();
  }

  /// 0 if the rows make no square.
  std::size_t size() const { return size_; }

  absl::string_view at(std::size_t row, std::size_t column) const {
    return field(rows_[row], column + (has_labels_ ? 1 : 0));
  }

  bool is_symmetric() const {
    for (std::size_t i = 0; i < size_; ++i) {
      lodestar::detail::checkpoint(size_);
      for (std::size_t j = 0; j < i; ++j) {
        if (at(i, j) != at(j, i)) return false;
      }
    }
    return true;
  }

  Likeness likeness() const {
    for (std::size_t i = 0; i < size_; ++i) {
      const auto entries =
          std::span(rows_[i].fields.data(), rows_[i].fields.size()).subspan(has_labels_ ? 1 : 0);
      if (table_.separator == ' ' && rows_[i].fields.size() != width_) return Likeness::none;
      const bool has_column = header_ != nullptr && has_labels_ &&
                              std::ranges::count(header_->fields, rows_[i].fields[0]) > 0;
      lodestar::detail::checkpoint(size_);
      if (!(has_column || is_no_edge(at(i, i))) || !std::ranges::all_of(entries, is_entry))
        return Likeness::none;
    }
    if (size_ < 3) return Likeness::none;
    // No edge could have such a cost.
    const auto is_no_cost = [&](std::size_t i) {
      return !at(i, 2).empty() && is_no_edge(at(i, 2)) && !is_zero(at(i, 2));
    };
    if (width_ > 3 || is_no_cost(0) || is_no_cost(1) || is_no_cost(2)) return Likeness::certain;
    if (!is_symmetric()) return Likeness::possible;
    return header_ != nullptr ? Likeness::certain : Likeness::probable;
  }

  absl::Status add_to(GraphBuilder& graph) const {
    if (size_ == 0) {
      return graph.source.error(
          rows_.empty() ? 1 : rows_[0].line,
          absl::StrCat("an adjacency matrix must be square, but this has ",
                       counted(rows_.size(), "row"), " of up to ", counted(width_, "field")));
    }
    std::vector<NodeId> row_nodes;
    if (absl::Status status = name_nodes(graph, row_nodes); !status.ok()) return status;
    const bool is_undirected =
        !graph.options.directed && std::ranges::is_sorted(row_nodes) && is_symmetric();
    const Decimals decimals(table_, graph.options.mark);
    for (std::size_t i = 0; i < size_; ++i) {
      if (table_.separator == ' ' && rows_[i].fields.size() != width_) {
        return graph.source.error(
            rows_[i].line, absl::StrCat("this row has ", counted(rows_[i].fields.size(), "field"),
                                        ", but others have ", width_));
      }
      for (std::size_t j = is_undirected ? i : 0; j < size_; ++j) {
        lodestar::detail::checkpoint();
        if (is_no_edge(at(i, j))) continue;
        const absl::StatusOr<std::string> cost = decimals.plain(at(i, j));
        const absl::Status status =
            cost.ok()
                ? graph.add_edge(row_nodes[i], j, *cost, is_undirected ? Way::both : Way::listed)
                : cost.status();
        if (!status.ok()) return graph.source.error(rows_[i].line, status.message());
      }
    }
    note_doubtful_entries(graph);
    return absl::OkStatus();
  }

 private:
  static absl::string_view field(const Row& row, std::size_t column) {
    return column < row.fields.size() ? row.fields[column] : "";
  }

  void find_square() {
    // A title, or the count of nodes.
    const auto is_title = [&](const Row& row) {
      if (row.fields.size() == 1)
        return !is_entry(row.fields[0]) || row.fields[0] == absl::StrCat(width_);
      return table_.separator == ' ' && row.fields.size() + 1 < width_;
    };
    while (rows_.size() > 1 && is_title(rows_[0])) rows_ = rows_.subspan(1);
    const Row& top = rows_[0];
    const bool is_named = std::any_of(rows_.begin() + 1, rows_.end(),
                                      [](const Row& row) { return !is_entry(row.fields[0]); });
    const bool has_corner = table_.separator == ' ' ? top.fields.size() + 1 == width_
                                                    : top.fields[0].empty() && rows_.size() > 1 &&
                                                          !field(rows_[1], 1).empty();
    const bool is_framed =
        rows_.size() == width_ && (is_named || has_corner || !is_entry(top.fields[0]));
    has_labels_ = is_framed || (rows_.size() + 1 == width_ && is_named);
    if (is_framed ||
        (rows_.size() == width_ + 1 && (!is_entry(top.fields.back()) || counts_up(top)))) {
      header_ = &top;
      rows_ = rows_.subspan(1);
    }
    const bool has_all_names = header_ == nullptr || top.fields.size() >= rows_.size();
    // Empty fields at the ends of rows may be left out, but a few rows cannot stand for a square.
    const bool is_filled = width_ <= 16 * fields_ / table_.rows.size();
    if (rows_.size() + (has_labels_ ? 1 : 0) == width_ && has_all_names && is_filled)
      size_ = rows_.size();
  }

  static bool counts_up(const Row& row) {
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      if (row.fields[i] != absl::StrCat(i + (row.fields[0] == "1" ? 1 : 0))) return false;
    }
    return true;
  }

  /// Column i is node i. Rows that have names may come in another order.
  absl::Status name_nodes(GraphBuilder& graph, std::vector<NodeId>& row_nodes) const {
    for (std::size_t i = 0; i < size_; ++i) {
      const std::string name = header_ != nullptr
                                   ? header_->name(header_->fields.size() - size_ + i)
                               : has_labels_ ? rows_[i].name(0)
                                             : absl::StrCat(i);
      if (name.empty() || graph.names.intern(name) != i) {
        return graph.source.error(
            (header_ != nullptr ? *header_ : rows_[i]).line,
            absl::StrCat("the name ", in_quotes(name), " is empty or stands twice"));
      }
    }
    std::vector<bool> has_row(size_);
    for (std::size_t i = 0; i < size_; ++i) {
      const std::optional<NodeId> node = has_labels_ ? graph.names.find(rows_[i].name(0)) : i;
      if (!node || has_row[*node]) {
        return graph.source.error(rows_[i].line,
                                  absl::StrCat("the row ", in_quotes(rows_[i].fields[0]),
                                               node ? " stands twice" : " has no column"));
      }
      has_row[*node] = true;
      row_nodes.push_back(*node);
    }
    return absl::OkStatus();
  }

  void note_doubtful_entries(GraphBuilder& graph) const {
    int zero = 0;
    int nines = 0;
    bool has_infinity = false;
    for (std::size_t i = size_; i-- > 0;) {
      lodestar::detail::checkpoint(size_);
      for (std::size_t j = 0; j < size_; ++j) {
        const absl::string_view entry = at(i, j);
        if (i != j && is_zero(entry)) zero = rows_[i].line;
        if (entry.size() > 2 && lodestar::detail::has_only(entry, "9")) nines = rows_[i].line;
        has_infinity |=
            i != j && (absl::StartsWithIgnoreCase(entry, "inf") || entry == "∞" || entry == "-1");
      }
    }
    if (zero != 0 && has_infinity)
      graph.note(zero, "0 is read as no edge; for an edge of cost 0, use an edge list");
    if (nines != 0)
      graph.note(nines, "a number such as 999 is read as a cost; write 0 or inf for no edge");
  }

  Table table_;
  std::span<const Row> rows_;
  const Row* header_ = nullptr;
  std::size_t width_ = 0;
  std::size_t fields_ = 0;
  std::size_t size_ = 0;
  bool has_labels_ = false;
};

}  // namespace

Likeness likeness_to_matrix(Lines lines) {
  // A square has about as many rows as a row has fields, which spares a long list of edges.
  const std::vector<Line> sample = lodestar::detail::sample_of(lines);
  if (sample.empty() || sample.back().text.size() + 10 < sample.size()) return Likeness::none;
  return Matrix(lines).likeness();
}

absl::Status read_matrix(Lines lines, GraphBuilder& graph) { return Matrix(lines).add_to(graph); }

}  // namespace lodestar::graph::detail
