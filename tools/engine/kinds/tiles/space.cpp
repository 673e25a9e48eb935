#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <absl/strings/str_format.h>

#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/tiles/tiles.hpp>
#include <lodestar/heuristics/tiles/detail/stages.hpp>
#include <lodestar/puzzles/tiles/puzzle.hpp>

namespace lodestar::engine::detail {
namespace {

template <typename Position>
class TileSpace final : public PuzzleSpace<tiles::Puzzle<Position>> {
  using Base = PuzzleSpace<tiles::Puzzle<Position>>;
  using Made = typename Base::Made;

 public:
  TileSpace(const TileQuery& query, const Host& host)
      : Base({query.start, query.goal}, host), query_(query) {}

  Expression usual_heuristic() const override {
    return tiles::detail::usual_stage(goal_).heuristic;
  }
  Expression best_heuristic() const override {
    return has_tables() ? Expression{"pdb"} : usual_heuristic();
  }

  Rows heuristic_names() const override {
    Rows names;
    for (const TileHeuristicRow& row : tile_heuristics()) {
      if (!row.is_table || has_tables()) names.push_back(row.name);
    }
    return names;
  }

  Json instance_json() const override {
    return Json::object({{"puzzle", "tiles"},
                         {"rows", goal_.rows},
                         {"columns", goal_.columns},
                         {"start", Json::array(query_.start.tiles)},
                         {"goal", Json::array(goal_.tiles)}});
  }

 private:
  bool has_tables() const { return goal_.cells() <= tiles::AdditivePdb::kMaxCells; }

  Made named(const Expression& call, const Limits& limits) override {
    return toward_goal_of(query_, call, limits);
  }

  /// Tables toward the start would serve only this board.
  Made named_backward(const Expression& call, const Limits& limits) override {
    const bool is_table = find_row(tile_heuristics(), call)->is_table;
    return toward_goal_of({goal_, query_.start}, is_table ? Expression{"linear-conflict"} : call,
                          limits);
  }

  static Made toward_goal_of(const TileQuery& query, const Expression& call, const Limits& limits) {
    auto made = find_row(tile_heuristics(), call)->make({query, call, limits});
    if (!made.ok()) return made.status();
    return std::visit([](auto& h) { return Made(std::move(h)); }, *made);
  }

  /// A large board's solution has a million states, so it is played backward from the goal.
  std::vector<Position> states_to_sample(std::span<const std::string> moves) const override {
    constexpr std::size_t kMostCells = 1 << 18;
    const std::size_t most = kMostCells / goal_.cells();
    if (moves.size() <= most) return this->states_along(moves);
    const std::array<int, 4> steps = {-goal_.columns, goal_.columns, -1, 1};
    tiles::Board board = goal_;
    int blank = board.cells_by_tile()[tiles::kBlank];
    std::vector<Position> states = {Position(board)};
    states.reserve(most + 1);
    for (const std::string& label : moves.last(most) | std::views::reverse) {
      const int before = blank - steps[absl::string_view("UDLR").find(label)];
      std::swap(board.tiles[before], board.tiles[std::exchange(blank, before)]);
      states.emplace_back(board);
    }
    std::ranges::reverse(states);
    return states;
  }

  Json json(const Position& position) const override {
    return Json::array(std::views::iota(0, goal_.cells()),
                       [&](int cell) { return position.tile(cell); });
  }

  void add_views(Scene& scene) const override {
    scene.board_of = [goal = std::vector<int>(goal_.tiles.begin(), goal_.tiles.end()),
                      columns = goal_.columns](const std::string& state) {
      return tile_board(numbers_in(state), columns, goal);
    };
  }

  Rows board(const Position& position) const override {
    const auto width = static_cast<int>(absl::StrCat(goal_.cells() - 1).size());
    Rows rows(goal_.rows);
    for (int cell = 0; cell < goal_.cells(); ++cell) {
      const tiles::Tile tile = position.tile(cell);
      absl::StrAppendFormat(&rows[cell / goal_.columns], "%*s",
                            width + int{cell % goal_.columns > 0},
                            tile == tiles::kBlank ? "_" : absl::StrCat(tile));
    }
    return rows;
  }

  const TileQuery query_;
  const tiles::Board& goal_ = query_.goal;
};

}  // namespace

std::unique_ptr<SearchSpace> tile_space(const TileQuery& query, const Host& host) {
  if (query.goal.cells() > tiles::SmallPosition::kCapacity)
    return std::make_unique<TileSpace<tiles::LargePosition>>(query, host);
  return std::make_unique<TileSpace<tiles::SmallPosition>>(query, host);
}

}  // namespace lodestar::engine::detail
