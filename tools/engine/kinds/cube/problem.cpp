#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/search/fall_back.hpp>
#include <lodestar/engine/kinds/cube/cube.hpp>
#include <lodestar/heuristics/cube/detail/typed_search.hpp>
#include <lodestar/puzzles/cube/detail/notation.hpp>
#include <lodestar/puzzles/cube/replay.hpp>
#include <lodestar/puzzles/detail/text.hpp>

namespace lodestar::engine::detail {
namespace {

class CubeProblem final : public Problem {
 public:
  CubeProblem(CubeQuery query, const Host& host) : query_(std::move(query)), host_(host) {}

  std::string description() const override {
    const auto colour = [&](char face) {
      constexpr std::array kNames = {"white", "red", "green", "yellow", "orange", "blue"};
      return kNames[static_cast<int>(query_.centres[cube::kFaces.find(face)])];
    };
    return absl::StrCat("3×3×3 cube, ", colour('U'), " up and ", colour('F'), " in front");
  }

  absl::StatusOr<Answer> solve(const Method& method, const Limits& limits, Trace* trace) override {
    Plan plan = make_plan(method, limits, {&kIdaStar, kUsualCubeHeuristic});
    if (algorithm_of(method).is_automatic && plan.heuristic.name == kUsualCubeHeuristic.name &&
        plan.options.weight == 1 && !has_teaching_switch(method)) {
      plan.algorithm = &kIdaStar;
    }
    if (const std::optional<std::string> why = obstacle()) {  // Before any table is built.
      Answer answer{{}, Outcome::unsolvable};
      answer.notes.push_back(*why);
      return with_method(plan, std::move(answer));
    }
    if (!is_open(method)) return search(plan, trace);

    absl::StatusOr<Answer> answer =
        cube::detail::search_in_stages(query_.cube, aim_of(method), *query_.tables, limits,
                                       [&](cube::AxisTables::Size size, const Limits& within) {
                                         if (trace != nullptr) trace->clear();
                                         plan.heuristic = cube::detail::axes_call(size);
                                         plan.options.limits = within;
                                         return search(plan, trace);
                                       });
    if (!answer.ok()) return answer;
    if (trace != nullptr && answer->reason == Reason::lower_bound) trace->clear();
    note_fall_back(aim_of(method), *answer);
    return answer;
  }

  std::optional<std::string> obstacle() const override { return cube::why_unsolvable(query_.cube); }
  Sketch sketch() const override { return Sketch::solution; }
  bool has_boards() const override { return true; }

  OpenedSpace space(const Method& /*method*/, const Limits& /*limits*/) override {
    return cube_space(query_, host_);
  }

  /// If some word is no move, the replay says which.
  absl::StatusOr<Rows> read_moves(absl::string_view text) const override {
    Rows labels;
    if (!absl::StrContains(absl::StripAsciiWhitespace(text), '\n'))
      text = cube::detail::without_remarks(text);
    if (const auto moves = cube::detail::parse_moves(text); moves.ok()) {
      for (const cube::detail::LayerTurn& move : *moves) labels.push_back(notation_of(move));
    } else {
      for (const absl::string_view word : lodestar::detail::split_words(text, " \t\r\n,"))
        labels.emplace_back(word);
    }
    return labels;
  }

  Replay replay(std::span<const std::string> moves) const override {
    return cube::replay(query_.cube, moves);
  }

  std::vector<Fact> show(std::span<const std::string> moves) const override {
    return {{"Turns", absl::StrJoin(moves, " ")}};
  }

 private:
  absl::StatusOr<Answer> search(const Plan& plan, Trace* trace) const {
    const bool deepens = plan.is_plain(Loop::deepening);
    if (!deepens || trace != nullptr || plan.heuristic.name != kUsualCubeHeuristic.name)
      return cube_space(query_, host_, deepens)->search(plan, nullptr, trace);
    const absl::StatusOr<CubeHeuristic> made =
        find_row(cube_heuristics(), plan.heuristic)
            ->make(*query_.tables, plan.heuristic, plan.options.limits);
    if (!made.ok()) return with_method(plan, made.status());
    const auto& h = std::get<cube::AxisTables>(*made);
    return carry_out(plan, h.declaration(), true,
                     [&] { return cube::detail::deepen(query_.cube, h, plan.options); });
  }

  CubeQuery query_;
  const Host& host_;
};

}  // namespace

Opened open_cube(CubeQuery query, const Host& host) {
  return std::make_unique<CubeProblem>(std::move(query), host);
}

}  // namespace lodestar::engine::detail
