#pragma once

#include <vector>

#include <lodestar/cli/detail/generator.hpp>

namespace lodestar::cli::detail {

std::vector<Generator> graph_generators();

}  // namespace lodestar::cli::detail
