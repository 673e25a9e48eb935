#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/kinds/tiles_lab.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/puzzle_lab.hpp>
#include <lodestar/heuristics/tiles/linear_conflict.hpp>

namespace lodestar::cli::detail {
namespace {

template <typename Position>
class TileLab final : public PuzzleLab<tiles::Puzzle<Position>> {
  using Base = PuzzleLab<tiles::Puzzle<Position>>;
  using Made = typename Base::Made;

 public:
  TileLab(const tiles::Board& start, const tiles::Board& goal, TileTables& tables,
          const Settings& settings)
      : Base({start, goal}, settings), start_(start), goal_(goal), tables_(tables) {}

  Expression usual_heuristic() const override { return usual_tile_heuristic(goal_); }
  Expression best_heuristic() const override { return {has_tables() ? "pdb" : "linear-conflict"}; }
  std::vector<std::string> heuristic_names() const override {
    std::vector<std::string> names = {"misplaced", "manhattan", "linear-conflict"};
    if (has_tables()) names.emplace_back("pdb");
    names.insert(names.end(), {"misplaced-with-blank", "manhattan-with-blank"});
    return names;
  }

  std::string instance_json() const override {
    return json_object({{"puzzle", "tiles"},
                        {"rows", number(goal_.rows)},
                        {"columns", number(goal_.columns)},
                        {"start", Literal{json_array(start_.tiles)}},
                        {"goal", Literal{json_array(goal_.tiles)}}});
  }

 private:
  bool has_tables() const { return goal_.cells() <= tiles::AdditivePdb::kMaxCells; }

  Made named(const Expression& call, const Limits& limits) override {
    using tiles::TileSum;
    const std::string& name = call.name;
    if (name == "manhattan") return Made(TileSum::manhattan(goal_));
    if (name == "misplaced") return Made(TileSum::misplaced(goal_));
    if (name == "manhattan-with-blank") return Made(tiles::WithBlank::manhattan(goal_));
    if (name == "misplaced-with-blank") return Made(tiles::WithBlank::misplaced(goal_));
    if (name == "linear-conflict") return Made(tiles::LinearConflict(goal_));
    return Made(tables_.pdb(goal_, call, false, limits));
  }

  std::string json(const Position& position) const override {
    std::string text;
    for (int cell = 0; cell < goal_.cells(); ++cell)
      absl::StrAppend(&text, cell == 0 ? "[" : ",", position.tile(cell));
    return text += ']';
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

  tiles::Board start_;
  tiles::Board goal_;
  TileTables& tables_;
};

}  // namespace

std::unique_ptr<Lab> tile_lab(const tiles::Board& start, const tiles::Board& goal,
                              TileTables& tables, const Settings& settings) {
  if (goal.cells() > tiles::SmallPosition::kCapacity) {
    return std::make_unique<TileLab<tiles::LargePosition>>(start, goal, tables, settings);
  }
  return std::make_unique<TileLab<tiles::SmallPosition>>(start, goal, tables, settings);
}

}  // namespace lodestar::cli::detail
