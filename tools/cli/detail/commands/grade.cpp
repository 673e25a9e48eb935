#include <lodestar/cli/detail/feedback_files.hpp>
#include <lodestar/cli/detail/grade_flags.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/host/machine.hpp>
#include <lodestar/present/write_ups/grades.hpp>

namespace lodestar::cli::detail {
namespace {

absl::StatusOr<HandIn> hand_in_of(const Context& context) {
  const Arguments& arguments = context.arguments;
  const auto refuse = [&](const char* why) {
    return absl::InvalidArgumentError(context.console.sign(why));
  };
  if (arguments.has(kSubmissions) == arguments.has(kSubmission))
    return refuse("give either --submissions DIR for a class, or --submission PATH for a student");
  if (arguments.has(kGradescope) && !arguments.has(kSubmission))
    return refuse("Gradescope takes one student's results, so --gradescope needs --submission");
  HandIn hand_in{*arguments.get(arguments.has(kSubmission) ? kSubmission : kSubmissions),
                 arguments.has(kSubmission), arguments.get(kEntry).value_or(""),
                 context.batch.paths};
  for (const TextOption* own : {&kQueries, &kOutput, &kFeedback, &kGradescope}) {
    if (arguments.has(*own)) hand_in.own_files.push_back(*arguments.get(*own));
  }
  return hand_in;
}

void list_handed_files(const std::vector<HandedFile>& files, Report& report) {
  std::vector<Rows> rows = {{"File", "Submission", "Role", "Reason"}};
  for (const HandedFile& file : files) {
    rows.push_back({file.name, file.submission, file.role, file.reason});
    report.write({{"file", file.name},
                  {"submission", text_or_null(file.submission)},
                  {"role", file.role},
                  {"reason", text_or_null(file.reason)}});
  }
  Document document = report.document();
  document.table("llll", rows);
  report.add(document);
  report.finish();
}

/// With a grade for each of the `graded` files, in their order.
Gradebook gradebook_for(const Context& context, const std::vector<HandedFile>& graded) {
  const Arguments& arguments = context.arguments;
  Gradebook book{.requires_consistency = arguments.get(kRequire) == "consistent",
                 .most_states = most_states_of(arguments),
                 .rubric = arguments.get(kPoints).value_or(Rubric())};
  if (book.rubric.empty() && arguments.has(kGradescope))
    book.rubric = *parse_rubric(absl::StrCat(book.requirement(), "=1"));
  constexpr std::size_t kLeastUsualMemory = 512 << 20;
  const std::size_t memory =
      arguments.get(kSubmissionMemory)
          .value_or(
              std::max(available_memory() / 2 / context.workers.pool.size(), kLeastUsualMemory));
  const Clock::duration timeout = arguments.get(kCommandTimeout).value_or(kUsualCommandTimeout);
  book.grades.reserve(graded.size());
  for (const HandedFile& file : graded) {
    book.grades.push_back({file.submission,
                           heuristic_command(arguments_for_submission(file, memory), timeout),
                           file.role == "empty" ? "there is nothing to run: " + file.reason : ""});
  }
  if (context.console.err_terminal().is_live) {
    book.progress = [&console = context.console, all = graded.size()](std::size_t done) {
      console.show_status(absl::StrCat(done, " of ", all, " graded"));
    };
  }
  return book;
}

void grade_each_instance(const Context& context, Gradebook& book, Report& report) {
  const auto work = [&](const Job& job) {
    const Record record = make_record(
        job.task.identity(), [&](Record& /*record*/) { return book.add(job.task, job.in_batch); });
    report.say_reading(record);
    if (record.answer.limit) {
      context.console.complain(Exit::limit, record.identity.to_string() + ": stopped by " +
                                                limit_text(*record.answer.limit));
    }
    return JobResult();
  };
  for_each_job(context, {.work = work, .is_serial = true});
  book.lacks_instances = context.console.exit_code() != 0;
  if (book.lacks_instances && book.instances > 0 && !book.rubric.empty())
    context.console.say(context.console.sign("no points are given, since the run is not complete"));
}

/// A limit of the command's own is no refutation, and no student's fault.
void note_outcome(const Gradebook& book, const Grade& grade, Console& console) {
  if (!grade.obstacle.ok()) {
    console.complain(exit_of(grade.obstacle), grade.name + ": " + failure_text(grade));
  } else if (!book.rubric.empty() && !book.lacks_instances && !book.points_of(grade)) {
    console.complain(Exit::limit, absl::StrCat(grade.name, ": its points are not known, since ",
                                               "a limit stopped its search below a threshold"));
  }
  if (book.result_of(grade) != GradeResult::pass) console.note(Exit::refuted);
}

void say_other_files(const std::vector<HandedFile>& files, Console& console) {
  for (const HandedFile& file : files) {
    if (!file.gets_a_grade()) console.say(file.name + ": not graded: " + file.reason);
  }
}

void write_other_files(const std::vector<HandedFile>& files, Document& document) {
  std::vector<Rows> rows = {{"Other file", "Not graded, because"}};
  for (const HandedFile& file : files) {
    if (!file.gets_a_grade()) rows.push_back({file.name, file.reason});
  }
  if (rows.size() > 1) document.table("ll", rows);
}

}  // namespace

void grade_command(const Context& context) {
  Console& console = context.console;
  const absl::StatusOr<HandIn> hand_in = hand_in_of(context);
  if (!hand_in.ok()) return console.complain(hand_in.status());
  const InterruptGuard guard;  // So that what is unpacked is removed.
  Submissions submissions;
  if (absl::Status status = submissions.find(*hand_in); !status.ok())
    return console.complain(status);
  const std::vector<HandedFile>& files = submissions.files();
  Report report("Grade", context);
  if (context.arguments.has(kListFiles)) return list_handed_files(files, report);

  std::vector<HandedFile> graded;
  std::ranges::copy_if(files, std::back_inserter(graded), &HandedFile::gets_a_grade);
  if (graded.empty()) {
    say_other_files(files, console);
    return console.complain(Exit::bad_input,
                            hand_in->path + ": there is no .py file or executable in this folder");
  }
  FeedbackFiles feedback(context, files);
  Gradebook book = gradebook_for(context, graded);
  grade_each_instance(context, book, report);
  if (book.instances == 0) return;

  const bool prints_feedback = hand_in->is_one_student && graded.size() == 1;
  Document document = report.document();
  Rows remarks(graded.size());
  for (std::size_t i = 0; i < graded.size(); ++i) {
    const Grade& grade = book.grades[i];
    if (!book.is_complete(grade)) continue;
    if (graded[i].role != "empty") remarks[i] = graded[i].reason;
    note_outcome(book, grade, console);
    Fields fields = book.fields_of(grade);
    fields.insert(fields.end(), {{"file", graded[i].name},
                                 {"remark", text_or_null(remarks[i])},
                                 {"notes", Json::array(grade.notes)},
                                 {"feedback", text_or_null(feedback.save_page(book, grade))}});
    report.write(fields);
    if (prints_feedback) feedback.write(book, grade, document);
  }
  if (!prints_feedback) {
    write_grades(book, remarks, document);
    write_other_files(files, document);
  }
  if (!report.is_text()) say_other_files(files, console);
  feedback.save_for_gradescope(book);
  report.add(document);
  report.finish();
}

}  // namespace lodestar::cli::detail
