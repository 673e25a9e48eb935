#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <lodestar/cli/detail/kinds/sokoban_lab.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/puzzle_lab.hpp>
#include <lodestar/heuristics/sokoban/detail/filling_order.hpp>
#include <lodestar/heuristics/sokoban/manhattan.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::cli::detail {
namespace {

class SokobanLab final : public PuzzleLab<sokoban::Puzzle> {
  using Square = sokoban::Square;

 public:
  SokobanLab(const sokoban::Level& level, const sokoban::Puzzle& puzzle, const Settings& settings)
      : PuzzleLab(puzzle, settings),
        level_(level),
        floor_(puzzle_.board()),
        plain_game_(level, puzzle.metric(), sokoban::Rules::none()) {}

  Expression usual_heuristic() const override { return {"matching"}; }
  Expression best_heuristic() const override { return {"pdb"}; }
  std::vector<std::string> heuristic_names() const override {
    return {"manhattan", "matching", "pdb"};
  }

  std::string instance_json() const override {
    std::vector<std::string> walls;
    for (int cell = 0; cell < std::ssize(level_.cells()); ++cell) {
      if (!level_.cells()[cell].in_play)
        walls.push_back(json_cell(cell % level_.width(), cell / level_.width()));
    }
    return json_object(
        {{"puzzle", "sokoban"},
         {"width", number(level_.width())},
         {"height", number(level_.height())},
         {"metric", puzzle_.metric() == sokoban::Metric::pushes ? "pushes" : "moves"},
         {"start", Literal{json(puzzle_.starts()[0])}},
         {"goals", Literal{cells(floor_.goals())}},
         {"walls", Literal{json_array(walls)}}});
  }

 private:
  Made named(const Expression& call, const Limits& limits) override {
    using sokoban::PatternDatabase;
    if (call.name == "manhattan") return Made(sokoban::Manhattan(puzzle_));
    if (call.name == "matching") return Made(sokoban::Matching::create(puzzle_, limits));
    std::size_t boxes =
        PatternDatabase::boxes_within(puzzle_, PatternDatabase::kDefaultEffort, limits);
    if (call.argument && !absl::SimpleAtoi(*call.argument, &boxes)) {
      return absl::InvalidArgumentError("pdb takes a number of boxes, as in pdb(3)");
    }
    return Made(PatternDatabase::create(puzzle_, boxes, limits));
  }

  /// The others keep caches.
  bool is_thread_safe(const Expression& heuristic) const override {
    return heuristic.name == "manhattan" || heuristic.name == "zero";
  }

  const sokoban::Puzzle& unpruned() const override { return plain_game_; }

  std::string cell(Square square) const { return json_cell(floor_.x(square), floor_.y(square)); }
  std::string cells(const sokoban::Squares& squares) const {
    return json_array(squares, [&](Square square) { return cell(square); });
  }
  /// When pushes are counted, a state has the player anywhere in his region.
  Square player(const State& state) const {
    return state == puzzle_.starts()[0] ? floor_.player() : state.player;
  }

  std::string json(const State& state) const override {
    return absl::StrCat("{\"player\":", cell(player(state)), ",\"boxes\":", cells(state.boxes),
                        "}");
  }

  Rows board(const State& state) const override {
    Rows rows(level_.height());
    for (std::size_t i = 0; i < level_.cells().size(); ++i) {
      const sokoban::Level::Cell& at = level_.cells()[i];
      rows[i / level_.width()] +=
          at.wall ? '#' : " .$*"[int{at.goal} + (at.box && !at.in_play ? 2 : 0)];
    }
    const auto put = [&](Square square, const char* symbols) {
      rows[floor_.y(square)][floor_.x(square)] = symbols[int{floor_.is_goal(square)}];
    };
    for (const Square box : state.boxes) put(box, "$*");
    put(player(state), "@+");
    return rows;
  }

  State as_reached(const State& before, const State& state) const override {
    State reached = state;
    for (const Square from : before.boxes) {
      if (std::ranges::count(state.boxes, from) == 0) reached.player = from;
    }
    return reached;
  }

  /// One after each push.
  std::vector<State> states_along(std::span<const std::string> moves) const override {
    std::vector<State> states = {plain_game_.starts()[0]};
    Square at = floor_.player();
    for (const std::string& letter : moves) {
      const auto direction = static_cast<sokoban::Direction>(
          absl::string_view("lurd").find(absl::ascii_tolower(letter[0])));
      at = floor_.next(at, direction);
      if (absl::ascii_islower(letter[0])) continue;
      plain_game_.successors(State(states.back()), std::nullopt,
                             [&](const State& child, const Move& push, auto...) {
                               if (push == Move{at, direction}) states.push_back(child);
                             });
    }
    return states;
  }

  const sokoban::Level& level_;
  const sokoban::Board& floor_;
  sokoban::Puzzle plain_game_;
};

}  // namespace

OpenedLab sokoban_lab(const sokoban::Level& level, sokoban::Metric metric, sokoban::Rules rules,
                      const Settings& settings, const Limits& limits) {
  // Breadth-first search is optimal only if each arc is one push.
  if (settings.algorithm == "bfs") rules.tunnels = false;
  sokoban::Puzzle puzzle(level, metric, rules);
  if (rules.filling_order) {
    absl::StatusOr<sokoban::Squares> order = sokoban::detail::filling_order(level, limits);
    if (!order.ok()) return order.status();
    puzzle.set_filling_order(*std::move(order));
  }
  return std::make_unique<SokobanLab>(level, puzzle, settings);
}

}  // namespace lodestar::cli::detail
