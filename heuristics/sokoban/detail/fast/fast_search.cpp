#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <random>

#include <lodestar/heuristics/sokoban/detail/fast/attempt.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/fast_search.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/plan_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/spreading_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/target_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/polish.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::uint64_t kFirstShare = 1000;  // In nodes.
constexpr std::uint64_t kSharePerBox = 10;
constexpr std::uint64_t kPlanNodes = 1000;
// A search that plays so many moves for each new position has few ways to go. It is nearly
// exhaustive, and gains more from length than from a new start.
constexpr std::uint64_t kNarrowMoves = 5;
constexpr std::uint64_t kNarrowFactor = 8;

/// Where an attempt takes the boxes.
enum class Heading { by_plan, to_goals, apart, to_opposite };

struct Turn {
  Play play;
  Heading heading;
  std::uint64_t shares;
};

constexpr Turn kTurns[] = {
    {Play::forward, Heading::by_plan, 2},     {Play::backward, Heading::apart, 1},
    {Play::forward, Heading::to_opposite, 2}, {Play::backward, Heading::by_plan, 1},
    {Play::forward, Heading::to_goals, 1},    {Play::forward, Heading::by_plan, 2},
    {Play::backward, Heading::apart, 1},      {Play::forward, Heading::to_opposite, 2},
    {Play::forward, Heading::apart, 1},       {Play::backward, Heading::to_opposite, 1}};

/// A search mostly succeeds soon or is stuck for good, so many short ones do better than one long.
class FastSearch {
 public:
  FastSearch(SolveContext& context, std::uint64_t nodes) : context_(context), nodes_(nodes) {}

  absl::Status run() {
    std::uint64_t share = kFirstShare + kSharePerBox * context_.level().box_count();
    for (;; share += share / 2) {
      for (const Turn& turn : kTurns) {
        if (turn.play == Play::backward && !context_.request().rules.backward) continue;
        absl::Status status = take_turn(turn, turn.shares * share);
        if (status.ok() && !context_.is_over() && was_narrow_)
          status = take_turn(turn, kNarrowFactor * turn.shares * share);
        if (!status.ok() || context_.is_over()) return status;
      }
    }
  }

 private:
  struct End {
    std::optional<MacroGame> game;
    std::unique_ptr<Attempt> latest;
    unsigned plans = 0;
  };

  End& end(Play play) { return ends_[static_cast<std::size_t>(play)]; }

  absl::StatusOr<std::unique_ptr<Guide>> guide_for(const Turn& turn) {
    End& own = end(turn.play);
    const Board& board = own.game->puzzle.board();
    if (turn.heading == Heading::apart) return std::make_unique<SpreadingGuide>(board);
    std::unique_ptr<Guide> guide;
    Watchdog watchdog(context_.limits());
    if (turn.heading == Heading::by_plan) {
      absl::StatusOr<PackingPlan> plan =
          plan_packing(context_.level(), turn.play, own.plans, std::min(kPlanNodes, nodes_ / 4),
                       context_.limits());
      if (!plan.ok()) return plan.status();
      const int lean = std::array{1, -1, 0}[own.plans++ % 3];
      guide = std::make_unique<PlanGuide>(board, *std::move(plan), lean, watchdog);
    } else {
      const Attempt* other = end(opposite(turn.play)).latest.get();
      const bool aims_at_other = turn.heading == Heading::to_opposite && other != nullptr;
      guide = std::make_unique<TargetGuide>(
          board, aims_at_other ? other->best().boxes : board.goals(), watchdog);
    }
    if (watchdog.reached()) return watchdog.status();
    return guide;
  }

  Style style_for(const Turn& turn) {
    // The first few have the style that is best on average.
    if (turns_++ < 3) return {.regions_first = turn.heading != Heading::by_plan};
    const auto bits = static_cast<unsigned>(random_());
    return {.regions_first = (bits & 1) != 0,
            .clashes_make_cells = (bits & 2) != 0,
            .noise = (bits & 4) != 0 ? bits : 0};
  }

  absl::Status take_turn(const Turn& turn, std::uint64_t allowance) {
    if (nodes_ == 0) return status_of(Limit::nodes);
    End& own = end(turn.play);
    if (!own.game) {
      absl::StatusOr<MacroGame> game = MacroGame::create(context_.level(), context_.request().rules,
                                                         turn.play, context_.limits());
      if (!game.ok()) return game.status();
      own.game.emplace(*std::move(game));
    }
    context_.solution().method = Solution::Method::feature_space;
    context_.solution().group_size = own.game->dead_ends.group_size();
    own.latest.reset();
    absl::StatusOr<std::unique_ptr<Guide>> guide = guide_for(turn);
    if (!guide.ok()) return guide.status();

    const Clock::time_point started = Clock::now();
    own.latest = std::make_unique<Attempt>(*own.game, *std::move(guide), style_for(turn),
                                           context_.limits(std::min(allowance, nodes_)));
    const ResultOf<Packing> result = own.latest->run(end(opposite(turn.play)).latest.get());
    context_.record(result, started);
    nodes_ -= result.statistics.expanded;
    was_narrow_ = result.statistics.generated > kNarrowMoves * result.statistics.expanded;
    if (result.solved()) polish(context_, *end(Play::forward).game, result.moves);
    return absl::OkStatus();
  }

  SolveContext& context_;
  std::uint64_t nodes_;
  std::array<End, 2> ends_;
  unsigned turns_ = 0;
  bool was_narrow_ = false;
  std::mt19937 random_;
};

}  // namespace

std::uint64_t fast_nodes_per_second(const Level& level) {
  const std::uint64_t floor = std::ranges::count(level.cells(), true, &Level::Cell::in_play);
  const std::uint64_t boxes = level.box_count();
  return 1 + 6'000'000 / (floor + 8 * boxes + boxes * boxes / 8);
}

void search_fast(SolveContext& context, std::uint64_t nodes) {
  if (context.is_over()) return;
  if (const absl::Status status = FastSearch(context, nodes).run(); !status.ok())
    context.stop(status);
}

}  // namespace lodestar::sokoban::detail
