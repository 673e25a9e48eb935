#include <array>

#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/program.hpp>
#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/engine/detail/options/common_options.hpp>

namespace lodestar::cli::detail {
namespace {

/// Nothing is opened if `refusal` is an error.
OutputFile open_output(const Context& context, const TextOption& flag,
                       const absl::Status& refusal) {
  const Arguments& arguments = context.arguments;
  std::optional<std::string> path = arguments.get(flag);
  if (!refusal.ok()) {
    context.console.complain(refusal);
    context.console.stop();
  }
  // The results go to standard output anyway.
  if (!refusal.ok() || (&flag == &kOutput && path == "-")) path.reset();
  Rows inputs = context.batch.paths;
  for (const TextOption* input : {&kQueries, &kSolutionFile, &kHeuristicCommand}) {
    if (arguments.has(*input)) inputs.push_back(*arguments.get(*input));
  }
  return {flag.name, path, inputs, context.console};
}

std::optional<Format> format_for(const std::string& extension, const Rows& own_forms,
                                 Format usual) {
  if (std::ranges::count(own_forms, extension) > 0) return std::nullopt;
  if (extension == ".json" || extension == ".jsonl") return Format::json;
  return extension == ".csv" ? Format::csv : usual;
}

bool takes_flag(const Context& context, const TextOption& flag) {
  const auto& commands = context.program.actions;
  const auto command = std::ranges::find(commands, context.command, &CommandForm::run);
  return command != commands.end() && has_option(command->flags, flag.name);
}

absl::StatusOr<std::optional<FigureRequest>> figure_for(const Context& context,
                                                        const Rows& own_forms) {
  const Arguments& arguments = context.arguments;
  const bool is_own = std::ranges::count(own_forms, extension_of(arguments, kOutput)) > 0 &&
                      !arguments.has(kFigure) && !arguments.has(kAtStep);
  if (is_own || !takes_flag(context, kFigure)) return std::nullopt;
  return figure_request(arguments);
}

absl::Status check_result_name(const Context& context, Rows forms) {
  forms.insert(forms.begin(), {".jsonl", ".csv", ".txt"});
  const std::string last = forms.back();
  forms.pop_back();
  return check_text_name(
      context.arguments, kOutput,
      absl::StrCat("use ", absl::StrJoin(forms, ", "), " or ", last,
                   takes_flag(context, kFigure) ? "; .svg or .tex for a figure" : "",
                   takes_flag(context, kHtml) ? "; or --html for a page" : ""));
}

}  // namespace

absl::Status check_text_name(const Arguments& arguments, const TextOption& flag,
                             absl::string_view way_out) {
  constexpr std::array kPictures = {".avif", ".bmp", ".eps",  ".gif",  ".heic", ".htm",
                                    ".html", ".ico", ".jpeg", ".jpg",  ".pbm",  ".pdf",
                                    ".pgm",  ".png", ".pnm",  ".ppm",  ".ps",   ".svg",
                                    ".svgz", ".tex", ".tif",  ".tiff", ".tikz", ".webp"};
  const std::string extension = extension_of(arguments, flag);
  const bool is_page = extension.starts_with(".htm");
  if (std::ranges::count(kPictures, extension) == 0 || (is_page && &flag == &kHtml))
    return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(*arguments.get(flag), ": ", flag.name,
                                                 " cannot write a ", extension, " file here; ",
                                                 way_out));
}

OutputFile text_file(const Context& context, const TextOption& flag, absl::string_view way_out) {
  return open_output(context, flag, check_text_name(context.arguments, flag, way_out));
}

ResultFile::ResultFile(const Context& context, const Rows& own_forms)
    : extension_(extension_of(context.arguments, kOutput)),
      figure_(figure_for(context, own_forms)),
      format_(figure() ? std::nullopt
                       : format_for(extension_, own_forms, format_of(context.arguments))),
      file_(open_output(
          context, kOutput,
          format_ && figure_.ok() ? check_result_name(context, own_forms) : figure_.status())) {}

void ResultFile::add_text(absl::string_view text) {
  // Users' text has been made printable, so each escape begins one of our colours.
  while (takes_text() && !text.empty()) {
    const std::size_t colour = text.find('\x1b');
    file_.append(text.substr(0, colour));
    text.remove_prefix(std::min(text.find('m', colour), text.size() - 1) + 1);
  }
}

void ResultFile::add_record(const Fields& fields) {
  if (takes_records()) file_.append(format_record(fields, *format_, file_.is_empty()));
}

}  // namespace lodestar::cli::detail
