#pragma once

#include <lodestar/cli/detail/analyses/standings.hpp>
#include <lodestar/cli/detail/job.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/cli/detail/show/document.hpp>

namespace lodestar::cli::detail {

struct Judgement {
  Contest contest;
  bool lacked_memory = false;
};

/// Runs every entry of `compare` on one instance, and draws the runs into `document`. If the
/// instance cannot be opened, the one heat has no label.
Judgement judge(const Job& job, const Settings& settings, Document& document);

}  // namespace lodestar::cli::detail
