#include <algorithm>

#include <lodestar/cli/detail/kinds/grid_lab_base.hpp>
#include <lodestar/heuristics/pattern_database.hpp>

namespace lodestar::cli::detail {
namespace {

template <typename P>
class RouteLab final : public GridLabBase<P> {
  using Base = GridLabBase<P>;
  using Made = typename Base::Made;
  using Base::subject_, Base::grid_;

 public:
  RouteLab(P puzzle, Spares<Workspace<P>>& memory, const GridSubject& subject,
           const Settings& settings)
      : Base(std::move(puzzle), subject, settings) {
    this->spare_workspaces_ = &memory;
  }

  Expression usual_heuristic() const override {
    return {grid_.moves() == grid::Moves::four ? "manhattan" : "octile"};
  }
  Expression best_heuristic() const override { return {"landmarks"}; }
  std::vector<std::string> heuristic_names() const override {
    return {"chebyshev", "euclidean", "octile", "manhattan", "pdb", "landmarks"};
  }

 private:
  Made named(const Expression& call, const Limits& limits) override {
    const grid::Route& route = this->puzzle_;
    if (is_tour_heuristic(call.name))
      return absl::InvalidArgumentError(call.name + " is for --goals all");
    if (call.name == "landmarks") return Made(subject_.tables->landmarks(route, call, limits));
    if (call.name != "pdb") return this->metric(call.name);
    const absl::StatusOr<const grid::Blocks*> blocks = subject_.tables->blocks(call, limits);
    if (!blocks.ok()) return blocks.status();
    const auto table = PatternDatabase<grid::Blocks::Toward, std::uint64_t>::build(
        (*blocks)->toward(route), limits);
    if (!table.ok()) return table.status();
    return Made(Maximum(open_distance(route), *table));
  }

  std::string json(const grid::Cell& cell) const override {
    return Base::cell_json(grid_.point(cell));
  }
  std::optional<Spot> spot(const grid::Cell& cell) const override { return this->spot_of(cell); }

  /// One for each step, also where the search jumps.
  std::vector<grid::Cell> states_along(std::span<const std::string> moves) const override {
    std::vector<grid::Cell> cells = {this->puzzle_.starts()[0]};
    for (const std::string& label : moves) {
      const auto way = static_cast<grid::Direction>(std::ranges::find(grid::kLabels, label) -
                                                    grid::kLabels.begin());
      cells.push_back(cells.back() + grid_.offset(way));
    }
    return cells;
  }
};

}  // namespace

std::unique_ptr<Lab> route_lab(const GridSubject& subject, bool in_jumps,
                               const Settings& settings) {
  GridTables& tables = *subject.tables;
  if (!in_jumps)
    return std::make_unique<RouteLab<grid::Route>>(subject.route(), tables.steps_memory, subject,
                                                   settings);
  return std::make_unique<RouteLab<grid::Jumps>>(grid::Jumps(subject.route(), tables.jump_points()),
                                                 tables.jumps_memory, subject, settings);
}

}  // namespace lodestar::cli::detail
