#include <algorithm>
#include <chrono>

#include <lodestar/engine/detail/search/external_estimates.hpp>
#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/engine/detail/search/state_table.hpp>
#include <lodestar/solver/analysis/detail/state_graph.hpp>

namespace lodestar::engine::detail {

SearchSpace::SearchSpace(const Host& host, Ticks cost_scale)
    : start_heuristic(host.start_heuristic),
      cost_scale_(cost_scale),
      find_heuristic_(host.find_heuristic) {}

SearchSpace::~SearchSpace() = default;

Scene SearchSpace::scene() const {
  Scene scene{scene_json(), map(), cost_scale_};
  add_views(scene);
  return scene;
}

StateView SearchSpace::start() const { return follow({{}, Outcome::solved}).states[0]; }

void SearchSpace::add_path(Run& run, const Limits& limits, std::size_t most_bytes) const {
  constexpr double kBytesDrawnInASecond = 10e6;  // A tenth of what a desktop computer does.
  if (!run.answer.solved()) return;
  Answer head{{}, Outcome::solved, {}, run.answer.cost};
  const StateView first = start();
  std::size_t state_bytes = sizeof first + first.name.size() + first.json.size();
  for (const std::string& row : first.board) state_bytes += sizeof(std::string) + row.size();
  const std::chrono::duration<double> time_left = limits.deadline - Clock::now();
  const double room =
      std::min(static_cast<double>(std::min(most_bytes, room_for_states(limits.memory_bytes))),
               std::max(time_left.count(), 1.0) * kBytesDrawnInASecond);

  std::size_t arcs_left = 1 + static_cast<std::size_t>(room) / state_bytes;
  for (const std::string& label : run.answer.solution) {
    if (arcs_left > 0) head.solution.push_back(label);
    if (ends_an_arc(label)) arcs_left > 0 ? --arcs_left : ++run.states_left_out;
  }
  run.path = follow(head);
}

Rows SearchSpace::take_notes() {
  for (const auto& [name, external] : externals_) {
    for (std::string& note : external->take_notes()) notes_.push_back(std::move(note));
  }
  return std::exchange(notes_, {});
}

void SearchSpace::add_row(const lodestar::detail::StateGraph& graph, StateView state,
                          const Estimate& h, std::optional<Ticks> true_cost,
                          const Limits& limits) const {
  constexpr std::size_t kRowsBetweenChecks = 4096;
  std::vector<StateRow>& rows = table->rows;
  if (table->status.ok() && rows.size() % kRowsBetweenChecks == 0) {
    const std::size_t row_bytes = sizeof(StateRow) + state.name.size() + state.json.size();
    const std::size_t arcs_left = graph.arcs.size() - table->arcs.size();
    Watchdog watchdog(limits);
    if (!watchdog.allows((graph.size - rows.size()) * row_bytes +
                         arcs_left * sizeof(StateTable::Arc)) ||
        watchdog.should_stop())
      table->status = watchdog.status();
  }
  if (!table->status.ok()) return;
  if (rows.empty()) {
    rows.reserve(graph.size);
    table->arcs.reserve(graph.arcs.size());
    for (const auto& [from, to, cost] : graph.arcs) table->arcs.push_back({from, to, cost});
  }
  rows.push_back({std::move(state.name), std::move(state.json), h, true_cost});
}

absl::StatusOr<ExternalEstimates*> SearchSpace::start_external(const Expression& call) {
  absl::StatusOr<std::unique_ptr<ExternalHeuristic>> started = nullptr;
  if (call == kExternal) {
    started = start_heuristic(instance_json().text());
  } else if (find_heuristic_) {
    started = find_heuristic_(call.name);
  }
  if (!started.ok()) return started.status();
  if (*started == nullptr) return nullptr;
  std::unique_ptr<ExternalEstimates>& place = externals_[call.name];
  place = std::make_unique<ExternalEstimates>(*std::move(started), cost_scale_, most_path_cost());
  return place.get();
}

std::vector<ExternalEstimates*> SearchSpace::externals_in(const Expression& expression) const {
  std::vector<ExternalEstimates*> named;
  for (const auto& [name, external] : externals_) {
    if (std::ranges::count(expression.names(), name, &Expression::name) > 0)
      named.push_back(external.get());
  }
  return named;
}

}  // namespace lodestar::engine::detail
