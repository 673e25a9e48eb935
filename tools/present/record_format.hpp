// Output for programs: a record as a line of JSON or a row of CSV.

#pragma once

#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail {

enum class Format { text, json, csv };

/// JSON has no number for infinity, so "inf" stays text.
inline Json number_or_inf(const std::string& digits) {
  return digits == "inf" ? digits : Json::written(digits);
}

/// A row of CSV gets the header above it if it `is_first`.
std::string format_record(const Fields& fields, Format format, bool is_first);

}  // namespace lodestar::present::detail
