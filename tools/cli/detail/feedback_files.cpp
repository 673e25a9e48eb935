#include <filesystem>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <lodestar/cli/detail/feedback_files.hpp>
#include <lodestar/cli/detail/grade_flags.hpp>
#include <lodestar/present/page.hpp>
#include <lodestar/present/write_ups/grades.hpp>

namespace lodestar::cli::detail {
namespace {

/// With nothing that a shell or a path would act on, and short enough for any file system.
std::string page_stem(const std::string& submission) {
  constexpr std::size_t kLongest = 120;
  std::string stem = printable(submission.substr(0, kLongest));
  for (char& byte : stem) {
    const bool is_inner_mark = &byte != stem.data() && absl::StrContains(".-", byte);
    if (absl::ascii_isascii(byte) && !absl::ascii_isalnum(byte) && !is_inner_mark) byte = '_';
  }
  return printable(stem.substr(0, kLongest));
}

}  // namespace

FeedbackFiles::FeedbackFiles(const Context& context, const std::vector<HandedFile>& handed)
    : console_(context.console),
      handed_(handed),
      folder_(context.arguments.get(kFeedback)),
      gradescope_(
          kGradescope.name, context.arguments.get(kGradescope),
          [&] {
            Rows inputs = context.batch.paths;
            inputs.push_back(context.arguments.get(kSubmission).value_or(""));
            return inputs;
          }(),
          console_) {
  std::error_code error;
  if (folder_) std::filesystem::create_directories(*folder_, error);
  if (!error) return;
  console_.complain(Exit::failure, absl::StrCat(*folder_, ": cannot write: ", error.message()));
  console_.stop();
}

void FeedbackFiles::write(const Gradebook& book, const Grade& grade, Document& document) const {
  std::vector<Rows> others;
  for (const HandedFile& file : handed_) {
    if (file.submission == grade.name && !file.gets_a_grade())
      others.push_back({file.name, file.reason});
  }
  write_feedback(book, grade, others, document);
}

std::string FeedbackFiles::save_page(const Gradebook& book, const Grade& grade) {
  if (!folder_) return "";
  const std::string stem = page_stem(grade.name);
  std::string name = stem;
  for (int copy = 2; !taken_.insert(absl::AsciiStrToLower(name)).second; ++copy)
    name = absl::StrCat(stem, "-", copy);
  const std::string path = std::filesystem::path(*folder_) / (name + ".html");

  Document document({}, {}, true, true);
  write(book, grade, document);
  Page page;
  page.add(document);
  const absl::Status status = WholeFile::save(path, page.html("Feedback on " + grade.name, false));
  console_.complain(status);
  return status.ok() ? path : "";
}

void FeedbackFiles::save_for_gradescope(const Gradebook& book) {
  if (!gradescope_.is_open()) return;
  const Grade& least = *std::ranges::min_element(
      book.grades, {}, [&](const Grade& grade) { return book.points_of(grade); });
  if (!book.points_of(least))
    return console_.say(console_.sign("--gradescope is not saved, since the points are not known"));
  Document document({}, {}, false, false);
  if (book.grades.size() > 1) {
    document.paragraph(absl::StrCat("You have handed in ", book.grades.size(),
                                    " heuristics, and the one with the fewest points counts."));
  }
  write(book, least, document);
  gradescope_.append(gradescope_results(book, least, document.text()));
  gradescope_.finish();
}

}  // namespace lodestar::cli::detail
