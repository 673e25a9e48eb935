#include <cstring>
#include <string>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/detail/xml.hpp>
#include <lodestar/puzzles/sokoban/detail/slc.hpp>

namespace lodestar::sokoban::detail {

bool is_slc(const Source& source) {
  const absl::string_view head = source.text().substr(0, 4096);
  const bool is_xml = absl::StartsWith(absl::StripLeadingAsciiWhitespace(head), "<");
  return (is_xml && absl::StrContains(head, "<SokobanLevels")) ||
         (source.extension() == ".slc" && (is_xml || absl::StrContains(head, '\0')));
}

absl::StatusOr<std::vector<WrittenLevel>> list_slc_levels(const Source& source) {
  lodestar::detail::Xml xml;
  if (absl::Status status = xml.load(source); !status.ok()) return status;
  std::vector<WrittenLevel> levels;
  for (const pugi::xml_node collection :
       xml.root().parent().child("SokobanLevels").children("LevelCollection")) {
    // It is copied to each level, so its length is bounded.
    const std::string author =
        std::string(collection.attribute("Copyright").value()).substr(0, 200);
    for (const pugi::xml_node node : collection.children("Level")) {
      WrittenLevel level{.title = node.attribute("Id").value(),
                         .author = node.attribute("Copyright").as_string(author.c_str()),
                         .number = levels.size() + 1,
                         .line = xml.line_of(node)};
      for (const pugi::xml_node row : node.children("L")) {
        lodestar::detail::make_room(level.board, std::strlen(row.text().get()) + 1);
        absl::StrAppend(&level.board, row.text().get(), "\n");
      }
      lodestar::detail::make_room(levels);
      levels.push_back(std::move(level));
    }
  }
  if (!levels.empty()) return levels;
  return source.error(1, "no level found; expected <SokobanLevels><LevelCollection><Level>");
}

}  // namespace lodestar::sokoban::detail
