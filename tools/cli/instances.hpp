#pragma once

namespace lodestar::cli {

/// What one instance is, in a file of your own puzzle. Paragraphs are parted by empty lines.
enum class Instances { whole_file, each_paragraph, each_line };

}  // namespace lodestar::cli
