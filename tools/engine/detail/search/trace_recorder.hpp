#pragma once

#include <functional>
#include <utility>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/engine/events.hpp>

namespace lodestar::engine::detail {

/// Fills in a Trace from events whose states have been numbered. Each search uses ids in a way of
/// its own, and this gives them all one meaning: a vertex.
class TraceWriter {
 public:
  /// The denominators are those of the heuristic and of the other one.
  TraceWriter(Trace& trace, const Plan& plan, Ticks denominator, Ticks other_denominator);

  /// False if the event is to be left out.
  bool admits(EventKind kind);
  /// For each state, before its first event. `tie_name` is needed only under TieBreak::name.
  void add_state(StateView view, absl::FunctionRef<std::string()> tie_name);
  void add(const Event<NodeId>& event);

 private:
  struct Vertex {
    NodeId number = kNoNode;
    NodeId state = kNoNode;
    std::uint32_t depth = 0;
    std::int64_t turn = 0;  ///< Of the event that made or last expanded it.
  };

  bool restarts(const Event<NodeId>& event) const;
  Vertex vertex_of(const Event<NodeId>& event, std::uint32_t depth);
  std::int64_t tie_key_of(const Event<NodeId>& event, const Vertex& vertex) const;

  Trace& trace_;
  Ticks denominator_;
  boost::unordered_flat_map<std::pair<NodeId, bool>, Vertex> held_;  // By id and side.
  std::size_t bytes_ = 0;
};

/// An Observer that fills in a Trace.
template <typename S>
class TraceRecorder {
 public:
  /// `name` is the puzzle's own.
  TraceRecorder(Trace& trace, const Plan& plan, Ticks denominator, Ticks other_denominator,
                std::function<StateView(const S&)> view, std::function<std::string(const S&)> name)
      : writer_(trace, plan, denominator, other_denominator),
        view_(std::move(view)),
        name_(std::move(name)) {}

  void operator()(const Event<S>& event) {
    if (!writer_.admits(event.kind)) return;
    const auto [place, is_new] = numbers_.try_emplace(event.state, numbers_.size());
    if (is_new) writer_.add_state(view_(event.state), [&] { return name_(event.state); });
    writer_.add({event.kind, place->second, event.id, event.parent, event.g, event.h, event.f,
                 event.tie_key, event.bound, event.other_h, event.f_scale, event.is_backward});
  }

 private:
  TraceWriter writer_;
  std::function<StateView(const S&)> view_;
  std::function<std::string(const S&)> name_;
  boost::unordered_flat_map<S, NodeId, absl::Hash<S>> numbers_;
};

}  // namespace lodestar::engine::detail
