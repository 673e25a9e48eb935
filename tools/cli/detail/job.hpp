// What a command does with one instance of a batch.

#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include <lodestar/cli/detail/parallel/saved_forms.hpp>
#include <lodestar/cli/detail/puzzle_file.hpp>
#include <lodestar/cli/detail/show/progress_line.hpp>

namespace lodestar::cli::detail {

struct Job {
  const PuzzleFile& file;
  std::size_t index;  ///< Into the file's listings.
  const std::atomic<bool>& interrupted;
  Executor* executor = nullptr;
  ProgressLine::Reporter* progress = nullptr;
  std::size_t ordinal = 0;  ///< Among the run's instances, from 0.
  bool in_batch = false;    ///< The run has a folder, several files or several instances.
  bool is_timed = true;
  absl::string_view known;       ///< What the journal or another rank has kept for it, if anything.
  std::string* saved = nullptr;  ///< Null if neither wants to know.

  Identity identity() const { return file.identity(index); }
  /// It is stopped by the limits if it has another file to read, such as a map.
  Opened open(const Limits& limits) const;
  /// The user's limits, with the time counted from now, less what reading took if the file is this
  /// instance alone.
  Limits limits(const Settings& settings) const;

  template <typename T>
  std::optional<T> recall() const {
    return known.empty() ? std::nullopt : decode<T>(known);
  }
  /// A result that is not kept is worked out again. Errors are left to that.
  template <typename T>
  void keep(const T& result) const {
    if (saved != nullptr) *saved = encode(result);
  }
};

struct Product {
  /// Prints the result. It is called on the main thread, in input order, after the job is gone but
  /// while its file lives.
  std::function<void()> deliver;
  bool lacked_memory = false;
};

struct Workload {
  /// Unless it `is_serial`, several threads call it at once, and it must leave the console alone.
  std::function<Product(const Job&)> work;
  bool is_serial = false;
  /// So many jobs at the start draw their searches, which other ranks cannot do for them.
  std::size_t illustrated = 0;
  /// Each job is one search, or a series that all prove bounds on one optimum. Then a finished
  /// bound holds for any run of the job, and ranks can share its iterations.
  bool shares_bounds = false;
};

}  // namespace lodestar::cli::detail
