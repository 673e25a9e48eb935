// An instance as the searches and analyses see it, without its puzzle's types. `PuzzleSpace`
// implements it once for every puzzle.

#pragma once

#include <map>

#include <lodestar/engine/detail/output/scene.hpp>
#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/engine/host.hpp>
#include <lodestar/engine/records.hpp>

namespace lodestar::detail {
struct StateGraph;
}

namespace lodestar::engine::detail {

/// Is shown each state that an audit checks: its cell if it has one, its estimate, its cost, and
/// whether it counts among the overestimates.
using AuditVisitor =
    std::function<void(std::optional<MapCell>, const Estimate&, std::optional<Ticks>, bool)>;

struct AuditRequest {
  Expression heuristic;
  AuditOptions options;
  /// The moves of a good solution, or none, for a sample to surround.
  std::function<Rows()> solution;
  AuditVisitor visit;
};

/// The states that an audit would check, for auditing many heuristics on them.
struct ListedStates {
  lodestar::detail::StateGraph& graph;  ///< The caller may change it. Its estimates are 0.
  /// A state as an external heuristic is asked about it.
  absl::FunctionRef<std::string(NodeId)> question;
  absl::FunctionRef<Path(const std::vector<NodeId>&)> path;
  Ticks most_path_cost;  ///< Of a cheapest path.
};
using StatesUser = absl::FunctionRef<absl::Status(const ListedStates&)>;

/// A search, with all that can be shown of it.
struct Run {
  std::string label;
  Answer answer;
  Trace trace;
  Path path;                        ///< Of the answer.
  std::size_t states_left_out = 0;  ///< At the end of the path.
  Rows estimates{};  ///< The values of h on the scene's graph, by node. There may be none.
};

/// The most that the states of a trace, or those of a path, may take under a memory limit. The rest
/// is for their copies as text, and for the search.
constexpr std::size_t room_for_states(std::size_t memory_limit) { return memory_limit / 16; }

class ExternalEstimates;
struct StateTable;

/// Every error is as for `Problem::solve`.
class SearchSpace {
 public:
  SearchSpace(const Host& host, Ticks cost_scale);
  virtual ~SearchSpace();

  /// What `solve` gives A* when the user names no heuristic.
  virtual Expression usual_heuristic() const = 0;
  /// One that is admissible, and about the strongest.
  virtual Expression best_heuristic() const = 0;
  /// What to say of an optimum that `best_heuristic` proved, in a study of another heuristic.
  virtual Rows notes_on_optimum(const Expression& /*studied*/) const { return {}; }
  /// Those that apply to this instance, besides `zero`, about weakest first.
  virtual Rows heuristic_names() const = 0;
  /// What all states share, as a JSON object.
  virtual Json instance_json() const = 0;
  Scene scene() const;
  StateView start() const;

  virtual absl::StatusOr<Declaration> declaration(const Expression& heuristic,
                                                  const Limits& limits) = 0;
  virtual bool has_unit_costs() const = 0;
  /// The states along an answer's solution. Empty if it has none.
  virtual Path follow(const Answer& answer) const = 0;
  /// Gives a run the first states of its answer: as many as can be drawn within the limits, and as
  /// fit in `most_bytes`. The default fills a page.
  void add_path(Run& run, const Limits& limits, std::size_t most_bytes = 24 << 20) const;
  /// Gives a run its `estimates`, if the scene has a graph.
  virtual absl::Status add_estimates(Run& /*run*/, const Expression& /*heuristic*/,
                                     const Limits& /*limits*/) {
    return absl::OkStatus();
  }
  /// One for each of the trace's nodes, or none if the instance has no positions.
  virtual std::vector<NodePosition> positions(const Trace& /*trace*/) const { return {}; }
  /// Runs any of the algorithms that every puzzle has. It fills in `trial` and `trace` if given.
  virtual absl::StatusOr<Answer> search(const Plan& plan, Trial* trial = nullptr,
                                        Trace* trace = nullptr) = 0;
  /// On a sample of the states that the searches with a trial have expanded.
  virtual absl::StatusOr<Dominance> dominance(std::span<const Expression> heuristics,
                                              const Limits& limits) = 0;
  virtual absl::StatusOr<AuditFindings> audit(const AuditRequest& request) = 0;
  /// Lists the states of such an audit, whatever its heuristic, and gives what `use` does.
  virtual absl::Status with_states(const AuditRequest& request, StatesUser use) = 0;
  virtual absl::StatusOr<Sweep> sweep(const Expression& heuristic, const SweepOptions& options) = 0;
  /// Unless its run is solved, only the run is filled in.
  virtual absl::StatusOr<ExplainedRun> explain(const Plan& plan) = 0;

  /// What the user should know about the heuristics, since the last call.
  Rows take_notes();
  void add_notes(const Rows& notes) { add_new(notes_, notes); }

  /// The host's, unless it is replaced before the heuristic `command` is first used.
  decltype(Host::start_heuristic) start_heuristic;
  /// Whether that heuristic gets a problem in Python and its states themselves, beside their text.
  bool shares_objects = false;
  /// If set, an audit that reaches every state lists them here, with their arcs.
  StateTable* table = nullptr;

 protected:
  /// The most ticks that a cheapest path can cost.
  virtual Ticks most_path_cost() const { return std::min(cost_scale_, Ticks{1} << 38) << 24; }
  virtual Json scene_json() const { return instance_json(); }
  virtual Rows map() const { return {}; }
  /// Fills in what else its states are drawn on, or as.
  virtual void add_views(Scene& /*scene*/) const {}
  virtual const char* move_separator() const { return " "; }
  /// Whether a path has a state after a move with this label.
  virtual bool ends_an_arc(const std::string& /*label*/) const { return true; }

  /// Adds the next state of an audit's graph to the table, unless a limit has stopped that.
  void add_row(const lodestar::detail::StateGraph& graph, StateView state, const Estimate& h,
               std::optional<Ticks> true_cost, const Limits& limits) const;

  /// Starts a heuristic of the host's. Null if the name is not one of those.
  absl::StatusOr<ExternalEstimates*> start_external(const Expression& call);
  /// Those that have been started, and that the expression names.
  std::vector<ExternalEstimates*> externals_in(const Expression& expression) const;

  const Ticks cost_scale_;

 private:
  decltype(Host::find_heuristic) find_heuristic_;
  std::map<std::string, std::unique_ptr<ExternalEstimates>> externals_;
  Rows notes_;
};

using OpenedSpace = absl::StatusOr<std::unique_ptr<SearchSpace>>;

}  // namespace lodestar::engine::detail
