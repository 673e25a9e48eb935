#include <algorithm>

#include <absl/strings/ascii.h>

#include <lodestar/puzzles/graph/dimacs.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  graph::looks_like_dimacs(source);
  const auto positions = graph::read_coordinates(source, 3);
  require(!positions.ok() || positions->size() == 3, "each node has a position");
  // A header may rightly ask for gigabytes, and each such input would take the fuzzer a second.
  const auto is_large = [](const Line& line) {
    const auto is_digit = [](char symbol, bool) { return absl::ascii_isdigit(symbol); };
    return line.text.find_first_of("pP") != absl::string_view::npos &&
           !std::ranges::search_n(line.text, 6, true, is_digit).empty();
  };
  if (std::ranges::any_of(source.lines(), is_large)) return;
  const absl::StatusOr<graph::GraphFile> file = graph::read_dimacs(source);
  for (NodeId node = 0; file.ok() && node < file->graph.size(); ++node) {
    for (const graph::Graph::Arc& arc : file->graph.arcs(node))
      require(arc.node < file->graph.size() && arc.cost >= 0, "an arc has an end and a cost");
  }
}
