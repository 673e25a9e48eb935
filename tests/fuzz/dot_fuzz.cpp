#include <absl/strings/match.h>

#include <lodestar/puzzles/graph/dot.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  graph::looks_like_dot(source);
  const absl::StatusOr<graph::GraphFile> file = graph::read_dot(source);
  // DOT has no way to write a name that ends in a backslash.
  if (!file.ok() || absl::StrContains(source.text(), '\\')) return;
  const auto again = graph::read_dot(Source("again", graph::write_dot(*file)));
  require(again.ok() && again->graph.size() == file->graph.size() &&
              again->graph.arc_count() == file->graph.arc_count(),
          "a written graph reads back");
}
