

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/present/summary.hpp>

namespace lodestar::cli::detail {
namespace {

/// Unlike a single line, it stands apart from what went before.
bool is_paragraph(const std::string& text) { return text.find('\n') + 1 < text.size(); }

}  // namespace

Report::Report(std::string title, const Context& context, const Rows& own_forms)
    : title_(std::move(title)),
      format_(format_of(context.arguments)),
      markup_(markup_of(context.arguments)),
      console_(context.console),
      screen_{console_.out_terminal().has_colour, console_.out_terminal().width},
      events_{context.arguments.get(kMaxEvents), context.batch.reading->budget.memory_limit},
      saved_(context, own_forms),
      file_(text_file(context, kHtml, "name it NAME.html")) {}

Document Report::instance_document(std::size_t ordinal) {
  if (ordinal >= Page::kMostIllustrated) has_undrawn_ = true;
  if (ordinal > 0) is_batch_ = true;
  Document blank(screen_, events_, has_page_, has_page_ && ordinal < illustrated());
  if (ordinal == 0) blank.figure_file() = FigureFile(saved_.figure(), FigureFile::Of::instance);
  return blank;
}

Document Report::document() const {
  Document blank(screen_, events_, has_page_, has_page_);
  blank.figure_file() = FigureFile(saved_.figure(), FigureFile::Of::all);
  return blank;
}

void Report::add(const Document& document) {
  if (markup_) return add_to_page(document);
  if (!saved_.is_empty() && is_paragraph(document.text())) saved_.add_text("\n");
  saved_.add_text(document.text());
  show(document);
}

void Report::show(const Document& document) {
  const std::string& text = document.text();
  if (is_text() && !markup_ && !text.empty()) {
    if (std::exchange(has_printed_, true) && is_paragraph(text)) console_.print("\n");
    console_.print(text);
  }
  add_to_page(document);
}

void Report::add_to_page(const Document& document) {
  figure_.update(document.figure_file());
  page_status_.Update(within_memory([&] {
    page_.add(document);
    return absl::OkStatus();
  }));
}

void Report::print(absl::string_view text) {
  if (is_text()) console_.print(text);
  saved_.add_text(text);
}

void Report::print_markup(const Passages& passages) {
  if (!markup_ || passages.empty()) return;
  print((std::exchange(has_printed_, true) ? "\n" : "") + marked_up(passages, *markup_));
}

void Report::write_row(const Identity& identity, const Fields& fields) {
  write(joined({{"file", identity.file}, {"index", identity.index}}, fields));
}

void Report::write(const Fields& fields) {
  if (!is_text())
    console_.print(format_record(fields, format_, !std::exchange(has_printed_, true)));
  saved_.add_record(fields);
}

void Report::say_reading(const Record& record) {
  constexpr std::size_t kMostLengths = 20;  // A file whose rules differ has one on every line.
  for (const std::string& note : own_notes(record.identity)) {
    if (!is_on_a_known_length(note) || ++lengths_noted_ <= kMostLengths) {
      console_.say(note);
    } else if (lengths_noted_ == kMostLengths + 1) {
      console_.say(
          console_.sign("more known lengths disagree; --format csv has each in its notes"));
    }
  }
  console_.complain(record.error);
}

void Report::say_notes(const Record& record) {
  for (const std::string& note : record.answer.notes)
    console_.say(absl::StrCat(record.identity.to_string(), ": ", note));
}

void Report::save_figure() {
  const absl::StatusOr<std::string> bytes = figure_.bytes();
  if (!bytes.ok()) {
    const std::string why =
        console_.sign(absl::StrCat("--output is not saved: ", bytes.status().message()));
    // Where a limit or the puzzle is the cause, the exit code is that of the record.
    if (limit_of(bytes.status()) || absl::IsNotFound(bytes.status())) return console_.say(why);
    return console_.complain(Exit::bad_input, why);
  }
  saved_.append(*bytes);
  if (is_batch_ && figure_.is_of_an_instance())
    console_.say(console_.sign("the figure is of the first instance; --select picks another"));
  if (!figure_.remark().empty()) console_.say(console_.sign(figure_.remark()));
}

void Report::finish() {
  if (saved_.figure() && !console_.must_stop()) save_figure();
  saved_.finish();
  if (!page_status_.ok()) {
    return console_.complain(
        Exit::limit, console_.sign(absl::StrCat("--html is not saved: ", page_status_.message())));
  }
  if (!has_page_ || page_.is_empty()) return;
  file_.append(page_.html(title_, has_undrawn_));
  file_.finish();
}

void for_each_job(const Context& context, const Workload& workload) {
  const Walk walk = walk_jobs(context.batch, context.workers, context.console, workload);
  if (walk.skipped > 0 && !context.console.must_stop())
    context.console.say(skipped_text(walk.skipped));
}

}  // namespace lodestar::cli::detail
