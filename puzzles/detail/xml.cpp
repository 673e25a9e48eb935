#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <iconv.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/detail/xml.hpp>

namespace lodestar::detail {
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
    make_room(converted, block.size());
    converted.append(block.data(), out);
  }
  return converted;
}

}  // namespace

absl::Status Xml::load(const Source& source) {
  text_ = source.text();
  if (text_.size() > kMaxXmlBytes)
    return source.error(1, absl::StrCat("XML is past the limit of ", kMaxXmlBytes >> 20, " MB"));
  const std::string encoding = declared_encoding(text_);
  const bool is_unicode = encoding.empty() || absl::StartsWithIgnoreCase(encoding, "utf");
  if (!is_unicode) {
    absl::StatusOr<std::string> converted = to_utf8(source, encoding);
    if (!converted.ok()) return converted.status();
    converted_ = *std::move(converted);
    text_ = converted_;
  }
  // pugixml copies the text. A node has 8 pointers and an attribute 5, and text may follow any tag.
  announce(text_.size() + sizeof(void*) * (16 * std::ranges::count(text_, '<') +
                                           5 * std::ranges::count(text_, '=')));
  // A level's row may be all spaces. pugixml expands no entity that a file defines, and does not
  // recurse.
  const pugi::xml_parse_result result = document_.load_buffer(
      text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
      is_unicode ? pugi::encoding_auto : pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (result) return absl::OkStatus();
  return source.error(line_at(result.offset),
                      absl::StrCat("this is not valid XML: ", result.description()));
}

int Xml::line_at(std::ptrdiff_t offset) {
  offset = std::clamp(offset, counted_, std::ssize(text_));
  line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + offset, '\n'));
  counted_ = offset;
  return line_;
}

}  // namespace lodestar::detail
