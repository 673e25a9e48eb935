// The file of --journal. docs/formats.md has its layout.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_file.hpp>
#include <lodestar/host/batch/bounds.hpp>
#include <lodestar/host/console.hpp>

namespace lodestar::host::detail {

/// Safe for several threads.
class Journal {
 public:
  /// What earlier runs finished of an instance.
  struct Entry {
    std::string record;
    Bounds bounds;
  };

  /// Refuses, and leaves as it is, a file that is not the journal of this command and this input,
  /// or that is one of the run's other `outputs`.
  static absl::StatusOr<std::unique_ptr<Journal>> open(const std::string& path,
                                                       const std::string& command,
                                                       const Rows& outputs, Console& console);
  ~Journal();

  /// For the Host. It notes each file's checksum, and refuses another.
  absl::StatusOr<Source> load(const std::string& path);

  Entry recall(const PuzzleFile& file, std::size_t index) const;
  void add_record(const PuzzleFile& file, std::size_t index, const std::string& saved);
  void add_bound(const PuzzleFile& file, std::size_t index, const std::string& key,
                 const Tally& tally);

  /// It has said so on the console, and the run goes on without it.
  bool has_failed() const { return has_failed_; }

 private:
  Journal(std::string path, int descriptor, Console& console)
      : path_(std::move(path)), descriptor_(descriptor), console_(console) {}

  absl::Status resume(const std::string& command);
  /// False if it is damaged.
  bool take_line(absl::string_view line);
  absl::Status check_inputs();
  absl::Status refusal(absl::string_view cause) const;
  void append(const std::string& line);

  const std::string path_;
  const int descriptor_;
  Console& console_;
  std::map<std::pair<std::string, std::size_t>, Entry> entries_;  // By file and index.
  std::atomic<bool> has_failed_ = false;

  std::mutex mutex_;
  std::map<std::string, std::string> checksums_;  // By file.
  std::map<std::string, Source> streams_;         // Read for the check, and not yet by the run.
  // Lines that wait for the first result, so that a mistyped command leaves no journal of its own.
  std::string unwritten_;
  Clock::time_point last_synced_ = Clock::now();
};

}  // namespace lodestar::host::detail
