// The values that h could have at each state of an audit.

#pragma once

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/search/state_table.hpp>

namespace lodestar::engine::detail {

struct TabledAudit : AuditFindings {
  std::shared_ptr<const StateTable> table{};  ///< Null unless it was asked for.
};

/// Runs `audit`, which is to audit the subject once, and adds the table of its states. That has
/// rows only if all in them is proved.
absl::StatusOr<TabledAudit> with_table(const Subject& subject,
                                       absl::FunctionRef<absl::StatusOr<AuditFindings>()> audit);

}  // namespace lodestar::engine::detail
