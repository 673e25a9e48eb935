// Named files that are problems in Python. Only the Python module can run them.

#pragma once

#include <ostream>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/kinds/own/erased.hpp>

namespace lodestar::cli::detail {

/// Runs the file at `path`. `heuristics` are the expressions that the user gave.
using PythonRunner = absl::FunctionRef<absl::StatusOr<engine::detail::ErasedPuzzle>(
    const std::string& path, const engine::detail::Rows& heuristics)>;

/// Says how to get the module.
absl::StatusOr<engine::detail::ErasedPuzzle> without_python(const std::string& path,
                                                            const engine::detail::Rows& heuristics);

/// The `lodestar` command. Before it prints anything, it gives `run_file` each named .py file that
/// defines a problem and does not read as a puzzle, or each named file under --puzzle python.
int run_with_python(const engine::detail::Rows& words, PythonRunner run_file, std::ostream& out,
                    std::ostream& err);

}  // namespace lodestar::cli::detail
