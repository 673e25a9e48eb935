// A search's steps as a table for a paper, and as records for programs. Both take the first
// `length` events of the trace, and leave nothing out of the lists.

#pragma once

#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/present/markup.hpp>
#include <lodestar/present/record_format.hpp>

namespace lodestar::present::detail {

Passage steps_table(const Scene& scene, const Trace& trace, std::size_t length);

/// Whether that table calls the trace's nodes #1, #2 and so on, as their names are whole boards.
bool numbers_nodes(const Trace& trace);

/// Every algorithm has the same fields. For CSV, states are names and lists are text.
std::vector<Fields> step_records(const Scene& scene, const Trace& trace, std::size_t length,
                                 Format format);

}  // namespace lodestar::present::detail
