#pragma once

#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include <lodestar/cli/detail/tables/memo.hpp>
#include <lodestar/heuristics/expression.hpp>
#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/solver/move_pruning.hpp>

namespace lodestar::cli::detail {

struct LargeTables {
  Expression call;
  /// About as many could be expanded in the time that it takes to build them.
  std::uint64_t nodes_to_build;
};

/// What the boards of one file share. Safe for several threads.
class TileTables {
 public:
  /// `store` may be null.
  explicit TileTables(TableStore* store) : store_(store) {}

  /// For `pdb`, with or without a partition. One that is named and cannot fit is bad input.
  absl::StatusOr<tiles::AdditivePdb> pdb(const tiles::Board& goal, const Expression& call,
                                         bool is_compact, const Limits& limits);
  absl::StatusOr<std::shared_ptr<const MoveAutomaton>> automaton(const tiles::Board& goal,
                                                                 const Limits& limits);
  /// Those that `auto` moves on to, if any are larger than `pdb`, take only seconds to build and
  /// leave half of the memory.
  std::optional<LargeTables> large(const tiles::Board& goal, std::size_t memory_bytes);

 private:
  TableStore* store_;
  Memo<std::tuple<tiles::Board, Expression, bool>, tiles::AdditivePdb> pdbs_{4};
  Memo<std::pair<int, int>, std::shared_ptr<const MoveAutomaton>> automata_{4};
  Memo<std::pair<tiles::Board, std::size_t>, std::optional<LargeTables>> large_{4};
};

}  // namespace lodestar::cli::detail
