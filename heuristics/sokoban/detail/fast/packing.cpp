#include <algorithm>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/fast/packing.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/rank.hpp>
#include <lodestar/puzzles/sokoban/detail/corrals.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kMostMacroMoves = 1000;  // Of a position, and one more for each square.
constexpr std::size_t kLeastMacroMoves = 8;    // Of a box.
constexpr int kMostTries = 4;                  // Of an advisor.
constexpr int kLost = -1;                      // The weight of a move to a dead end.

}  // namespace

Packing::Packing(const Puzzle& puzzle, DeadEnds& dead_ends, const Obstructions& obstructions,
                 Guide& guide, Style style)
    : puzzle_(puzzle),
      board_(puzzle.board()),
      dead_ends_(dead_ends),
      obstructions_(obstructions),
      guide_(guide),
      style_(style),
      best_{board_.boxes(), board_.player()},
      layout_(board_, {}),
      finder_(board_) {}

Position Packing::after(const Position& position, const MacroMove& macro) const {
  Position next = position;
  next.move_box(macro.from, macro.to);
  next.player = std::ranges::min(Layout(board_, next.boxes).reach(macro.player));
  return next;
}

std::optional<Packing::Features> Packing::features(const Position& position) {
  if (dead_ends_.contains(position)) return std::nullopt;
  look_at(position);
  if (rank(now_) < best_rank_) {
    best_rank_ = rank(now_);
    best_ = position;
  }
  return features_of(now_);
}

Packing::Features Packing::features_of(const Evaluation& evaluation) const {
  Features features{evaluation.stranded, evaluation.steps_left, evaluation.regions,
                    style_.clashes_make_cells ? evaluation.clashes : 0};
  if (style_.regions_first) std::swap(features[1], features[2]);
  return features;
}

void Packing::look_at(const Position& position) {
  if (position == position_) return;
  for (const Square box : position_.boxes) layout_.remove_box(box);
  position_ = position;
  int euler = 0;
  for (const Square box : position.boxes) {
    euler += layout_.openings(box) - 1;
    layout_.add_box(box);
  }
  layout_.forget_reach();
  layout_.reach(position.player);
  finder_.look_at(layout_);
  now_ = {guide_.look_at(position_, layout_), finder_.regions(), euler};
  clashes_.assign(board_.size(), 0);
  for (const Square box : position.boxes) {
    if (guide_.is_packed(now_.steps_left, box)) continue;
    now_.clashes += clashes_[box];
    const std::span<const std::uint8_t> with_box = obstructions_.clashes(box);
    std::transform(with_box.begin(), with_box.end(), clashes_.begin(), clashes_.begin(),
                   std::plus());
  }
}

// The box must be off the layout. Clashes are counted as if only the moved box changed between
// packed and loose.
Packing::Evaluation Packing::evaluate_after(std::size_t box, const MacroMove& macro) const {
  const auto [from, to, player, pushes] = macro;
  Evaluation next{guide_.after(box, macro), finder_.regions_after(macro),
                  now_.euler + layout_.openings(to) - layout_.openings(from), now_.clashes};
  next.explores = finder_.opens_corral(macro);
  const bool was_loose = !guide_.is_packed(now_.steps_left, from);
  if (was_loose) next.clashes -= clashes_[from];
  if (!guide_.is_packed(next.steps_left, to)) {
    const std::span<const std::uint8_t> with_itself = obstructions_.clashes(from);
    next.clashes += clashes_[to] - (was_loose && !with_itself.empty() ? with_itself[to] : 0);
  }
  if (const PricedDistances* priced = style_.priced) {
    const int left = std::min(priced->cost(to, player), static_cast<int>(4 * board_.size()));
    next.waste = std::max(pushes + left - priced->cost(from, position_.player), 0);
  }
  return next;
}

/// By their numbers, the most promising first.
std::vector<std::size_t> Packing::boxes_to_move() const {
  const auto forced =
      puzzle_.rules().pi_corrals && now_.regions > 1 ? pi_corral_pushes(layout_) : std::nullopt;
  std::vector<std::size_t> boxes;
  for (std::size_t i = 0; i < position_.boxes.size(); ++i) {
    const Square box = position_.boxes[i];
    if (forced && std::ranges::count(*forced, box, &Push::from) == 0) continue;
    const auto is_open = [&](Direction way) { return layout_.allows(board_.shift(box, way)); };
    if (std::ranges::any_of(kDirections, is_open)) boxes.push_back(i);
  }
  std::ranges::sort(boxes, {}, [&](std::size_t i) { return std::pair(guide_.remoteness(i), i); });
  return boxes;
}

void Packing::propose(const Position& position, Watchdog& watchdog,
                      std::vector<Proposal<MacroMove>>& moves) {
  look_at(position);
  evaluations_.clear();
  // On a wide floor only the first few boxes go far. The others can do so in several moves.
  std::size_t spare = kMostMacroMoves + board_.size();
  for (const std::size_t i : boxes_to_move()) {
    if (watchdog.should_stop()) return;
    const Square box = position.boxes[i];
    const std::span<const MacroMove> macros =
        finder_.of(box, position.player, spare + kLeastMacroMoves);
    spare -= std::min(spare, macros.size());
    for (const MacroMove& macro : macros) {
      if (puzzle_.rules().freeze && macro.to != box && layout_.freezes(box, macro.to)) continue;
      layout_.remove_box(box);
      const Evaluation& next = evaluations_.emplace_back(evaluate_after(i, macro));
      layout_.add_box(box);
      // A move that is not advised weighs more for each kind of harm that it does.
      const int harm = 2 * int{undoes_progress(next)} + int{next.regions > now_.regions};
      moves.push_back({macro, rank(next, tie_break(macro)), 1 + harm});
    }
  }
  advise(moves);
}

int Packing::tie_break(const MacroMove& macro) const {
  if (style_.noise == 0) return macro.pushes;
  std::uint32_t bits = style_.noise;
  for (const std::uint32_t part : {macro.from, macro.to})
    bits = (bits ^ bits >> 15 ^ part) * 0x9E3779B1U;
  return static_cast<int>(bits >> 27);
}

std::uint64_t Packing::rank(const Evaluation& evaluation, int tie_break) const {
  const Features features = features_of(evaluation);
  const int noise = style_.noise == 0 ? 0 : tie_break / 4;
  return rank_of({{features[0], 5},
                  {features[1], 10},
                  {features[2] + 2 * evaluation.waste, 9},
                  {evaluation.euler + features[3] + 256, 9},
                  {evaluation.clashes, 9},
                  {evaluation.distance + noise + (1 << 16), 17},
                  {tie_break, 5}});
}

// An advisor takes the weight off the best move that it approves of and that is no dead end.
void Packing::take_advice(std::vector<Proposal<MacroMove>>& moves, const auto& approves) {
  for (int tries = 0; tries < kMostTries; ++tries) {
    Proposal<MacroMove>* best = nullptr;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (best != nullptr && moves[i].rank >= best->rank) continue;
      if (moves[i].weight != kLost && approves(evaluations_[i])) best = &moves[i];
    }
    if (best == nullptr || best->weight == 0) return;
    Position child{position_.boxes, best->move.player};
    child.move_box(best->move.from, best->move.to);
    const bool has_corral = evaluations_[best - moves.data()].regions > 1;
    best->weight = dead_ends_.contains(child, has_corral) ? kLost : 0;
  }
}

void Packing::advise(std::vector<Proposal<MacroMove>>& moves) {
  const auto advisor = [&](const auto& approves) { take_advice(moves, approves); };
  const auto keeps = [&](const Evaluation& next) { return !undoes_progress(next); };
  const auto is_harmless = [&](const Evaluation& next) {
    return keeps(next) && next.regions <= now_.regions;
  };
  advisor([&](const Evaluation& next) { return keeps(next) && next.steps_left < now_.steps_left; });
  advisor([&](const Evaluation& next) { return keeps(next) && next.regions < now_.regions; });
  advisor([&](const Evaluation& next) { return keeps(next) && next.explores; });
  advisor([&](const Evaluation& next) { return is_harmless(next) && next.euler < now_.euler; });
  advisor([&](const Evaluation& next) { return is_harmless(next) && next.clashes < now_.clashes; });
  advisor([&](const Evaluation& next) { return next.stranded < now_.stranded; });
  advisor([&, now = rank(now_)](const Evaluation& next) { return rank(next) < now; });
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].weight != kLost) moves[i].weight += style_.thrift * evaluations_[i].waste;
  }
  std::erase_if(moves, [](const Proposal<MacroMove>& move) { return move.weight == kLost; });
}

}  // namespace lodestar::sokoban::detail
