
#include <absl/strings/strip.h>

#include <lodestar/cli/detail/report.hpp>
#include <lodestar/cli/detail/viewer.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/engine/saved/saved_forms.hpp>
#include <lodestar/present/record_text.hpp>
#include <lodestar/present/summary.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::cli::detail {
namespace {

class SolveCommand {
 public:
  explicit SolveCommand(const Context& context) : context_(context) {}

  void run() {
    if (console_.must_stop()) return;
    const Walk walk = walk_jobs(context_.batch, context_.workers, console_,
                                {.work = [this](const Job& job) { return work(job); },
                                 .is_serial = viewer_.is_serial(),
                                 .illustrated = report_.illustrated(),
                                 .shares_bounds = true});
    if (walk.is_batch) {
      const std::string totals = summary_.text(walk.refused, walk.skipped);
      Document closing = report_.document();
      closing.line(totals);
      report_.show(closing);
      if ((!report_.is_text() || report_.is_marked_up()) && !console_.must_stop())
        console_.say(totals);
    }
    report_.finish();
  }

 private:
  struct Solved {
    Record record;
    std::vector<Fact> facts;  // Only if they are wanted.
    Document document;
    bool in_full;  // Otherwise it is a line of a batch, or for programs.
    absl::StatusOr<std::optional<std::string>> png = std::nullopt;
    Viewer::ExportedSteps steps{};
  };

  JobResult work(const Job& job) {
    Solved solved{.document = report_.instance_document(job.ordinal),
                  .in_full = report_.is_text() && (!job.in_batch || viewer_.needs_room())};
    Viewer::Recording recording;
    const Limits limits = job.task.limits();
    const std::shared_ptr<Problem> problem = solve(job, limits, solved, recording);
    const Record& record = solved.record;
    if (record.error.ok() && (solved.in_full || solved.document.takes_figures())) {
      solved.document.heading(heading_of(record));
      for (const auto& [label, fact] : solved.facts) solved.document.fact(label, fact);
    } else if (report_.has_page() && !solved.in_full) {
      solved.document.line(absl::StripSuffix(line_of(record), "\n"));
    }
    const Limits drawing = limits_for_pictures(limits);
    if (saves_png_ && job.ordinal == 0 && problem != nullptr && record.error.ok()) {
      solved.png = lodestar::detail::watched(
          drawing, [&]() -> decltype(solved.png) { return problem->png(record.answer); });
    }
    const absl::Status drawn = viewer_.draw(job, method_, std::move(recording), record, drawing,
                                            solved.document, solved.steps);
    if (!drawn.ok()) solved.steps.notice = absl::StrCat("steps may be missing: ", drawn.message());
    const bool lacked_memory = record.answer.limit == Limit::memory ||
                               limit_of(drawn) == Limit::memory ||
                               limit_of(solved.png.status()) == Limit::memory;
    return {[this, &listing = job.task.file.listings[job.task.index], solved = std::move(solved)] {
              deliver(listing, solved);
            },
            lacked_memory};
  }

  /// An answer from the journal or from another rank is replayed like any other. It gives the
  /// problem, if that could be set up.
  std::shared_ptr<Problem> solve(const Job& job, const Limits& limits, Solved& solved,
                                 Viewer::Recording& recording) const {
    const bool with_facts = solved.in_full || saves_facts_ || solved.document.takes_figures();
    std::optional<Record> known = decode_record(job.known);
    // An interrupted search is not finished, though journals of version 1 may hold one.
    if (known && known->answer.limit == Limit::interrupt) known.reset();
    std::vector<Fact> shown;
    std::shared_ptr<Problem> problem;
    Record& record = solved.record;
    record = make_record(job.task.identity(), [&](Record& blank) {
      Opened opened = job.task.open(known ? Limits{} : limits);
      if (!opened.ok()) return opened.status();
      problem = *std::move(opened);
      describe(*problem, blank);
      recording = viewer_.prepare(job, problem, solved.document);
      Trace* trace = recording.trace_to_fill();
      if (trace != nullptr) known.reset();
      absl::Status status = accept(
          *problem, known ? std::move(known->answer) : problem->solve(method_, limits, trace),
          blank, method_.optimal);
      if (blank.answer.solved() && with_facts) shown = problem->show(blank.answer.solution);
      return status;
    });
    record.setup_time = known ? known->setup_time : record.setup_time + job.task.file.set_up_time;
    if (with_facts) solved.facts = facts_of(record, method_, shown);
    // Another rank's interrupt can end a shared search before this job is told to stop.
    if (job.saved != nullptr && record.error.ok() && record.answer.limit != Limit::interrupt)
      *job.saved = encode(record);
    return problem;
  }

  void deliver(const Listing& listing, const Solved& solved) {
    const Record& record = solved.record;
    report_.say_reading(record);
    if (report_.takes_records() && (report_.is_text() || !viewer_.exports_steps()))
      report_.write(fields_of(record));
    if (viewer_.exports_steps()) {
      deliver_steps(solved);
    } else if (solved.in_full) {
      report_.show(solved.document);
    } else {
      if (report_.is_text()) console_.print(line_of(record));
      if (!console_.must_stop()) report_.say_notes(record);
      report_.add_to_page(solved.document);
    }
    save(listing, solved);
    summary_.add(record);
    console_.note(exit_of(record));
  }

  void deliver_steps(const Solved& solved) {
    const Record& record = solved.record;
    for (const Fields& step : solved.steps.records) report_.write_row(record.identity, step);
    Passages passages = solved.steps.passages;
    if (!passages.empty())
      passages.insert(passages.begin(), {Passage::Kind::heading, heading_of(record)});
    report_.print_markup(passages);
    report_.add_to_page(solved.document);
    if (record.error.ok() && !record.answer.solved())
      console_.say(absl::StripSuffix(line_of(record), "\n"));
    if (!solved.steps.notice.empty())
      console_.say(absl::StrCat(record.identity.to_string(), ": ", solved.steps.notice));
    report_.say_notes(record);
  }

  /// In the forms that are not records. Text has every instance in full, and no pictures.
  void save(const Listing& listing, const Solved& solved) {
    const Record& record = solved.record;
    if (saves_facts_) {
      if (!saved_.is_empty()) saved_.add_text("\n");
      saved_.add_text(record.error.ok() ? text_of(record, solved.facts)
                                        : printable(record.error.message()) + '\n');
    } else if (saved_.has_form(".sok")) {
      if (!listing.transcript) return leave_out(record, "a .sok file takes only Sokoban levels");
      saved_.append(listing.transcript->with_solution(record.answer.solution));
    } else if (!solved.png.ok()) {
      console_.say(
          console_.sign(absl::StrCat("--output is not saved: ", solved.png.status().message())));
    } else if (*solved.png) {
      saved_.append(**solved.png);
    } else if (saves_png_ && record.error.ok() && !record.read_as.empty()) {
      leave_out(record,
                "a .png file takes only one map or maze, the first or that of --select, and "
                "other puzzles are drawn as .svg or .tex");
    }
  }

  /// Complains about the first record that the form has no place for.
  void leave_out(const Record& record, absl::string_view why) {
    // A file that a limit left unread has no puzzle, and has been reported.
    if (record.identity.puzzle.empty() || std::exchange(has_left_one_out_, true)) return;
    console_.complain(Exit::bad_input,
                      absl::StrCat(record.identity.file, ": ", why,
                                   "; save other results as .jsonl, .csv or .txt"));
  }

  const Context& context_;
  Console& console_ = context_.console;
  const Method method_ = method_of(context_.arguments);
  Report report_{"Solve", context_, {".sok", ".png"}};
  ResultFile& saved_ = report_.saved();
  const bool saves_facts_ = saved_.takes_text() && !report_.is_marked_up();
  const bool saves_png_ = saved_.has_form(".png");
  bool has_left_one_out_ = false;
  Viewer viewer_{context_};
  Summary summary_;
};

}  // namespace

void solve_command(const Context& context) { SolveCommand(context).run(); }

}  // namespace lodestar::cli::detail
