#pragma once

#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/detail/search/state_table.hpp>

namespace lodestar::cli::detail {

/// Gives the report what `audit --table` lists, in each form that it takes, or says why not.
void print_table(const StateTable& table, const Record& record, Report& report, Console& console);

}  // namespace lodestar::cli::detail
