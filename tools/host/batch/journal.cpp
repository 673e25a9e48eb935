#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>

#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <lodestar/engine/saved/saved_forms.hpp>
#include <lodestar/host/batch/journal.hpp>
#include <lodestar/host/files/checksum.hpp>
#include <lodestar/host/files/disk.hpp>

namespace lodestar::host::detail {
namespace {

constexpr absl::string_view kJournalMagic = "lodestar journal ";
constexpr absl::string_view kJournalVersion = "1";

/// No field may hold a tab or a line end.
std::string journal_line(const auto&... fields) {
  const std::string body = (absl::StrCat("\t", fields) + ...);
  return absl::StrCat(checksum_of(body), body, "\n");
}

/// Those after the checksum. None if the line is damaged.
std::vector<absl::string_view> journal_fields(absl::string_view line) {
  const std::size_t tab = line.find('\t');
  if (tab == absl::string_view::npos || line.substr(0, tab) != checksum_of(line.substr(tab)))
    return {};
  return absl::StrSplit(line.substr(tab + 1), '\t');
}

std::string unescaped(absl::string_view field) {
  std::string text;
  absl::CUnescape(field, &text);
  return text;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Journal>> Journal::open(const std::string& path,
                                                       const std::string& command,
                                                       const Rows& outputs, Console& console) {
  namespace fs = std::filesystem;
  std::error_code absent;
  if (path.empty() || path == "-" ||
      (fs::exists(path, absent) && !fs::is_regular_file(path, absent)))
    return absl::InvalidArgumentError("lodestar: --journal needs an ordinary file, not " +
                                      in_quotes(path));
  for (const std::string& other : outputs) {
    if (place_of(other) == place_of(path))
      return absl::InvalidArgumentError(path + ": the journal needs a file of its own");
  }
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return absl::UnavailableError(absl::StrCat(path, ": cannot write: ", std::strerror(errno)));
  std::unique_ptr<Journal> journal(new Journal(path, descriptor, console));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return journal->refusal("another run is writing this journal");
  if (absl::Status status = journal->resume(command); !status.ok()) return status;
  return journal;
}

Journal::~Journal() { close(descriptor_); }

absl::Status Journal::refusal(absl::string_view cause) const {
  return absl::InvalidArgumentError(
      absl::StrCat(path_, ": ", cause, "; give --journal another file"));
}

absl::Status Journal::resume(const std::string& command) {
  const absl::StatusOr<Source> file = Source::load(path_);
  if (!file.ok()) return file.status();
  const std::string header = absl::StrCat(kJournalMagic, kJournalVersion, "\n",
                                          journal_line("command", absl::Utf8SafeCEscape(command)));
  const absl::string_view text = file->text();
  std::size_t torn = text.size();
  if (absl::StartsWith(header, text)) {
    unwritten_ = header;
  } else {
    std::vector<Line> lines = file->lines();
    absl::string_view version = lines[0].text;
    if (!absl::ConsumePrefix(&version, kJournalMagic)) return refusal("this is not a journal");
    if (version != kJournalVersion)
      return refusal(absl::StrCat("this release cannot read journal version ", in_quotes(version)));
    torn -= text.rfind('\n') + 1;
    if (torn > 0) lines.pop_back();
    const auto made_by = journal_fields(lines.size() > 1 ? lines[1].text : "");
    if (made_by.size() != 2) return refusal("its second line is damaged");
    if (unescaped(made_by[1]) != command)
      return refusal(absl::StrCat("this is the journal of `", unescaped(made_by[1]), "`"));
    std::size_t damaged = 0;
    for (const Line& line : std::span(lines).subspan(2)) damaged += take_line(line.text) ? 0 : 1;
    if (absl::Status status = check_inputs(); !status.ok()) return status;
    const auto records = std::ranges::count_if(
        entries_, [](const auto& entry) { return !entry.second.record.empty(); });
    console_.say(absl::StrCat(
        path_, ": going on from ", counted(records, "finished record"),
        damaged > 0 ? absl::StrCat(", without ", counted(damaged, "damaged line")) : ""));
  }
  if (torn == 0 || ftruncate(descriptor_, lseek(descriptor_, 0, SEEK_END) - torn) == 0)
    return absl::OkStatus();
  return absl::UnavailableError(absl::StrCat(path_, ": cannot write: ", std::strerror(errno)));
}

bool Journal::take_line(absl::string_view line) {
  const std::vector<absl::string_view> fields = journal_fields(line);
  if (fields.size() == 3 && fields[0] == "input")
    return checksums_.emplace(unescaped(fields[1]), fields[2]).second;
  std::size_t position = 0;
  if (fields.size() < 4 || !absl::SimpleAtoi(fields[2], &position)) return line.empty();
  const std::string file = unescaped(fields[1]);
  if (!checksums_.contains(file)) return false;  // Nothing vouches for the input that it is about.
  Entry& entry = entries_[{file, position - 1}];
  if (fields[0] == "record") {
    entry.record = std::string(fields[3]);
    return true;
  }
  const std::optional<Tally> tally = decode_tally(fields.back());
  if (tally) entry.bounds.emplace(fields[3], *tally);
  return tally.has_value();
}

absl::Status Journal::check_inputs() {
  for (const auto& [path, checksum] : checksums_) {
    const bool is_stream = path == "-" || !is_ordinary_file(path);
    absl::StatusOr<Source> source = Source::load(path);
    if (!source.ok())
      return refusal(absl::StrCat("its input cannot be read (", source.status().message(), ")"));
    if (checksum_of(source->text()) != checksum)
      return refusal(absl::StrCat("this is the journal of another input: ", path, " has changed"));
    if (is_stream) streams_.emplace(path, *std::move(source));
  }
  return absl::OkStatus();
}

absl::StatusOr<Source> Journal::load(const std::string& path) {
  std::unique_lock lock(mutex_);
  if (auto stream = streams_.extract(path)) return std::move(stream.mapped());
  lock.unlock();
  absl::StatusOr<Source> source = Source::load(path);
  if (!source.ok()) return source;
  const std::string checksum = checksum_of(source->text());
  lock.lock();
  const auto [noted, is_new] = checksums_.emplace(path, checksum);
  if (is_new) unwritten_ += journal_line("input", absl::Utf8SafeCEscape(path), checksum);
  if (noted->second == checksum) return source;
  return absl::InvalidArgumentError(path + ": it has changed since the journal noted it");
}

Journal::Entry Journal::recall(const PuzzleFile& file, std::size_t index) const {
  const auto found = entries_.find({file.source->name(), index});
  return found == entries_.end() || file.stopped_by ? Entry() : found->second;
}

void Journal::add_record(const PuzzleFile& file, std::size_t index, const std::string& saved) {
  if (!file.stopped_by && saved.size() < kMaxLineBytes / 2)
    append(journal_line("record", absl::Utf8SafeCEscape(file.source->name()), index + 1, saved));
}

void Journal::add_bound(const PuzzleFile& file, std::size_t index, const std::string& key,
                        const Tally& tally) {
  append(journal_line("bound", absl::Utf8SafeCEscape(file.source->name()), index + 1, key,
                      encode(tally)));
}

// A written line survives the process. To survive the machine it must be synced, which is too slow
// to do for each of thousands of easy instances.
void Journal::append(const std::string& line) {
  constexpr auto kSyncInterval = std::chrono::seconds(1);
  const std::lock_guard lock(mutex_);
  if (has_failed_) return;
  for (unwritten_ += line; !unwritten_.empty();) {
    const ssize_t count = write(descriptor_, unwritten_.data(), unwritten_.size());
    if (count < 0) {
      has_failed_ = true;
      return console_.say(absl::StrCat(path_, ": cannot write: ", std::strerror(errno),
                                       "; going on without the journal"));
    }
    unwritten_.erase(0, count);
  }
  if (Clock::now() - last_synced_ < kSyncInterval) return;
  fsync(descriptor_);
  last_synced_ = Clock::now();
}

}  // namespace lodestar::host::detail
