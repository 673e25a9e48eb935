#include <algorithm>

#include <absl/strings/str_join.h>

#include <lodestar/heuristics/sokoban/detail/restriction.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/fewer_pushes.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity_passes.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr Leeway kLeeways[] = {{1, 0}, {1, Leeway::kAnywhere}, {2, 0}, {2, Leeway::kAnywhere},
                               {3, 1}, {6, Leeway::kAnywhere}};
constexpr std::uint64_t kLeastNodesForAWindow = 200;

/// A vicinity has few deadlocks, so the more expensive tests do not pay.
constexpr Rules cheap_rules() {
  Rules rules = Rules::none();
  rules.dead_squares = rules.freeze = true;
  return rules;
}

}  // namespace

VicinityPasses::VicinityPasses(const Level& level, Metric metric)
    : puzzle_(level, Metric::moves, cheap_rules()), metric_(metric), weights_(metric) {
  passes_.reserve(std::size(kLeeways));
  for (const Leeway& leeway : kLeeways) passes_.push_back({leeway});
}

bool VicinityPasses::has_work(Ticks cost) const {
  return std::ranges::any_of(passes_, [&](const Pass& pass) { return pass.has_work(cost); });
}

// Most savings move one box at another time or by another way, so narrow leeways get larger shares.
// That holds even more of savings in pushes alone.
VicinityPasses::Pass& VicinityPasses::next_pass(Ticks cost) {
  return *std::ranges::min_element(passes_, {}, [&](const Pass& pass) {
    const std::uint64_t boxes = pass.leeway.boxes;
    const std::uint64_t dearness = boxes * boxes * (metric_ == Metric::pushes ? boxes : 1);
    return std::pair(!pass.has_work(cost), pass.work * dearness);
  });
}

void VicinityPasses::Pass::move_on(const Window& window, Ticks cost) {
  skipped += (length + 1) / 2;
  if (!window.is_last) return;
  const bool is_longest = window.first_letter == 0 || length == Window::kMostPushes;
  if (!was_cut_short && !is_longest) length = std::min(4 * length + 3, Window::kMostPushes);
  if (!was_cut_short && is_longest && cost == cost_at_start) finished_at = cost;
  skipped = 0;
  was_cut_short = false;
}

// One push lowers the priced distances by at most 1, so their excess over those at the window's end
// is a lower bound on the pushes that lead there.
absl::StatusOr<Result<Position, Push, Ticks>> VicinityPasses::search(const Window& window,
                                                                     Ticks cost, Leeway leeway,
                                                                     const Limits& limits) const {
  Vicinity vicinity(puzzle_.board(), window, leeway);
  if (metric_ == Metric::pushes)
    return find_fewer_pushes(puzzle_.board(), *distances_, window, vicinity, limits);
  const Ticks at_end = distances_->cost(window.end.boxes, window.end.player);
  const Restriction restriction{.weights = weights_,
                                .estimate = [&](const Position& position) -> std::optional<Ticks> {
                                  const Ticks here =
                                      distances_->cost(position.boxes, position.player);
                                  if (here >= kUnreachable) return std::nullopt;
                                  const Ticks pushes = std::max(here - at_end, Ticks{0});
                                  return weights_.cost(pushes, pushes);
                                },
                                .may_expand =
                                    [&](const Position& position) {
                                      vicinity.look_at(position.boxes);
                                      return true;
                                    },
                                .may_push = [&](const Push& push) { return vicinity.admits(push); },
                                .start = window.start,
                                .goal = window.is_last ? std::nullopt : std::optional(window.end)};
  return search_restricted(puzzle_, restriction, {.limits = limits, .cost_ceiling = cost});
}

absl::Status VicinityPasses::run(std::string& lurd, std::uint64_t nodes, Limits limits,
                                 Statistics& statistics) {
  Watchdog watchdog(limits);
  if (!distances_) distances_.emplace(puzzle_.board(), watchdog);
  if (watchdog.reached()) {
    distances_.reset();
    return watchdog.status();
  }
  watchdog = Watchdog(limits);
  Ticks cost = weights_.cost(lurd);
  for (std::uint64_t work = 0; work < nodes && has_work(cost);) {
    if (limits.nodes == 0) return status_of(Limit::nodes);
    if (watchdog.should_stop()) return watchdog.status();
    Pass& pass = next_pass(cost);
    if (pass.skipped == 0) pass.cost_at_start = cost;
    const Window window(puzzle_.board(), lurd, pass.skipped, pass.length);
    const Ticks old_cost = weights_.cost(std::ssize(window.pushes), Ticks(window.letters));

    Limits for_window = limits;
    for_window.nodes = std::min(limits.nodes, kLeastNodesForAWindow + pass.work);
    const auto result = search(window, old_cost, pass.leeway, for_window);
    if (!result.ok()) return result.status();
    statistics += result->statistics;
    limits.nodes -= result->statistics.expanded;
    // Cutting a window out of a long solution is work too.
    const std::uint64_t done = result->statistics.expanded + 5 + window.first_letter / 200;
    pass.work += done;
    work += done;

    if (result->solved()) {
      // A push of no length is the walk to where the next window begins.
      std::vector<Push> pushes = result->moves;
      if (!window.is_last) {
        const Push& last = window.pushes.back();
        pushes.push_back({puzzle_.board().end_of(last), last.direction, 0});
      }
      lurd.replace(window.first_letter, window.letters,
                   absl::StrJoin(puzzle_.board().spell_from(window.start, pushes), ""));
      cost -= old_cost - result->cost;
    }
    if (result->limit == Limit::time || result->limit == Limit::interrupt)
      return status_of(*result->limit);
    pass.lacks_memory = result->limit == Limit::memory;
    if (pass.lacks_memory) lodestar::detail::release_freed_memory();
    pass.was_cut_short |= result->limit.has_value();
    pass.move_on(window, cost);
  }
  return absl::OkStatus();
}

}  // namespace lodestar::sokoban::detail
