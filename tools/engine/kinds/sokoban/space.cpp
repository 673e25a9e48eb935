
#include <absl/strings/ascii.h>

#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/sokoban/sokoban.hpp>
#include <lodestar/heuristics/sokoban/detail/optimal/filling_order.hpp>

namespace lodestar::engine::detail {
namespace {

/// With the boxes that are out of play, which never move.
BoardView empty_level(const sokoban::Level& level) {
  using enum BoardSquare::Ground;
  using Piece = BoardSquare::Piece;
  BoardView board{.columns = level.width(),
                  .legend = {{"player", {floor, Piece::player}},
                             {"box", {floor, Piece::box}},
                             {"goal", {floor, Piece::none, true}},
                             {"box on a goal", {floor, Piece::box, true}}}};
  board.squares.reserve(level.cells().size());
  for (const sokoban::Level::Cell& at : level.cells()) {
    board.squares.push_back({at.wall      ? wall
                             : at.in_play ? floor
                                          : none,
                             at.box && !at.in_play ? Piece::box : Piece::none, at.goal});
  }
  return board;
}

class LevelSpace final : public PuzzleSpace<sokoban::Puzzle> {
  using Square = sokoban::Square;

 public:
  LevelSpace(const sokoban::Level& level, const sokoban::Puzzle& puzzle, const Host& host)
      : PuzzleSpace(puzzle, host),
        level_(level),
        floor_(puzzle_.board()),
        plain_game_(level, puzzle.metric(), sokoban::Rules::none()) {}

  Expression usual_heuristic() const override { return kUsualLevelHeuristic; }
  Expression best_heuristic() const override { return {"pdb"}; }
  Rows heuristic_names() const override { return names_of(level_heuristics()); }

  Json instance_json() const override {
    std::vector<Json> walls;
    for (int cell = 0; cell < std::ssize(level_.cells()); ++cell) {
      if (!level_.cells()[cell].in_play)
        walls.push_back(Json::tuple({cell % level_.width(), cell / level_.width()}));
    }
    return Json::object(
        {{"puzzle", "sokoban"},
         {"width", level_.width()},
         {"height", level_.height()},
         {"metric", puzzle_.metric() == sokoban::Metric::pushes ? "pushes" : "moves"},
         {"start", json(puzzle_.starts()[0])},
         {"goals", cells(floor_.goals())},
         {"walls", Json::array(walls)}});
  }

 private:
  Made named(const Expression& call, const Limits& limits) override {
    return find_row(level_heuristics(), call)->make(puzzle_, call, limits);
  }

  bool is_thread_safe(const Expression& heuristic) const override {
    const LevelHeuristicRow* row = find_row(level_heuristics(), heuristic);
    return row != nullptr ? !row->keeps_caches : heuristic == kZero;
  }

  const sokoban::Puzzle& unpruned() const override { return plain_game_; }
  const char* move_separator() const override { return ""; }
  bool ends_an_arc(const std::string& letter) const override {
    return absl::ascii_isupper(letter[0]);
  }

  Json cell(Square square) const { return Json::tuple({floor_.x(square), floor_.y(square)}); }
  Json cells(const sokoban::Squares& squares) const {
    return Json::array(squares, [&](Square square) { return cell(square); });
  }
  /// When pushes are counted, a state has the player anywhere in his region.
  Square player(const State& state) const {
    return state == puzzle_.starts()[0] ? floor_.player() : state.player;
  }

  Json json(const State& state) const override {
    return Json::object({{"player", cell(player(state))}, {"boxes", cells(state.boxes)}});
  }

  void add_views(Scene& scene) const override {
    scene.board_of = [empty = empty_level(level_)](const std::string& state) {
      BoardView board = empty;
      const std::vector<int> places = numbers_in(state);  // The player's x and y come first.
      for (std::size_t i = 0; i < places.size(); i += 2) {
        board.squares[places[i + 1] * board.columns + places[i]].piece =
            i == 0 ? BoardSquare::Piece::player : BoardSquare::Piece::box;
      }
      return board;
    };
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
      if (!ends_an_arc(letter)) continue;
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

OpenedSpace level_space(const LevelQuery& query, const Method& method, const Host& host,
                        const Limits& limits) {
  const sokoban::Level& level = query.level;
  sokoban::Rules rules = query.rules;
  if (method.depth_limit && sokoban::detail::first_of(query.metric) != sokoban::Metric::pushes) {
    return absl::InvalidArgumentError(
        "in Sokoban a step of the search is a push, so --depth-limit needs --metric pushes");
  }
  // Depth counts pushes only if each arc is one push.
  if (method.depth_limit || algorithm_of(method).order == Order::breadth_first)
    rules.tunnels = false;
  sokoban::Puzzle puzzle(level, query.metric, rules);
  if (rules.filling_order) {
    absl::StatusOr<sokoban::Squares> order = sokoban::detail::filling_order(level, limits);
    if (!order.ok()) return order.status();
    puzzle.set_filling_order(*std::move(order));
  }
  return std::make_unique<LevelSpace>(level, puzzle, host);
}

}  // namespace lodestar::engine::detail
