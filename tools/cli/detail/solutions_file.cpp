#include <fstream>
#include <iterator>

#include <lodestar/cli/detail/solutions_file.hpp>
#include <lodestar/host/files/disk.hpp>

namespace lodestar::cli::detail {
namespace {

/// Empty for a pipe, and for a file that is gzipped or has changed since it was read.
std::optional<std::string> bytes_on_disk(const Source& source) {
  if (source.name() == "-" || !is_ordinary_file(source.name())) return std::nullopt;
  std::ifstream file(source.name(), std::ios::binary);
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  if (Source("", bytes).text() != source.text()) return std::nullopt;
  return bytes;
}

}  // namespace

SolutionsFile::SolutionsFile(const Context& context, const PuzzleFile& levels, ResultFile& output)
    : arguments_(context.arguments),
      console_(context.console),
      levels_(levels),
      output_(output),
      bytes_(bytes_on_disk(source_)) {
  const absl::Status status = check();
  console_.complain(status);
  if (!status.ok()) console_.stop();
}

std::optional<std::string> SolutionsFile::with_insertions(
    const std::string& name, const sokoban::detail::NewSolutions& added) const {
  if (arguments_.has(kSymbols)) return std::nullopt;
  std::optional<std::string> text = sokoban::detail::insert_solutions(source_, name, added);
  // What the bytes have before the text is a byte-order mark.
  if (text && bytes_) text->insert(0, *bytes_, 0, bytes_->size() - source_.text().size());
  return text;
}

absl::Status SolutionsFile::check() const {
  const std::string output = arguments_.get(kOutput).value_or("");
  if (output_.has_form(".sok") && is_ordinary_file(output)) {
    return absl::InvalidArgumentError(
        absl::StrCat(output, ": this file exists, and its solutions would be lost; choose ",
                     "another name, or run improve on it with --in-place"));
  }
  if (const std::string form = extension_of(arguments_, kOutput); form == ".xsb" || form == ".slc")
    return absl::InvalidArgumentError(output + ": levels are saved with their solutions as .sok");
  if (!arguments_.has(kInPlace)) return absl::OkStatus();
  sokoban::detail::NewSolutions trial;
  for (const std::size_t index : levels_.selected) trial[index] = "R";
  if (!bytes_ || !with_insertions(source_.name(), trial)) {
    return absl::InvalidArgumentError(
        source_.name() +
        ": --in-place cannot add solutions to a file of this form; use --output NAME.sok");
  }
  return WholeFile::create(source_.name()).status();
}

absl::Status SolutionsFile::save_in_place() const {
  if (added_.empty()) return absl::OkStatus();
  const std::optional<std::string> text = with_insertions(source_.name(), added_);
  if (!text || bytes_on_disk(source_) != bytes_) {
    return absl::UnavailableError(absl::StrCat(
        source_.name(),
        text ? ": it has changed since it was read" : ": it has no place for the solutions",
        ", so it is left as it is"));
  }
  return WholeFile::save(source_.name(), *text);
}

absl::Status SolutionsFile::save_copy() {
  const std::string name = *arguments_.get(kOutput);
  if (const std::optional<std::string> text = with_insertions(name, added_)) {
    output_.append(*text);
    return absl::OkStatus();
  }
  const absl::StatusOr<std::string> text = sokoban::detail::rewrite_as_sok(
      source_, arguments_.get(kSymbols).value_or(lodestar::detail::Symbols{}), added_);
  if (!text.ok()) return text.status();
  output_.append(*text);
  console_.say(absl::StrCat(name, ": the levels are rewritten as SOK; any other text is only in ",
                            source_.name()));
  return absl::OkStatus();
}

void SolutionsFile::save() {
  if (output_.has_form(".sok")) console_.complain(save_copy());
  if (arguments_.has(kInPlace)) {
    const absl::Status status = save_in_place();
    console_.complain(status);
    if (status.ok()) return;
    for (const auto& [index, lurd] : added_)
      console_.say(absl::StrCat(levels_.identity(index).to_string(), ": not saved: ", lurd));
  } else if (!added_.empty() && !output_.has_form(".sok")) {
    console_.say(console_.sign(
        "to keep the new solutions with their levels, add --output NAME.sok or --in-place"));
  }
}

}  // namespace lodestar::cli::detail
