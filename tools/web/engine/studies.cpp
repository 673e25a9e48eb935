// The analyses, the generators and the lessons.

#include <lodestar/engine/analyses/generate.hpp>
#include <lodestar/engine/detail/must.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/lessons/lessons.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>

#include "request.hpp"

namespace lodestar::web {
namespace {

/// `find(subject, options, document)` analyses the subject, and writes that up.
template <typename Findings>
Fields study(const Request& request, const OptionList& known, auto&& find) {
  const SharedFile file = file_of(request, request.at("options"), known);
  const Arguments& options = file->reading->options;
  Document document = page_document(request.value("draws", true));
  const Analysis<Findings> analysis =
      analyse<Findings>(task_of(*file), method_of(options),
                        [&](const Subject& subject) { return find(subject, options, document); });
  return {{"record", Json::object(fields_of(analysis))},
          {"fault", text_or_null(analysis.findings.status().message())},
          {"blocks", Json::array(document.blocks())}};
}

template <typename T>
Json choice_json(const OptionOf<T>& option, const std::optional<T>& value) {
  return value ? Json(option.word_for(*value)) : Json();
}

/// As options, with null for those that it leaves out.
Json method_json(const Method& method) {
  const auto flag = [](bool is_given) { return is_given ? Json("") : Json(); };
  const auto text = [](const auto& value) {
    return or_null(value, [](const auto& it) { return it.to_string(); });
  };
  const auto count = [](const auto& value) {
    return or_null(value, [](auto it) { return std::to_string(it); });
  };
  return Json::object({{"algorithm", method.algorithm == "auto" ? "astar" : method.algorithm},
                       {"heuristic", text(method.heuristic)},
                       {"weight", text(method.weight)},
                       {"tie-break", choice_json(kTieBreak, method.tie_break)},
                       {"no-reopen", flag(method.no_reopen)},
                       {"goal-test", choice_json(kGoalTest, method.goal_test)},
                       {"tree", flag(method.tree)},
                       {"depth-limit", count(method.depth_limit)},
                       {"store-limit", count(method.store_limit)},
                       {"beam-width", count(method.beam_width)},
                       {"focal-heuristic", text(method.focal_heuristic)},
                       {"successors", choice_json(kSuccessors, method.successors)},
                       {"undo-moves", flag(method.undo_moves)}});
}

Json source_json(const FigureSource& source) {
  return Json::object({{"block", source.block},
                       {"text", source.instance},
                       {"methods", Json::array(source.methods, method_json)}});
}

}  // namespace

Fields audit_reply(const Request& request) {
  return study<AuditFindings>(
      request, audit_options(puzzle_kinds()),
      [](const Subject& subject, const Arguments& options, Document& document) {
        return write_audit(subject, most_states_of(options), document);
      });
}

Fields sweep_reply(const Request& request) {
  Json optimum;
  Json optimal_cost;
  Json bad_weight;
  Fields fields = study<SweepFindings>(
      request, sweep_options(puzzle_kinds()),
      [&](const Subject& subject, const Arguments& options, Document& document) {
        absl::StatusOr<SweepFindings> findings = run_sweep(subject, sweep_options_of(options));
        if (!findings.ok()) return findings;
        write_sweep(subject, *findings, document);
        if (const auto& bad = findings->sweep.first_bad_run) bad_weight = bad->weight.to_string();
        optimal_cost = to_decimal(findings->optimal.cost);
        Run best{.answer = findings->optimal};
        subject.space.add_path(best, {});
        optimum = Player{.scene = subject.space.scene(), .optimal = &best.path}.json();
        return findings;
      });
  fields.push_back({"optimum", optimum});
  fields.push_back({"optimalCost", optimal_cost});
  fields.push_back({"badWeight", bad_weight});
  return fields;
}

Fields explain_reply(const Request& request) {
  return study<ExplainedRun>(
      request, explain_options(puzzle_kinds()),
      [](const Subject& subject, const Arguments& /*options*/, Document& document) {
        absl::StatusOr<ExplainedRun> explained = run_explanation(subject);
        if (explained.ok()) write_explanation(subject, *explained, document);
        return explained;
      });
}

Fields generate_reply(const Request& request) {
  const OptionList known = generate_options(puzzle_kinds());
  Reading reading = reading_of(request.at("options"), known);
  reading.options.add(std::ranges::find_if(known, &Option::is_positional)->name,
                      request.at("generator"));
  Rows notes;
  std::string text;
  must(generate(reading, notes, [&](absl::string_view part) {
    absl::StrAppend(&text, part);
    return absl::OkStatus();
  }));
  return {{"text", text}, {"notes", Json::array(notes)}};
}

Fields lesson_reply(const Request& request) {
  const std::vector<Lesson> lessons = syllabus();
  const std::string name = request.at("name");
  const Lesson& lesson = lessons.at(must(position_among(names_of(lessons), name)));
  Document document = page_document();
  std::vector<FigureSource> sources;
  must(teach(lesson, controls_of(worker_host()), document, &sources));
  return {{"file", lesson.file},
          {"text", lesson.instance()},
          {"sources", Json::array(sources, source_json)},
          {"blocks", Json::array(document.blocks())}};
}

}  // namespace lodestar::web
