
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <sys/mman.h>

#include <lodestar/host/files/checksum.hpp>
#include <lodestar/host/files/table_file.hpp>
#include <lodestar/host/files/whole_file.hpp>

namespace lodestar::host::detail {
namespace {

constexpr std::size_t kHeaderBytes = 4096;
constexpr absl::string_view kTableMagic = "lodestar table ";
constexpr int kTableVersion = 1;

std::string table_header(const std::string& description, absl::string_view bytes) {
  std::string header = absl::StrCat(kTableMagic, kTableVersion, "\n", description, "\n",
                                    bytes.size(), "\n", checksum_of(bytes), "\n");
  header.resize(kHeaderBytes);
  return header;
}

/// Fills in the description and the size. Empty if all is well.
std::string problem_of(absl::string_view file, TableFile& table) {
  const absl::string_view header = file.substr(0, kHeaderBytes);
  const std::vector<absl::string_view> lines = absl::StrSplit(header, '\n');
  int version = 0;
  if (!absl::StartsWith(header, kTableMagic) ||
      !absl::SimpleAtoi(lines[0].substr(kTableMagic.size()), &version))
    return "is damaged";
  if (version != kTableVersion) return absl::StrCat("has format version ", version);
  if (lines.size() < 4 || !absl::SimpleAtoi(lines[2], &table.size)) return "is damaged";
  table.description = std::string(lines[1]);
  if (file.size() < kHeaderBytes || file.size() - kHeaderBytes < table.size) return "is truncated";
  return header == table_header(table.description, file.substr(kHeaderBytes)) ? "" : "is damaged";
}

}  // namespace

TableFile open_table_file(const std::filesystem::path& path) {
  namespace ipc = boost::interprocess;
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return {.problem = "is not a file"};
  if (std::filesystem::is_empty(path, absent)) return {.problem = "is truncated"};
  TableFile table;
  try {
    const auto region = std::make_shared<ipc::mapped_region>(
        ipc::file_mapping(path.c_str(), ipc::read_only), ipc::read_only);
#ifdef __linux__
    madvise(region->get_address(), region->get_size(), MADV_HUGEPAGE);
#endif
    table.problem =
        problem_of({static_cast<const char*>(region->get_address()), region->get_size()}, table);
    if (table.problem.empty())
      table.bytes = {region,
                     static_cast<const std::uint8_t*>(region->get_address()) + kHeaderBytes};
  } catch (const ipc::interprocess_exception& error) {
    table.problem = absl::StrCat("cannot be read (", error.what(), ")");
  }
  return table;
}

absl::Status save_table_file(const std::filesystem::path& path, const std::filesystem::path& draft,
                             const TableFile& table) {
  const absl::StatusOr<std::unique_ptr<WholeFile>> file = WholeFile::replace(path, draft);
  if (!file.ok()) return file.status();
  const absl::string_view bytes(reinterpret_cast<const char*>(table.bytes.get()), table.size);
  (*file)->append(table_header(table.description, bytes)).IgnoreError();
  (*file)->append(bytes).IgnoreError();
  return (*file)->commit();
}

}  // namespace lodestar::host::detail
