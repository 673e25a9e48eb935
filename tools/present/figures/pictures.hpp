// Searches and paths, drawn in characters or written for other programs to draw.

#pragma once

#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/present/document.hpp>
#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail {

/// A state's own drawing, in the scene's colours if the screen has any.
Rows board_rows(const Scene& scene, const StateView& state, const Screen& screen);

/// The map with its path and its open and closed cells, the boards along the solution, or else the
/// open and closed lists.
Rows picture_of(const Scene& scene, const Run& run, const Screen& screen);

/// The first state, and as much of the way from it as fits. Empty if states have only names.
Rows picture_of_witness(const Scene& scene, const Path& path, const Screen& screen);

/// Each run under its label, with its cost and effort.
Rows picture_of_runs(const Scene& scene, std::span<const Run> runs, const Screen& screen);

/// "A* expanded 118, Dijkstra 3,599."
std::string effort_sentence(std::span<const Run> runs);

/// A row for each of the expansions among the first `most_events`.
void add_steps(Document& document, const Scene& scene, const Trace& trace, std::size_t most_events,
               bool with_key = true);

/// What that table's columns mean under the trace's algorithm.
std::string steps_key(const Trace& trace);

/// Shows one of about so many `frames`. False ends the animation.
using DrawFrame = absl::FunctionRef<bool(Rows frame, std::size_t frames)>;

/// Plays the search on a map or a graph, or else the solution, in at most 250 frames.
void animate(const Scene& scene, const Run& run, const Screen& screen, std::size_t height,
             DrawFrame draw);

/// A search trace for Posthoc, version 1.4.0. `positions` are those of the trace's nodes, if any.
/// Like the next, it takes the first `length` events.
std::string posthoc_trace(const Scene& scene, const Run& run, std::size_t length,
                          std::span<const NodePosition> positions);

/// The search tree in Graphviz's DOT.
std::string search_tree(const Scene& scene, const Run& run, std::size_t length);

}  // namespace lodestar::present::detail
