#pragma once

#include <string>
#include <vector>

namespace lodestar::cli::detail {

std::vector<std::string> lesson_names();

}  // namespace lodestar::cli::detail
