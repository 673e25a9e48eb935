#include <absl/strings/str_format.h>

#include <lodestar/engine/detail/output/scene.hpp>

namespace lodestar::engine::detail {

void Scene::show_as_cells(const std::vector<std::vector<int>>& layout, const Palette& colours,
                          const Json& start) {
  palette = colours;
  board_of = [layout, colours](const std::string& state) {
    const std::string letters = parse_string(Json::written(state)).value_or("");
    Rows lines;
    for (const std::vector<int>& row : layout) {
      std::string& line = lines.emplace_back();
      for (const int place : row) line += place < 0 ? ' ' : letters.at(place);
    }
    return coloured_board(lines, colours);
  };
  const auto colour_json = [](const auto& entry) {
    return Json::tuple({std::string(1, entry.first), absl::StrFormat("#%06x", entry.second)});
  };
  const auto row_json = [](const std::vector<int>& row) { return Json::array(row); };
  json = Json::object({{"puzzle", "cells"},
                       {"layout", Json::array(layout, row_json)},
                       {"colours", Json::array(colours, colour_json)},
                       {"start", start}});
}

}  // namespace lodestar::engine::detail
