#include <filesystem>

#include <lodestar/host/files/output_file.hpp>

namespace lodestar::host::detail {

OutputFile::OutputFile(absl::string_view flag, const std::optional<std::string>& path,
                       const Rows& inputs, Console& console)
    : console_(console) {
  if (!path) return;
  for (const std::string& input : inputs) {
    if (std::error_code absent; !std::filesystem::equivalent(input, *path, absent)) continue;
    check(absl::InvalidArgumentError(
              absl::StrCat(*path, ": ", flag, " would replace this input; choose another name")),
          Exit::bad_input);
    return;
  }
  auto file = WholeFile::create(*path == "-" ? "/dev/stdout" : *path);
  check(file.status());
  if (file.ok()) file_ = *std::move(file);
}

void OutputFile::append(absl::string_view text) {
  is_empty_ = false;
  if (is_open()) check(file_->append(text));
}

void OutputFile::finish() {
  if (is_open() && !is_empty_) check(file_->commit());
}

void OutputFile::check(const absl::Status& status, Exit exit) {
  if (status.ok()) return;
  console_.complain(exit, status.message());
  console_.stop();
  file_.reset();
}

}  // namespace lodestar::host::detail
