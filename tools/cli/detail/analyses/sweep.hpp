#pragma once

#include <string>

#include <lodestar/cli/detail/analyses/study.hpp>

namespace lodestar::cli::detail {

/// A sweep of the subject's heuristic, with the optimal answer that it was measured against.
struct SweepStudy {
  Sweep sweep;
  Answer optimal;
};

/// All that came of one, as the journal keeps it.
struct SweepResult {
  absl::Status status;
  SweepStudy study;
  Rows notes;
};

absl::StatusOr<SweepStudy> run_sweep(const Subject& subject);

/// "breaks at 153/80 (1.9125)", "never breaks", or the bracket.
std::string break_text(const Sweep& sweep);

void write_sweep(const Subject& subject, const SweepStudy& study, Document& document);

/// How far `cost` is above the optimum: "+2.5%".
std::string excess_text(double cost, double optimum);

}  // namespace lodestar::cli::detail
