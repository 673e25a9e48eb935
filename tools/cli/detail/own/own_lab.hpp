#pragma once

#include <memory>

#include <lodestar/cli/detail/lab/lab.hpp>
#include <lodestar/cli/detail/own/own_rules.hpp>

namespace lodestar::cli::detail {

/// It must not outlive the puzzle or the settings.
std::unique_ptr<Lab> own_lab(const OwnRules& rules, const ErasedPuzzle& puzzle,
                             const Settings& settings);

}  // namespace lodestar::cli::detail
