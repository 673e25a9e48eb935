// What the fuzz targets share. Each defines `fuzz`, which reads any bytes and checks what it gets.

#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::test {

void fuzz(const Source& source);

inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", claim);
  std::abort();
}

}  // namespace lodestar::test

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  lodestar::test::fuzz(lodestar::Source("f", std::string(data, data + size)));
  return 0;
}
