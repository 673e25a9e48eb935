#include <map>

#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/flags.hpp>

namespace lodestar::cli::detail {

OptionList figure_flags(absl::string_view command) {
  using enum FigureKind;
  const std::map<absl::string_view, std::vector<FigureKind>> kinds_by_command = {
      {"solve", {search, tree, solution, puzzle, improvements}},
      {"compare", {search, tree, solution, effort, cost, cactus, scatter}},
      {"sweep", {trade_off, cost, effort, totals}},
      {"audit", {overestimate, inconsistency, plot, heatmap}},
      {"explain", {paths}}};
  const std::vector<FigureKind>& kinds = kinds_by_command.at(command);
  const Rows names = figure_names(kinds);
  OptionList flags = {one_of(kFigure, names)};
  if (flags[0].form == "NAME") absl::StrAppend(&flags[0].help, ": ", absl::StrJoin(names, ", "));
  if (kinds[0] == search) flags.push_back(kAtStep);
  return flags;
}

absl::StatusOr<std::optional<FigureRequest>> figure_request(const Arguments& arguments) {
  const std::optional<FigureForm> form = figure_form_of(extension_of(arguments, kOutput));
  if (!form && (arguments.has(kFigure) || arguments.has(kAtStep))) {
    return absl::InvalidArgumentError(
        absl::StrCat(arguments.has(kFigure) ? kFigure.name : kAtStep.name,
                     " needs --output with a file whose name ends in .svg, .tex or .png"));
  }
  if (!form) return std::nullopt;
  const bool has_table = arguments.has(kSteps) || arguments.has(kTable);
  if (has_table && form == FigureForm::tikz && !arguments.has(kFigure)) {
    return absl::InvalidArgumentError(
        "--output FILE.tex saves a figure, so name one with --figure; to save the table, leave "
        "--output out, and end the command with --format latex > FILE.tex");
  }
  FigureRequest request{*form};
  if (arguments.has(kFigure)) request.kind = *parse_figure_kind(*arguments.get(kFigure));
  if (const std::optional<std::uint64_t> step = arguments.get(kAtStep))
    request.step = std::min<std::uint64_t>(*step, SIZE_MAX);
  if (request.step && request.kind > FigureKind::solution)
    return absl::InvalidArgumentError("--at-step is for the figures search, tree and solution");
  return request;
}

}  // namespace lodestar::cli::detail
