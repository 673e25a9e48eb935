#pragma once

#include <filesystem>
#include <string>

#include <lodestar/heuristics/table_store.hpp>

namespace lodestar::host::detail {

/// A saved table: a page of text, and then the table's bytes. docs/formats.md has the layout.
struct TableFile {
  std::string description;  ///< Empty if even that is lost.
  std::size_t size = 0;     ///< Of the table.
  /// Mapped, and checked against the checksum. Null if there is a problem.
  TableBytes bytes;
  /// Such as "is truncated".
  std::string problem;
};

TableFile open_table_file(const std::filesystem::path& path);

/// It goes to `draft` first, which is replaced.
absl::Status save_table_file(const std::filesystem::path& path, const std::filesystem::path& draft,
                             const TableFile& table);

}  // namespace lodestar::host::detail
