#pragma once

#include <atomic>
#include <filesystem>

#include <lodestar/heuristics/detail/memo.hpp>
#include <lodestar/heuristics/table_store.hpp>
#include <lodestar/host/console.hpp>

namespace lodestar::host::detail {

/// The folder of saved tables. Whatever goes wrong with it costs a line on the console and some
/// time, never an answer. Safe for several threads and processes.
class TableCache final : public TableStore {
 public:
  /// The folder is the one that the environment names, and is made when first needed.
  explicit TableCache(Console& console);

  absl::StatusOr<TableBytes> fetch(const TableRequest& request, const Limits& limits) override;
  std::string checksum(const std::string& bytes) override;

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path_of(const std::string& description) const;
  /// The tables, with the locks and drafts beside them, by name.
  absl::StatusOr<std::vector<std::filesystem::path>> own_files() const;
  static bool is_table(const std::filesystem::path& own_file);

  /// From now on, also those that are quick to build.
  void save_every_table() { saves_every_table_ = true; }
  bool saves(const TableRequest& request) const {
    return request.is_slow_to_build || saves_every_table_;
  }
  bool has_failed_to_save() const { return has_failed_to_save_; }
  /// Frees the tables that no one else holds.
  void release() { in_use_.clear(); }

 private:
  absl::StatusOr<TableBytes> open_or_build(const TableRequest& request, const Limits& limits);
  void report_unsaved(absl::string_view cause);

  Console& console_;
  std::filesystem::path folder_;  // Empty if the environment names none.
  lodestar::detail::Memo<std::string, TableBytes> in_use_{8};
  bool saves_every_table_ = false;
  std::atomic<bool> has_failed_to_save_ = false;
};

}  // namespace lodestar::host::detail
