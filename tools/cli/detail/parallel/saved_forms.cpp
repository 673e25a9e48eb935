// Journals store these forms. So a member may be added, and is left at its default where it is
// missing, but no name and no enumerator's number may change.

#include <chrono>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include <lodestar/cli/detail/analyses/standings.hpp>
#include <lodestar/cli/detail/analyses/sweep.hpp>
#include <lodestar/cli/detail/parallel/bounds.hpp>
#include <lodestar/cli/detail/parallel/saved_forms.hpp>

namespace lodestar::cli::detail {
namespace {
namespace saved_form {

using Json = nlohmann::json;
using lodestar::detail::Slice;

/// A T, constant or not.
template <typename V, typename T>
concept A = std::same_as<std::remove_const_t<V>, T>;

void members(A<Statistics> auto& counts, auto&& visit) {
  visit("expanded", counts.expanded);
  visit("generated", counts.generated);
  visit("reopened", counts.reopened);
  visit("stored", counts.stored);
}

void members(A<Proof> auto& proof, auto&& visit) {
  visit("guarantee", proof.guarantee);
  visit("bound", proof.bound);
  visit("reason", proof.reason);
}

void members(A<Answer> auto& answer, auto&& visit) {
  visit("outcome", answer.outcome);
  visit("limit", answer.limit);
  visit("proof", answer.proof);
  visit("cost", answer.cost);
  visit("lower_bound", answer.lower_bound);
  visit("solution", answer.solution);
  visit("statistics", answer.statistics);
  visit("algorithm", answer.algorithm);
  visit("heuristic", answer.heuristic);
  visit("weight", answer.weight);
  visit("search_time", answer.search_time);
  visit("notes", answer.notes);
}

void members(A<Record> auto& record, auto&& visit) {
  visit("answer", record.answer);
  visit("cost_scale", record.cost_scale);
  visit("setup_time", record.setup_time);
  visit("description", record.description);
}

void members(A<Heat> auto& heat, auto&& visit) {
  visit("label", heat.label);
  visit("record", heat.record);
  visit("start_estimate", heat.start_estimate);
  visit("depth", heat.depth);
  visit("memory_bytes", heat.memory_bytes);
  visit("expanded_below_optimum", heat.expanded_below_optimum);
}

void members(A<Contest> auto& contest, auto&& visit) {
  visit("heats", contest.heats);
  visit("optimum", contest.optimum);
  visit("heuristics", contest.heuristics);
  visit("dominance", contest.dominance);
}

void members(A<SweepRun> auto& run, auto&& visit) {
  visit("weight", run.weight);
  visit("cost", run.cost);
  visit("limit", run.limit);
  visit("proof", run.proof);
  visit("statistics", run.statistics);
}

void members(A<Sweep> auto& sweep, auto&& visit) {
  visit("outcome", sweep.outcome);
  visit("limit", sweep.limit);
  visit("optimal_cost", sweep.optimal_cost);
  visit("runs", sweep.runs);
  visit("first_weight", sweep.first_weight);
  visit("steps", sweep.steps);
  visit("breaks_exact", sweep.breaks_exact);
  visit("breaks_at", sweep.breaks_at);
  visit("first_bad_run", sweep.first_bad_run);
  visit("optimal_below", sweep.optimal_below);
  visit("first_bad_weight", sweep.first_bad_weight);
}

void members(A<SweepResult> auto& result, auto&& visit) {
  visit("status", result.status);
  visit("sweep", result.study.sweep);
  visit("optimal", result.study.optimal);
  visit("notes", result.notes);
}

void members(A<Slice> auto& slice, auto&& visit) {
  visit("bound", slice.bound);
  visit("inner_bound", slice.inner_bound);
  visit("most_expansions", slice.most_expansions);
  visit("from", slice.from);
  visit("to", slice.to);
  visit("index", slice.index);
}

void members(A<Tally> auto& tally, auto&& visit) {
  visit("statistics", tally.statistics);
  visit("next_bound", tally.next_bound);
  visit("goal", tally.goal);
  visit("limit", tally.limit);
  visit("unfinished", tally.unfinished);
}

struct Packer {
  static Json pack(Fraction value) { return {value.numerator(), value.denominator()}; }
  static Json pack(Priority value) { return {absl::Int128High64(value), absl::Int128Low64(value)}; }
  static Json pack(Clock::duration time) { return std::chrono::nanoseconds(time).count(); }
  static Json pack(const absl::Status& status) {
    return {status.raw_code(), std::string(status.message())};
  }
  static Json pack(const Dominance& dominance) { return {dominance.states(), dominance.matrix()}; }
  template <typename T>
  static Json pack(const std::optional<T>& value) {
    return value ? pack(*value) : Json();
  }
  template <typename T>
  static Json pack(const std::vector<T>& items) {
    Json json = Json::array();
    for (const T& item : items) json.push_back(pack(item));
    return json;
  }
  template <typename T>
  static Json pack(const T& value) {
    if constexpr (std::constructible_from<Json, T>) {
      return value;
    } else {
      Json json;
      members(value, [&](const char* name, const auto& member) { json[name] = pack(member); });
      return json;
    }
  }

  static void unpack(const Json& json, Fraction& value) {
    value = {json.at(0).get<std::int64_t>(), json.at(1).get<std::int64_t>()};
  }
  static void unpack(const Json& json, Priority& value) {
    value = absl::MakeInt128(json.at(0), json.at(1));
  }
  static void unpack(const Json& json, Clock::duration& time) {
    time = std::chrono::nanoseconds(json.get<std::int64_t>());
  }
  static void unpack(const Json& json, absl::Status& status) {
    status = {json.at(0).get<absl::StatusCode>(), json.at(1).get<std::string>()};
  }
  static void unpack(const Json& json, Dominance& dominance) {
    dominance = {json.at(0).get<std::uint64_t>(), json.at(1).get<Dominance::Matrix>()};
  }
  template <typename T>
  static void unpack(const Json& json, std::optional<T>& value) {
    if (!json.is_null()) unpack(json, value.emplace());
  }
  template <typename T>
  static void unpack(const Json& json, std::vector<T>& items) {
    for (const Json& item : json) unpack(item, items.emplace_back());
  }
  template <typename T>
  static void unpack(const Json& json, T& value) {
    if constexpr (std::constructible_from<Json, T>) {
      json.get_to(value);
    } else {
      members(value, [&](const char* name, auto& member) {
        if (json.contains(name)) unpack(json[name], member);
      });
    }
  }
};

}  // namespace saved_form
}  // namespace

template <typename T>
std::string encode(const T& value) {
  try {
    return saved_form::Packer::pack(value).dump();
  } catch (const nlohmann::json::type_error&) {
    return "";
  }
}

template <typename T>
std::optional<T> decode(absl::string_view text) {
  try {
    T value{};
    saved_form::Packer::unpack(nlohmann::json::parse(text.begin(), text.end()), value);
    return value;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

template std::string encode(const Record&);
template std::string encode(const Contest&);
template std::string encode(const SweepResult&);
template std::string encode(const saved_form::Slice&);
template std::string encode(const Tally&);
template std::optional<Record> decode(absl::string_view);
template std::optional<Contest> decode(absl::string_view);
template std::optional<SweepResult> decode(absl::string_view);
template std::optional<saved_form::Slice> decode(absl::string_view);
template std::optional<Tally> decode(absl::string_view);

}  // namespace lodestar::cli::detail
