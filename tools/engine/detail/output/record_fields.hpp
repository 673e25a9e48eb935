// The records of `--format json`, of `--format csv` and of `Engine::call`.

#pragma once

#include <lodestar/engine/detail/reading/registry.hpp>

namespace lodestar::engine::detail {

struct ImprovedRecord;

Fields fields_of(const Record& record);
Fields fields_of(const ImprovedRecord& improved);
Fields fields_of(const Verification& verification);
Fields fields_of(const ComparedRun& run, const std::optional<Ticks>& optimum);
Fields fields_of(const Analysis<AuditFindings>& audit);
Fields fields_of(const Analysis<SweepFindings>& sweep);
Fields fields_of(const Analysis<ExplainedRun>& explanation);
Fields fields_of(const ListedName& entry);

/// An object, with the moves that prove it.
Json witness_json(const std::optional<AuditWitness>& witness, Ticks scale);

}  // namespace lodestar::engine::detail
