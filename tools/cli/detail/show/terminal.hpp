#pragma once

#include <cstddef>
#include <ostream>

namespace lodestar::cli::detail {

/// What a stream can show. The defaults are those of a file or a pipe.
struct Terminal {
  bool is_live = false;  ///< It is a terminal that can redraw.
  bool has_colour = false;
  std::size_t width = 132;
  std::size_t height = 24;
};

Terminal terminal_of(const std::ostream& stream);

}  // namespace lodestar::cli::detail
