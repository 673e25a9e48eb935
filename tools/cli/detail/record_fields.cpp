#include <array>
#include <chrono>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {
namespace {

using Value = Field::Value;

Literal seconds(Clock::duration time) {
  return {
      to_decimal(Fraction(std::chrono::ceil<std::chrono::microseconds>(time).count(), 1'000'000))};
}

}  // namespace

std::vector<Field> fields_of(const Record& record) {
  constexpr std::array kOutcomes = {"solved", "unsolvable", "limit"};
  const Answer& answer = record.answer;
  const Proof& proof = answer.proof;
  const bool valid = record.error.empty();
  const bool solved = valid && answer.outcome == Outcome::solved;
  const auto cost = [&](Ticks ticks) { return Literal{cost_text(ticks, record.cost_scale)}; };
  const auto count = [&](std::uint64_t n) { return valid ? Literal{absl::StrCat(n)} : Value(); };
  const auto text = [](const std::string& s) { return s.empty() ? Value() : s; };

  std::vector<Field> fields = record.identity.fields();
  fields.insert(
      fields.end(),
      {{"status", valid ? kOutcomes[static_cast<int>(answer.outcome)] : "invalid"},
       {"error", text(record.error)},
       {"limit", answer.limit ? name_of(*answer.limit) : Value()},
       {"cost", solved ? cost(answer.cost) : Value()},
       {"guarantee", solved ? name_of(proof.guarantee) : Value()},
       {"bound", solved && proof.bound ? Literal{to_decimal(*proof.bound, Rounding::up)} : Value()},
       {"lower_bound", answer.lower_bound ? cost(*answer.lower_bound) : Value()},
       {"solution", solved ? std::span(answer.solution) : Value(), false},
       {"algorithm", text(answer.algorithm)},
       {"heuristic", text(answer.heuristic)},
       {"weight", answer.weight ? Literal{to_decimal(*answer.weight)} : Value()},
       {"expanded", count(answer.statistics.expanded)},
       {"generated", count(answer.statistics.generated)},
       {"reopened", count(answer.statistics.reopened)},
       {"stored", count(answer.statistics.stored)},
       {"setup_seconds", valid ? seconds(record.setup_time) : Value()},
       {"search_seconds", valid ? seconds(answer.search_time) : Value()},
       {"read_as", text(record.description)}});
  return fields;
}

}  // namespace lodestar::cli::detail
