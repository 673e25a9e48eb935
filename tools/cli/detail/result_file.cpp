#include <filesystem>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/result_file.hpp>

namespace lodestar::cli::detail {

ResultFile::ResultFile(const Settings& settings, Console& console)
    : console_(console), format_(settings.format) {
  if (!settings.output || *settings.output == "-") return;
  const std::string& path = *settings.output;
  const std::string extension = Source(path, "").extension();
  if (extension == ".json" || extension == ".jsonl") format_ = Format::json;
  if (extension == ".csv") format_ = Format::csv;
  is_collection_ = extension == ".sok";
  for (const std::string& input : settings.files) {
    if (std::error_code absent; std::filesystem::equivalent(input, path, absent)) {
      fail(Exit::bad_input, path + ": --output would replace this input; choose another name");
      return;
    }
  }
  auto file = WholeFile::create(path);
  if (file.ok()) {
    file_ = *std::move(file);
  } else {
    fail(Exit::failure, file.status().message());
  }
}

void ResultFile::add(const Job& job, const Record& record) {
  if (file_ == nullptr) return;
  const Transcript* transcript = job.file.listings[job.index].transcript.get();
  if (is_collection_ && transcript == nullptr) {
    // A file that a limit left unread has no puzzle, and has been reported.
    if (record.identity.puzzle.empty() || std::exchange(has_left_one_out_, true)) return;
    return console_.complain(Exit::bad_input, record.identity.file +
                                                  ": a .sok file takes only Sokoban levels; save "
                                                  "other results as .json, .csv or .txt");
  }
  const bool is_first = std::exchange(is_empty_, false);
  std::string text;
  if (is_collection_) {
    text = transcript->with_solution(record.answer.solution);
  } else if (format_ != Format::text) {
    text = format_record(fields_of(record), format_, is_first);
  } else {
    text = absl::StrCat(is_first ? "" : "\n",
                        record.error.empty() ? text_of(record) : printable(record.error) + '\n');
  }
  if (const absl::Status status = file_->append(text); !status.ok()) {
    fail(Exit::failure, status.message());
  }
}

void ResultFile::finish() {
  if (file_ == nullptr || is_empty_) return;
  if (const absl::Status status = file_->commit(); !status.ok()) {
    fail(Exit::failure, status.message());
  }
}

void ResultFile::fail(Exit exit, absl::string_view message) {
  console_.complain(exit, message);
  console_.stop();
  file_.reset();
}

}  // namespace lodestar::cli::detail
