#include <lodestar/cli/detail/context.hpp>
#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/long_task.hpp>
#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/host/files/disk.hpp>
#include <lodestar/present/quiz/sheet.hpp>

namespace lodestar::cli::detail {
namespace {

/// What a file or standard output is to hold.
struct QuizPart {
  std::string path;  ///< "-" is standard output.
  bool has_questions = true;
  bool has_key = true;
};

/// The extension chooses it, or else --format does. Empty for JSON.
std::optional<SheetForm> quiz_form(const std::string& path, const Arguments& arguments) {
  const std::string extension = Source(path, "").extension();
  if (extension == ".html" || extension == ".htm") return SheetForm::html;
  if (extension == ".tex") return SheetForm::latex;
  if (extension == ".json" || extension == ".jsonl") return std::nullopt;
  const std::string format = arguments.get(kQuizFormat).value_or("text");
  if (format == "json") return std::nullopt;
  if (format == "html") return SheetForm::html;
  return format == "latex" ? SheetForm::latex : SheetForm::text;
}

/// Files that are saved never hold both, so that no key is handed out by mistake.
std::vector<QuizPart> quiz_parts(const Arguments& arguments) {
  const std::string path = arguments.get(kOutput).value_or("-");
  std::optional<std::string> key = arguments.get(kKey);
  if (!key && path != "-") {
    const std::size_t stem = path.size() - std::filesystem::path(path).extension().string().size();
    key = std::string(path).insert(stem, "-key");
  }
  if (!key) return {{path}};
  return {{path, true, false}, {*key, false, true}};
}

absl::Status check_quiz_parts(std::span<const QuizPart> parts, const Arguments& arguments) {
  if (parts.size() > 1 && place_of(parts[0].path) == place_of(parts[1].path))
    return absl::InvalidArgumentError(
        "--key must not go where the questions do; name another file");
  std::error_code ignored;
  if (parts.size() > 1 && !arguments.has(kKey) && exists(place_of(parts[1].path), ignored) &&
      !exists(place_of(parts[0].path), ignored)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the key would replace ", parts[1].path, "; say where it goes with --key"));
  }
  absl::Status status;
  for (const TextOption* flag : {&kOutput, &kKey}) {
    const std::string extension = extension_of(arguments, *flag);
    if (extension == ".tex" || extension.starts_with(".htm")) continue;
    status.Update(check_text_name(
        arguments, *flag, "use .html or .tex, from which a browser or pdflatex makes a PDF"));
  }
  return status;
}

absl::StatusOr<std::string> quiz_text(std::span<const Question> questions, const QuizPart& part,
                                      std::optional<SheetForm> form) {
  if (!form) {
    std::string lines;
    for (std::size_t i = 0; i < questions.size(); ++i)
      lines += format_record(quiz_record(questions[i], i + 1, part.has_key), Format::json, i == 0);
    return lines;
  }
  std::vector<Sheet> sheets;
  for (const bool is_key : {false, true}) {
    if (!(is_key ? part.has_key : part.has_questions)) continue;
    for (std::size_t i = 0; i < questions.size(); ++i) {
      absl::StatusOr<Sheet> sheet =
          (is_key ? key_sheet : question_sheet)(questions[i], i + 1, *form);
      if (!sheet.ok()) return sheet.status();
      sheets.push_back(*std::move(sheet));
    }
  }
  return sheets_file(part.has_questions ? "Questions" : "Answer key", sheets, *form);
}

/// No file is replaced until all that they hold has been made.
absl::Status write_quiz(const Reading& reading, Console& console) {
  const Arguments& arguments = reading.options;
  const std::vector<QuizPart> parts = quiz_parts(arguments);
  if (absl::Status status = check_quiz_parts(parts, arguments); !status.ok()) return status;
  std::vector<std::unique_ptr<WholeFile>> files(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].path == "-") continue;
    absl::StatusOr<std::unique_ptr<WholeFile>> file = WholeFile::create(parts[i].path);
    if (!file.ok()) return file.status();
    files[i] = *std::move(file);
  }
  const absl::StatusOr<std::vector<Question>> questions = make_quiz(reading);
  if (!questions.ok()) return questions.status();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const absl::StatusOr<std::string> text =
        quiz_text(*questions, parts[i], quiz_form(parts[i].path, arguments));
    if (!text.ok()) return text.status();
    if (!files[i]) {
      console.print(*text);
    } else if (absl::Status status = files[i]->append(*text); !status.ok()) {
      return status;
    }
  }
  for (const std::unique_ptr<WholeFile>& file : files) {
    if (absl::Status status = file ? file->commit() : absl::OkStatus(); !status.ok()) return status;
  }
  if (parts.size() > 1 && !arguments.has(kKey))
    console.say(console.sign("the answer key is in " + parts[1].path));
  return absl::OkStatus();
}

}  // namespace

void quiz_command(const Context& context) {
  const LongTask task(context);
  task.conclude(write_quiz(task.reading(), context.console));
}

}  // namespace lodestar::cli::detail
