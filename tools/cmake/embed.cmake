# cmake -DOUTPUT=FILE.cpp -DFILES=A;B... -P embed.cmake defines embedded_file() for the files.
set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(READ "${path}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
  string(APPEND entries "  if (name == \"${name}\") return \"${bytes}\";\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <lodestar/cli/detail/embedded.hpp>

absl::string_view lodestar::cli::detail::embedded_file(absl::string_view name) {
${entries}  return {};
}
")
