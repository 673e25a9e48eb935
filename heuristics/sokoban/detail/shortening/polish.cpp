#include <algorithm>
#include <string>

#include <absl/strings/str_join.h>

#include <lodestar/heuristics/sokoban/detail/guides/plan_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/polish.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/tighten.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity_passes.hpp>

namespace lodestar::sokoban::detail {
namespace {

// The work is in nodes times squares. All of it takes about half a second.
constexpr std::size_t kAgainNodes = 1500;
constexpr std::size_t kAgainWork = 600'000;
constexpr std::size_t kVicinityWork = 35'000'000;
constexpr Ticks kVicinityNodesPerPush = 700;
constexpr int kSlices = 12;  // Between them it sees whether the lower bound is met.
constexpr unsigned kRoundsForAProof = 4;
constexpr Ticks kProvableGap = 16;

class Polisher {
 public:
  Polisher(SolveContext& context, MacroGame& game)
      : context_(context), game_(game), board_(game.puzzle.board()), limits_(context.limits()) {
    limits_.nodes = Limits{}.nodes;
  }

  const std::string& lurd() const { return lurd_; }
  std::optional<Limit> limit() const { return limit_; }

  void consider(const std::vector<MacroMove>& macros) {
    Watchdog watchdog(limits_);
    const std::vector<Push> found = tighten(board_, macros, watchdog);
    limit_ = watchdog.reached();
    if (!lurd_.empty() && std::ssize(found) >= pushes()) return;
    lurd_ = absl::StrJoin(board_.spell(found), "");
  }

  /// Searches anew with the goals in the order that has worked, and avoids wasting pushes.
  void search_again(int thrift, unsigned noise = 0) {
    if (is_over()) return;
    Watchdog watchdog(limits_);
    const PricedDistances priced(board_, watchdog);
    auto guide = std::make_unique<PlanGuide>(board_, filling_order(), 0, watchdog);
    limit_ = watchdog.reached();
    if (limit_) return;
    Limits limits = limits_;
    limits.nodes = std::min(kAgainNodes, kAgainWork / board_.size()) + 2 * board_.boxes().size();
    const auto result = Attempt(game_, std::move(guide),
                                {.noise = noise, .priced = &priced, .thrift = thrift}, limits)
                            .run(nullptr);
    if (result.solved()) consider(result.moves);
    if (result.limit && result.limit != Limit::nodes) limit_ = result.limit;
  }

  void search_vicinity() {
    const std::uint64_t nodes =
        std::min<std::uint64_t>(kVicinityNodesPerPush * pushes(),
                                kVicinityWork / (board_.size() + 6 * board_.boxes().size()));
    VicinityPasses passes(context_.level(), Metric::pushes);
    Statistics ignored;
    for (int slice = 0; slice < kSlices && !is_over(); ++slice)
      limit_ = limit_of(passes.run(lurd_, 1 + nodes / kSlices, limits_, ignored));
  }

  /// Then it pays to find the last savings, since A* need not.
  bool may_be_proved() const {
    return context_.request().aim == Aim::optimal &&
           pushes() <= context_.solution().lower_bound.value_or(0) + kProvableGap;
  }

 private:
  Ticks pushes() const { return Weights(Metric::pushes).cost(lurd_); }

  bool is_over() const {
    const Ticks cost = Weights(context_.request().metric).cost(lurd_);
    return limit_ || cost <= context_.solution().lower_bound.value_or(0);
  }

  PackingPlan filling_order() const {
    Squares order = board_.boxes();
    for (const Push& push : Window(board_, lurd_, 0, lurd_.size()).pushes) {
      std::erase(order, push.from);
      order.push_back(board_.end_of(push));
    }
    PackingPlan plan;
    for (const Square goal : order) plan.push_back({kWall, goal});
    return plan;
  }

  SolveContext& context_;
  MacroGame& game_;
  const Board& board_;
  Limits limits_;
  std::string lurd_;
  std::optional<Limit> limit_;
};

}  // namespace

void polish(SolveContext& context, MacroGame& game, const std::vector<MacroMove>& macros) {
  const Clock::time_point started = Clock::now();
  Polisher polisher(context, game);
  polisher.consider(macros);
  polisher.search_again(1);
  // These pay no heed to the walks, so they are not worth their time where moves count.
  if (context.request().metric == Metric::pushes) {
    polisher.search_again(0);
    polisher.search_vicinity();
    for (unsigned round = 1; round <= kRoundsForAProof && polisher.may_be_proved(); ++round) {
      polisher.search_again(round % 2 == 0 ? 3 : 1, round);
      polisher.search_vicinity();
    }
  }

  Solution& solution = context.solution();
  solution.limit = polisher.limit();
  solution.lurd.clear();
  for (const char letter : polisher.lurd()) solution.lurd.emplace_back(1, letter);
  solution.cost = Weights(context.request().metric).cost(polisher.lurd());
  static_cast<Proof&>(solution) = prove_from_lower_bound(solution.cost, solution.lower_bound);
  solution.search_time += Clock::now() - started;
}

}  // namespace lodestar::sokoban::detail
