#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/embedded.hpp>
#include <lodestar/cli/detail/show/report.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr std::size_t kMostIllustrated = 8;
constexpr std::size_t kMostPageBytes = 18'000'000;

/// The modules as one. Each import is one line, and no two modules have a name in common.
std::string page_script() {
  std::string script;
  for (const char* name : {"dom.js", "timeline.js", "map_view.js", "board_view.js", "graph_view.js",
                           "chart.js", "player.js", "heatmap.js", "page.js"}) {
    for (const absl::string_view line : absl::StrSplit(embedded_file(name), '\n')) {
      if (!absl::StartsWith(line, "import ")) absl::StrAppend(&script, line, "\n");
    }
  }
  return script;
}

/// No text inside it can then end the script element.
std::string without_markup(absl::string_view json) {
  return absl::StrReplaceAll(json, {{"<", "\\u003c"}});
}

}  // namespace

Report::Report(std::string title, const Settings& settings, Console& console)
    : title_(std::move(title)),
      format_(settings.format),
      console_(console),
      terminal_(console.out_terminal()),
      writer_(settings.format, console),
      page_("--html", settings.html, settings, console) {}

std::size_t Report::illustrated() const { return has_page() ? kMostIllustrated : 0; }

Document Report::instance_document(std::size_t ordinal) {
  if (ordinal >= kMostIllustrated) has_undrawn_ = true;
  return Document(terminal_, has_page(), ordinal < illustrated());
}

void Report::add(const Document& document) {
  add_to_page(document);
  const std::string& text = document.text();
  if (!is_text() || text.empty()) return;
  const bool is_long = std::ranges::count(text, '\n') > 1;
  console_.print(absl::StrCat(needs_gap_ && is_long ? "\n" : "", text));
  needs_gap_ = true;
}

void Report::add_to_page(const Document& document) {
  for (const std::string& block : document.blocks()) {
    const std::string json = without_markup(block);
    if (blocks_.size() + json.size() < kMostPageBytes) {
      absl::StrAppend(&blocks_, json, ",");
    } else {
      ++blocks_left_out_;
    }
  }
}

void Report::write(std::span<const Field> fields) {
  if (!is_text()) writer_.write(fields);
}

void Report::finish() {
  if (!has_page() || (blocks_.empty() && blocks_left_out_ == 0)) return;
  Document remarks = document();
  if (has_undrawn_) {
    remarks.paragraph(absl::StrCat("Only the first ", kMostIllustrated,
                                   " instances are drawn; --select picks others."));
  }
  if (blocks_left_out_ > 0) {
    remarks.paragraph(absl::StrCat(
        "To keep this page under 20 MB, ",
        counted(blocks_left_out_, "figure or line is", "figures or lines are"), " left out."));
  }
  for (const std::string& block : remarks.blocks()) absl::StrAppend(&blocks_, block, ",");
  blocks_.pop_back();
  const std::string data =
      absl::StrCat("{\"title\":", without_markup(json_string(printable(title_))), ",\"blocks\":[",
                   blocks_, "]}");
  page_.append(
      absl::StrReplaceAll(embedded_file("page.html"), {{"/*style*/", embedded_file("page.css")},
                                                       {"/*script*/", page_script()},
                                                       {"\"data\"\n", data}}));
  page_.finish();
}

}  // namespace lodestar::cli::detail
