#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/cube/cube.hpp>
#include <lodestar/puzzles/cube/puzzle.hpp>

namespace lodestar::engine::detail {
namespace {

class CubeSpace final : public PuzzleSpace<cube::Puzzle> {
 public:
  CubeSpace(const CubeQuery& query, const Host& host, bool orders_opposite_faces)
      : PuzzleSpace(cube::Puzzle(query.cube, orders_opposite_faces), host), query_(query) {}

  Expression usual_heuristic() const override { return kUsualCubeHeuristic; }
  Expression best_heuristic() const override { return kUsualCubeHeuristic; }
  Rows heuristic_names() const override { return names_of(cube_heuristics()); }

  Json instance_json() const override {
    return Json::object({{"puzzle", "cube"}, {"start", json(query_.cube)}, {"goal", json({})}});
  }

 private:
  Made named(const Expression& call, const Limits& limits) override {
    auto made = find_row(cube_heuristics(), call)->make(*query_.tables, call, limits);
    if (!made.ok()) return made.status();
    return std::visit([](auto& h) { return Made(std::move(h)); }, *made);
  }

  Json json(const cube::Cube& cube) const override { return cube::Puzzle::name(cube); }
  Rows board(const cube::Cube& cube) const override { return cube::net_of(cube); }

  void add_views(Scene& scene) const override {
    constexpr std::array<std::uint32_t, 6> kShades = {0xFFFFFF, 0xF2524D, 0x2FBF5B,
                                                      0xFFE433, 0xFFA033, 0x5599FF};
    Palette palette;
    for (int face = 0; face < 6; ++face)
      palette[cube::kFaces[face]] = kShades[static_cast<int>(query_.centres[face])];
    std::vector<std::vector<int>> layout;
    for (int row = 0; row < cube::detail::kNetRows; ++row) {
      if (row > 0 && row % 3 == 0) layout.emplace_back();
      std::vector<int>& places = layout.emplace_back();
      for (int column = 0; column < cube::detail::kNetColumns; ++column) {
        if (column > 0 && column % 3 == 0) places.push_back(-1);
        places.push_back(cube::detail::facelet_in_net(row, column));
      }
    }
    scene.show_as_cells(layout, palette, json(query_.cube));
  }

  const CubeQuery query_;
};

}  // namespace

std::unique_ptr<SearchSpace> cube_space(const CubeQuery& query, const Host& host,
                                        bool orders_opposite_faces) {
  return std::make_unique<CubeSpace>(query, host, orders_opposite_faces);
}

}  // namespace lodestar::engine::detail
