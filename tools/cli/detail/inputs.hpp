#pragma once

#include <filesystem>
#include <string>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {

/// Where puzzle files, and the files that they refer to, come from: the disk, unless a journal
/// checks them or another machine has them. Safe for several threads.
class Inputs {
 public:
  virtual ~Inputs() = default;

  virtual absl::StatusOr<Source> load(const std::string& path) { return Source::load(path); }
  virtual bool has_file(const std::string& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent);
  }
};

inline Inputs disk_inputs;

}  // namespace lodestar::cli::detail
