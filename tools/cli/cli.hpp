#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace lodestar::cli {

/// Runs the `lodestar` command with the arguments after the program's name, and returns its exit
/// code. Results go to `out` and messages to `err`.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

}  // namespace lodestar::cli
