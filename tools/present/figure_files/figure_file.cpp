#include <algorithm>
#include <array>

#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/options/options.hpp>
#include <lodestar/present/drawing/figure.hpp>
#include <lodestar/present/figure_files/figure_file.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::present::detail {
namespace {

constexpr auto kFigureNames = std::to_array<const char*>(
    {"search", "tree", "solution", "puzzle", "improvements", "effort", "cost", "cactus", "scatter",
     "trade-off", "totals", "overestimate", "inconsistency", "plot", "heatmap", "paths"});

absl::Status check_size(const drawing::Drawing& whole, FigureForm form) {
  constexpr int kLongestSide = 1000 * drawing::kEm;  // TeX's longest length is 1,638 em.
  constexpr std::size_t kMostPointsInTikz = 25'000;  // They fit in TeX's usual memory.
  constexpr std::size_t kMostPointsInSvg = 1'000'000;
  constexpr std::int64_t kMostPixels = 100'000'000;
  if (form == FigureForm::png) {
    if (std::int64_t{whole.size.x} * whole.size.y <= kMostPixels) return absl::OkStatus();
    return absl::OutOfRangeError("it would have over " + grouped(kMostPixels) + " pixels");
  }
  if (std::max(whole.size.x, whole.size.y) > kLongestSide)
    return absl::OutOfRangeError("it would be over 1,000 times as large as its text");
  std::size_t points = 4 * whole.labels.size();
  for (const drawing::Shape& shape : whole.shapes) points += 2 + shape.points.size();
  const std::size_t most = form == FigureForm::tikz ? kMostPointsInTikz : kMostPointsInSvg;
  if (points <= most) return absl::OkStatus();
  return absl::OutOfRangeError(absl::StrCat(
      "it has ", grouped(points), " points, and this form takes ", grouped(most), "; save it as ",
      points <= kMostPointsInSvg ? ".svg, or " : "", ".png if it is a map"));
}

}  // namespace

Rows figure_names(std::span<const FigureKind> kinds) {
  Rows names;
  names.reserve(kinds.size());
  for (const FigureKind kind : kinds) names.emplace_back(kFigureNames.at(static_cast<int>(kind)));
  return names;
}

absl::StatusOr<FigureKind> parse_figure_kind(const std::string& name) {
  const absl::StatusOr<std::size_t> position =
      position_among({kFigureNames.begin(), kFigureNames.end()}, name);
  if (!position.ok()) return position.status();
  return static_cast<FigureKind>(*position);
}

std::optional<FigureForm> figure_form_of(absl::string_view extension) {
  if (extension == ".svg") return FigureForm::svg;
  if (extension == ".tex") return FigureForm::tikz;
  return extension == ".png" ? std::optional(FigureForm::png) : std::nullopt;
}

bool FigureFile::wants(FigureKind kind, bool is_usual) const {
  return request_ && !bytes_ && (request_->kind ? request_->kind == kind : is_usual);
}

void FigureFile::offer(FigureKind kind, bool is_usual, const Limits& limits,
                       absl::FunctionRef<absl::Status(drawing::Figure&)> draw) {
  if (request_) offered_.push_back(kind);
  if (!wants(kind, is_usual)) return;
  bytes_ = lodestar::detail::watched(limits, [&]() -> absl::StatusOr<std::string> {
    drawing::Figure figure;
    if (absl::Status status = draw(figure); !status.ok()) return status;
    return written(figure);
  });
}

absl::StatusOr<std::string> FigureFile::written(const drawing::Figure& figure) {
  constexpr int kWidestOnASlide = 110 * drawing::kEm;
  const FigureForm form = request_->form;
  if (form == FigureForm::png && !figure.is_for_png)
    return absl::InvalidArgumentError("a .png file takes only a map; use .svg or .tex");
  const drawing::Drawing whole = composed(figure);
  if (absl::Status status = check_size(whole, form); !status.ok()) return status;
  if (form == FigureForm::png) return png_file(whole);
  if (slide_width_for(whole.size) > kWidestOnASlide)
    remark_ = "the figure is large, so its text will be hard to read on one slide";
  return form == FigureForm::svg ? svg_file(whole) : tikz_file(whole);
}

void FigureFile::fail(const absl::Status& status) {
  if (request_ && !bytes_ && !status.ok()) bytes_ = status;
}

void FigureFile::update(const FigureFile& later) {
  offered_.insert(offered_.end(), later.offered_.begin(), later.offered_.end());
  if (later.bytes_)
    std::tie(bytes_, remark_, of_) = std::tie(later.bytes_, later.remark_, later.of_);
}

absl::StatusOr<std::string> FigureFile::bytes() const {
  if (bytes_) return *bytes_;
  if (offered_.empty()) return absl::NotFoundError("this run has nothing to draw");
  std::vector<FigureKind> kinds = offered_;
  std::ranges::sort(kinds);
  kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
  return absl::InvalidArgumentError(absl::StrCat("this run has no such figure; --figure can be ",
                                                 absl::StrJoin(figure_names(kinds), ", ")));
}

}  // namespace lodestar::present::detail
