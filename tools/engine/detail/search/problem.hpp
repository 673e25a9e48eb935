#pragma once

#include <lodestar/engine/detail/search/cost_rounding.hpp>
#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/puzzles/replay.hpp>

namespace lodestar::engine::detail {

/// What `solve` draws of an instance unasked.
enum class Sketch { nothing, solution, search };

/// A labelled line of the text output, such as the tiles to slide.
using Fact = std::pair<std::string, std::string>;

struct PuzzleFile;

/// An instance that has been set up. It must not outlive its file.
class Problem {
 public:
  virtual ~Problem() = default;

  /// How it was read: "4×4 tiles, blank last".
  virtual std::string description() const = 0;
  /// What setting it up has shown about how it was read, besides its listing's notes.
  virtual Rows notes() const { return {}; }
  /// What an answer shows about how it was read.
  virtual Rows notes_on(const Answer& /*answer*/) const { return {}; }
  /// An InvalidArgument or OutOfRange status makes the instance invalid, a limit's `status_of`
  /// makes a limit record, and any other is an internal failure. It fills in `trace`, if one is
  /// given and the method is one search.
  virtual absl::StatusOr<Answer> solve(const Method& method, const Limits& limits,
                                       Trace* trace = nullptr) = 0;
  /// The same for those who need only the cost, with no work on a second count.
  virtual absl::StatusOr<Answer> solve_for_cost(const Method& method, const Limits& limits) {
    return solve(method, limits);
  }
  /// A solution that is no worse than these valid moves. From then on the problem has a second
  /// count. It is only for a kind that `can_improve`.
  virtual absl::StatusOr<Answer> improve(const Rows& /*moves*/, const Limits& /*limits*/) {
    return absl::UnimplementedError("this puzzle cannot improve a solution");
  }
  /// For the analyses and pictures of this method. It must not outlive the problem.
  virtual OpenedSpace space(const Method& method, const Limits& limits) = 0;
  /// Why there is no solution, if that is plain without a search.
  virtual std::optional<std::string> obstacle() const { return std::nullopt; }

  virtual Sketch sketch() const = 0;
  /// Whether each state is drawn as a board of its own.
  virtual bool has_boards() const { return false; }

  /// Splits a solution as a user types it into move labels.
  virtual absl::StatusOr<Rows> read_moves(absl::string_view text) const = 0;
  virtual Replay replay(std::span<const std::string> moves) const = 0;
  virtual std::optional<Lengths> lengths_of(std::span<const std::string> /*moves*/) const {
    return std::nullopt;
  }
  /// As in a Record. The searches of a `space` know nothing of it.
  virtual std::string second_count() const { return ""; }
  /// Leaves what holds for the problem of a proof that is about the cost alone.
  void allow_for_second_count(Proof& proof) const {
    if (proof.guarantee == Guarantee::optimal && !second_count().empty())
      proof.guarantee = Guarantee::bounded;
  }
  /// The lines of text output that show a valid solution.
  virtual std::vector<Fact> show(std::span<const std::string> moves) const = 0;
  /// The bytes of a picture of the answer, if the puzzle is a map.
  virtual std::optional<std::string> png(const Answer& /*answer*/) const { return std::nullopt; }
  /// A graph's values as exact texts: `h` by node, and `costs` by arc. Null if it is very large.
  virtual Json given_json() const { return {}; }
  /// Ticks in one of the user's units of cost.
  virtual Ticks cost_scale() const { return 1; }
  /// Whether `auto` may give up the optimum at a node budget, where insisting could take too long.
  virtual bool has_node_budget() const { return has_boards(); }

  /// Set if its costs come from numbers that may not be whole ticks. Searches and analyses take the
  /// ticks for the truth, and what they prove is weakened when it goes into a record.
  std::shared_ptr<CostRounding> rounding;

  /// Its file and its place there, if a `Task` has opened it.
  const PuzzleFile* listed_in = nullptr;
  std::size_t listed_at = 0;
};

using Opened = absl::StatusOr<std::unique_ptr<Problem>>;

}  // namespace lodestar::engine::detail
