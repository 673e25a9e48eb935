// Results as one line of JSON, for the journal and for other ranks. Journals store these forms, so
// no name and no enumerator's number may change, and a member that is added must be optional.

#pragma once

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/records.hpp>
#include <lodestar/solver/detail/slices.hpp>

namespace lodestar::engine::detail {

/// All that came of one sweep.
struct SavedSweep {
  absl::StatusOr<SweepFindings> findings;
  Rows notes;
};

// Each is empty if it would hold text that is not UTF-8. `scale` is the ticks in one unit of cost.
std::string encode(const Record& record);
std::string encode(const ComparisonRecord& comparison);
std::string encode(const SavedSweep& sweep, Ticks scale);
std::string encode(const lodestar::detail::Slice& slice);
std::string encode(const lodestar::detail::Tally& tally);

// Each is empty if the text is, or is damaged. Records come without their identity.
std::optional<Record> decode_record(absl::string_view text);
std::optional<ComparisonRecord> decode_comparison(absl::string_view text);
std::optional<SavedSweep> decode_sweep(absl::string_view text, Ticks scale);
std::optional<lodestar::detail::Slice> decode_slice(absl::string_view text);
std::optional<lodestar::detail::Tally> decode_tally(absl::string_view text);

}  // namespace lodestar::engine::detail
