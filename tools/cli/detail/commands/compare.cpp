#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/engine/saved/saved_forms.hpp>
#include <lodestar/present/comparison/comparison.hpp>
#include <lodestar/present/figure_files/run_figures.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/pictures.hpp>

namespace lodestar::cli::detail {
namespace {

class CompareCommand {
 public:
  explicit CompareCommand(const Context& context) : context_(context) {}

  void run() {
    for_each_job(context_, {.work = [this](const Job& job) { return work(job); },
                            .illustrated = shows_ ? ~std::size_t{0} : report_.illustrated()});
    write_tables();
    for (const Document& document : held_)
      shows_ && !is_batch_ ? report_.add(document) : report_.add_to_page(document);
    if (met_node_budget_) {
      console_.say(
          console_.sign("with no --heuristic, each search stops at a million nodes; "
                        "--node-limit or --time-limit replaces that"));
    }
    report_.finish();
  }

 private:
  /// From the journal if it is there and nothing is to be drawn.
  ComparisonOutput recall_or_run(const Job& job, const Document& document) const {
    if (auto known = decode_comparison(job.known);
        known && !shows_ && !document.takes_figures() && !document.figure_file().request()) {
      const Opened problem = job.task.open({});
      for (ComparedRun& run : known->runs) run.record.identity = job.task.identity();
      if (problem.ok()) describe(**problem, *known);
      return {*std::move(known)};
    }
    const auto make_trace = [&](const Problem& problem, std::size_t runs) {
      return trace_for_comparison(document, problem, runs, job.in_batch, shows_);
    };
    ComparisonOutput output = run_comparison(job.task, variations_, {}, make_trace);
    const auto is_valid = [](const ComparedRun& run) { return run.record.error.ok(); };
    if (job.saved != nullptr && std::ranges::all_of(output.comparison.runs, is_valid))
      *job.saved = encode(output.comparison);
    return output;
  }

  absl::Status draw(const Job& job, const ComparisonOutput& output, const Limits& limits,
                    Document& document) const {
    const Scores scores(output.comparison);
    document.heading(job.in_batch ? scores.first_heading : "The searches");
    if (job.in_batch) document.paragraph(verdict_of(scores, standings_of(scores)));
    return document.try_to_draw("The picture", limits_for_pictures(limits), [&] {
      if (!output.scene.ok()) return output.scene.status();
      offer_runs(*output.scene, output.watched, !job.in_batch, limits_for_pictures(limits),
                 document.figure_file());
      if (shows_)
        document.picture(picture_of_runs(*output.scene, output.watched, document.screen()));
      if (document.takes_figures()) document.figure(Player{*output.scene, output.watched}.json());
      return absl::OkStatus();
    });
  }

  JobResult work(const Job& job) {
    const Limits limits = job.task.limits();
    Document document = report_.instance_document(job.ordinal);
    ComparisonOutput output = recall_or_run(job, document);
    if (!output.watched.empty())
      output.lacked_memory |= limit_of(draw(job, output, limits, document)) == Limit::memory;
    const bool was_cut_short = job.known.empty() && job.task.is_cancelled();
    return {[this, comparison = std::move(output.comparison), document = std::move(document),
             was_cut_short, in_batch = job.in_batch] {
              is_batch_ = in_batch;
              write_records(comparison);
              // The pictures of a batch could outgrow memory, so its text does not wait for the
              // table.
              if (shows_ && is_batch_ && !document.text().empty())
                report_.print(document.text() + '\n');
              if (document.takes_figures() || document.figure_file().request() || !is_batch_)
                held_.push_back(document);
              if (!was_cut_short || tables_.empty()) score(comparison);
            },
            output.lacked_memory};
  }

  void write_records(const ComparisonRecord& comparison) {
    report_.say_reading({comparison.runs[0].record.identity});
    Rows said;
    for (const ComparedRun& run : comparison.runs) {
      const Record& record = run.record;
      console_.complain(record.error);
      report_.write(fields_of(run, comparison.optimum));
      console_.note(exit_of(record));
      met_node_budget_ |= record.answer.limit == Limit::nodes && variations_.heuristics.empty() &&
                          !context_.arguments.has(kNodeLimit);
      for (const std::string& note : record.answer.notes) {
        if (std::ranges::count(said, note) == 0)
          console_.say(absl::StrCat(record.identity.to_string(), ": ", said.emplace_back(note)));
      }
    }
  }

  void score(const ComparisonRecord& comparison) {
    const ComparedRun& first = comparison.runs[0];
    if (first.label.empty()) {
      if (const std::optional<Limit> limit = first.record.answer.limit)
        unopened_[*limit].push_back(first.record.identity.to_string());
      return;
    }
    const auto table = std::ranges::find_if(
        tables_, [&](const Scores& known) { return known.has_entries_of(comparison); });
    table != tables_.end() ? table->add(comparison) : tables_.push_back(Scores(comparison));
  }

  void write_tables() {
    const std::optional<double> cost_step = context_.arguments.get(kGroupBy);
    Document closing = report_.document();
    Passages all;
    const auto add = [&](const Passages& passages) {
      write_passages(passages, closing);
      all.insert(all.end(), passages.begin(), passages.end());
    };
    for (const Scores& scores : tables_) {
      add(write_up_of(scores, cost_step));
      add_charts(scores, cost_step, closing);
    }
    for (const auto& [limit, names] : unopened_)
      add({{Passage::Kind::paragraph, unopened_text(names, limit)}});
    report_.print_markup(all);
    report_.add(closing);
    ResultFile& saved = report_.saved();
    if (saved.has_form(".md")) saved.append(marked_up(all, Markup::markdown));
    if (saved.has_form(".tex")) saved.append(marked_up(all, Markup::latex));
  }

  const Context& context_;
  Console& console_ = context_.console;
  const Variations variations_ = variations_of(context_.arguments);
  const bool shows_ = context_.arguments.has(kShow) && !markup_of(context_.arguments);
  Report report_{"Compare", context_, {".md", ".tex"}};
  std::vector<Scores> tables_;
  std::map<Limit, Rows> unopened_;  // The instances that a limit stopped before any entry ran.
  std::vector<Document> held_;      // Pictures, which follow the tables.
  bool is_batch_ = false;
  bool met_node_budget_ = false;
};

}  // namespace

absl::StatusOr<double> parse_grouping(const std::string& text) {
  if (text == "cost") return 0.0;
  const Fraction step = text.starts_with("cost/") ? Fraction::parse(text.substr(5)).value_or(0) : 0;
  if (step > 0) return to_double(step);
  return absl::InvalidArgumentError("expected cost, or cost/4 for steps of 4, not " +
                                    in_quotes(text));
}

void compare_command(const Context& context) { CompareCommand(context).run(); }

}  // namespace lodestar::cli::detail
