#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <iconv.h>
#include <pugixml.hpp>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/sokoban/detail/slc.hpp>

namespace lodestar::sokoban::detail {
namespace {

/// Empty if there is no declaration in ASCII. pugixml then tells UTF-8 from UTF-16 by itself.
std::string declared_encoding(absl::string_view text) {
  if (!absl::StartsWith(text, "<?xml")) return "";
  const absl::string_view declaration = text.substr(0, text.substr(0, 200).find('>') + 1);
  pugi::xml_document document;
  document.load_buffer(declaration.data(), declaration.size(),
                       pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
  return document.first_child().attribute("encoding").value();
}

/// pugixml knows no 8-bit encoding but Latin-1.
absl::StatusOr<std::string> to_utf8(const Source& source, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return source.error(1, absl::StrCat("the encoding ", in_quotes(encoding), " is not known"));
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter,
                                                                                 iconv_close);
  const absl::string_view text = source.text();
  char* in = const_cast<char*>(text.data());
  std::string converted;
  for (std::size_t in_left = text.size(); in_left > 0;) {
    std::array<char, 1 << 14> block;
    char* out = block.data();
    std::size_t out_left = block.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    if (out == block.data() && in_left > 0) {
      const auto line = 1 + std::count(text.data(), static_cast<const char*>(in), '\n');
      return source.error(static_cast<int>(line),
                          absl::StrCat("this line is not in the declared encoding, ", encoding));
    }
    converted.append(block.data(), out);
    lodestar::detail::checkpoint(block.size());
  }
  return converted;
}

struct ParsedXml {
  std::string text;
  pugi::xml_document document;
  pugi::xml_parse_result result;
};

/// Turns offsets, which must not fall, into line numbers.
class LineCounter {
 public:
  explicit LineCounter(absl::string_view text) : text_(text) {}

  int line_at(std::ptrdiff_t offset) {
    offset = std::clamp(offset, counted_, std::ssize(text_));
    line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + offset, '\n'));
    counted_ = offset;
    return line_;
  }

 private:
  absl::string_view text_;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

bool is_slc(const Source& source) {
  const absl::string_view head = source.text().substr(0, 4096);
  const bool is_xml = absl::StartsWith(absl::StripLeadingAsciiWhitespace(head), "<");
  return (is_xml && absl::StrContains(head, "<SokobanLevels")) ||
         (source.extension() == ".slc" && (is_xml || absl::StrContains(head, '\0')));
}

absl::StatusOr<std::vector<WrittenLevel>> list_slc_levels(const Source& source) {
  const std::string encoding = declared_encoding(source.text());
  const bool is_unicode = encoding.empty() || absl::StartsWithIgnoreCase(encoding, "utf");
  absl::StatusOr<std::string> text =
      is_unicode ? std::string(source.text()) : to_utf8(source, encoding);
  if (!text.ok()) return text.status();
  const auto xml = std::make_shared<ParsedXml>();
  xml->text = *std::move(text);
  // A row may be all spaces. pugixml expands no entity that a file defines, and does not recurse.
  lodestar::detail::run_watched(xml->text.size(), [xml, is_unicode] {
    xml->result = xml->document.load_buffer(xml->text.data(), xml->text.size(),
                                            pugi::parse_default | pugi::parse_ws_pcdata_single,
                                            is_unicode ? pugi::encoding_auto : pugi::encoding_utf8);
  });
  if (xml->result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  LineCounter counter(xml->text);
  if (!xml->result) {
    return source.error(counter.line_at(xml->result.offset),
                        absl::StrCat("this is not valid XML: ", xml->result.description()));
  }

  std::vector<WrittenLevel> levels;
  for (const pugi::xml_node collection :
       xml->document.child("SokobanLevels").children("LevelCollection")) {
    // It is copied to each level, so its length is bounded.
    const std::string author =
        std::string(collection.attribute("Copyright").value()).substr(0, 200);
    for (const pugi::xml_node node : collection.children("Level")) {
      WrittenLevel level{.title = node.attribute("Id").value(),
                         .author = node.attribute("Copyright").as_string(author.c_str()),
                         .number = levels.size() + 1,
                         .line = counter.line_at(node.offset_debug())};
      for (const pugi::xml_node row : node.children("L")) {
        absl::StrAppend(&level.board, row.text().get(), "\n");
      }
      lodestar::detail::checkpoint(level.board.size());
      levels.push_back(std::move(level));
    }
  }
  if (!levels.empty()) return levels;
  return source.error(1, "no level found; expected <SokobanLevels><LevelCollection><Level>");
}

}  // namespace lodestar::sokoban::detail
