#pragma once

#include <absl/strings/string_view.h>

namespace lodestar::cli::detail {

/// The text of a source file that the build has put into the program, by its name without folders.
/// Empty if there is none.
absl::string_view embedded_file(absl::string_view name);

}  // namespace lodestar::cli::detail
