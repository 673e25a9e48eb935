#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/grid_lab_base.hpp>
#include <lodestar/heuristics/grid/tour_bounds.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {
namespace {

class TourLab final : public GridLabBase<grid::Tour> {
 public:
  TourLab(const GridSubject& subject, const Settings& settings)
      : GridLabBase(grid::Tour(subject.route()), subject, settings) {}

  Expression usual_heuristic() const override { return {"mst"}; }
  Expression best_heuristic() const override { return {"mst"}; }
  std::vector<std::string> heuristic_names() const override {
    return {"chebyshev", "euclidean", "octile", "manhattan", "farthest", "mst"};
  }

 private:
  Made named(const Expression& call, const Limits& limits) override {
    if (call.name == "landmarks" || call.name == "pdb") {
      return absl::InvalidArgumentError(
          call.name + " is for reaching one goal; add --goals any, or use astar with mst");
    }
    if (!is_tour_heuristic(call.name)) return metric(call.name);
    const auto distances = grid::GoalDistances::build(puzzle_, limits);
    if (!distances.ok()) return distances.status();
    return call.name == "mst" ? Made(grid::SpanningTree(*distances))
                              : Made(grid::FarthestGoal(*distances));
  }

  std::vector<grid::Point> goals_left(const State& state) const {
    std::vector<grid::Point> left;
    state.for_each_unvisited(
        [&](std::size_t i) { left.push_back(grid_.point(puzzle_.route().goals()[i])); });
    return left;
  }

  std::string json(const State& state) const override {
    return absl::StrCat("{\"at\":", cell_json(grid_.point(state.cell)),
                        ",\"left\":", json_array(goals_left(state), cell_json), "}");
  }

  std::string name(const State& state) const override {
    constexpr std::size_t kMostListed = 6;
    const std::vector<grid::Point> left = goals_left(state);
    const auto append = [](std::string* out, grid::Point goal) { *out += goal.to_string(); };
    const bool is_listed = !left.empty() && left.size() <= kMostListed;
    return absl::StrCat(puzzle_.name(state), " (",
                        is_listed ? absl::StrJoin(left, " ", append) : counted(left.size(), "goal"),
                        " left)");
  }

  std::optional<Spot> spot(const State& state) const override { return spot_of(state.cell); }
};

}  // namespace

std::unique_ptr<Lab> tour_lab(const GridSubject& subject, const Settings& settings) {
  return std::make_unique<TourLab>(subject, settings);
}

}  // namespace lodestar::cli::detail
