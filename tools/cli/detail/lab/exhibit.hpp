#pragma once

#include <memory>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// An instance that the program has written itself, read as a user's file would be.
class Exhibit {
 public:
  static absl::StatusOr<std::unique_ptr<Exhibit>> open(const PuzzleKind& kind, std::string text,
                                                       Settings settings = {});

  Instance& instance() const { return *instance_; }

 private:
  Exhibit(std::string text, Settings settings)
      : source_("generated", std::move(text)), settings_(std::move(settings)) {}

  Source source_;
  Settings settings_;
  std::vector<Listing> listings_;
  std::unique_ptr<Instance> instance_;
};

}  // namespace lodestar::cli::detail
