#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/cli/detail/analyses/study.hpp>

namespace lodestar::cli::detail {

/// Finds a good solution within seconds, once, for an audit's sample to surround.
std::function<std::vector<std::string>()> solution_finder(Instance& instance,
                                                          const Settings& settings,
                                                          const Limits& limits);

AuditOptions audit_options(const Settings& settings, const Limits& limits);

/// Audits the subject's heuristic, and writes up what it finds.
absl::StatusOr<AuditFindings> write_audit(const Subject& subject, Document& document);

/// "h is 3, but R D reaches the goal at a cost of 2".
std::string overestimate_text(const Instance& instance, const Evidence& witness);
/// "h falls from 3 to 0 over R, which costs 1".
std::string inconsistency_text(const Instance& instance, const Evidence& witness);

/// An object, with the moves that prove it.
Field::Value witness_field(const std::optional<Evidence>& witness, Ticks scale, Format format);

}  // namespace lodestar::cli::detail
