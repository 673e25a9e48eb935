#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/figures/steps.hpp>
#include <lodestar/present/quiz/sheet.hpp>
#include <lodestar/present/write_ups/state_table.hpp>

namespace lodestar::present::detail {
namespace {

Json states_with(EventKind kind, const Trace& trace) {
  std::vector<Json> states;
  for (const TraceEvent& event : trace.events) {
    if (event.kind == kind) states.push_back(Json::written(trace.nodes[event.node].json));
  }
  return Json::array(states);
}

Fields result_fields(const Run& run) {
  return {{"expansion_order", states_with(EventKind::expanded, run.trace)},
          {"solution", Json::array(run.answer.solution)},
          {"cost", run.answer.cost}};
}

Json search_json(const Question& question, const Method& method, const Run* run) {
  const auto tie_break = [](TieBreak rule) { return kTieBreak.word_for(rule); };
  Fields fields = {{"algorithm", method.algorithm},
                   {"tie_break", or_null(method.tie_break, tie_break)},
                   {"no_reopen", method.no_reopen},
                   {"goal_test", kGoalTest.word_for(method.goal_test.value_or(GoalTest::expand))},
                   {"successors", method.successors ? "name" : "given"}};
  if (run == nullptr) return Json::object(fields);
  fields = joined(std::move(fields), result_fields(*run));
  const Trace& trace = run->trace;
  fields.push_back({"reopened", states_with(EventKind::reopened, trace)});
  fields.push_back(
      {"steps", Json::array(step_records(question.scene, trace, trace.events.size(), Format::json),
                            Json::object)});
  return Json::object(fields);
}

Fields key_fields(const Question& question) {
  const TabledAudit& audit = question.audit;
  const auto row_json = [](const StateRow* row) { return Json::object(state_fields(*row, 1)); };
  return {
      {"seed", question.seed},
      {"point", name_of(question.point)},
      {"expanded", question.expansions()},
      {"optimal_cost", question.optimal.cost},
      {"optimal_solution", Json::array(question.optimal.moves)},
      {"admissible", name_of(audit.admissible)},
      {"consistent", name_of(audit.consistent)},
      {"witness", witness_json(audit.overestimate ? audit.overestimate : audit.inconsistency, 1)},
      {"inconsistent_arc", witness_json(audit.inconsistency, 1)},
      {"ranges", row_json(&question.asked)},
      {"table", audit.table ? Json::array(by_name(*audit.table), row_json) : Json()}};
}

}  // namespace

Fields quiz_record(const Question& question, std::size_t number, bool with_key) {
  const Sheet sheet = *question_sheet(question, number, SheetForm::text);
  std::vector<Json> searches;
  searches.reserve(question.runs.size());
  for (std::size_t i = 0; i < question.runs.size(); ++i)
    searches.push_back(
        search_json(question, question.methods[i], with_key ? &question.runs[i] : nullptr));
  Fields fields = {{"index", number},
                   {"puzzle", name_of(question.puzzle)},
                   {"question", sheet_text(sheet)},
                   {"instance", question.instance.text},
                   {"x", Json::written(question.asked.json)},
                   {"h_of_x", question.asked.h},
                   {"searches", Json::array(searches)}};
  if (!with_key) return fields;
  return joined(std::move(fields), joined(result_fields(question.runs[0]), key_fields(question)));
}

}  // namespace lodestar::present::detail
