#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/show/document.hpp>

namespace lodestar::cli::detail {

/// One entry's run on one instance.
struct Heat {
  std::string label;
  Record record;
  // From its Trial.
  Estimate start_estimate;
  std::size_t depth = 0;
  std::size_t memory_bytes = 0;
  std::optional<std::uint64_t> expanded_below_optimum;
};

/// Every entry's run on one instance.
struct Contest {
  std::vector<Heat> heats;
  std::optional<Ticks> optimum;
  Rows heuristics;  ///< Those of `dominance`.
  Dominance dominance;
};

/// The table of `compare`, over instances that have the same entries.
class Standings {
 public:
  explicit Standings(const Contest& first);

  bool has_entries_of(const Contest& contest) const;
  void add(const Contest& contest);
  void write(Document& document) const;

 private:
  /// What is kept of a heat. Costs are in the user's units.
  struct Score {
    bool is_solved = false;
    bool is_optimal = false;
    bool is_proved = false;
    double cost = 0;
    std::optional<double> start_estimate;
    std::uint64_t expanded = 0;
    std::optional<std::uint64_t> expanded_below;
    std::optional<double> branching;
    std::size_t memory_bytes = 0;
    double setup_seconds = 0;
    double search_seconds = 0;
  };
  struct Round {
    std::string name;
    std::optional<double> optimum;
    std::vector<Score> scores;  // By entry.
  };

  Rows row_of(std::size_t entry, const std::vector<const Round*>& counted) const;
  std::string dominance_text() const;
  void add_chart(Document& document) const;

  std::string first_heading_;
  Rows labels_;
  Rows heuristics_;
  Dominance dominance_;
  std::vector<Round> rounds_;
};

}  // namespace lodestar::cli::detail
