// The options that only the command line has.

#pragma once

#include <chrono>

#include <lodestar/cli/detail/context.hpp>
#include <lodestar/present/figure_files/figure_file.hpp>
#include <lodestar/present/markup.hpp>

namespace lodestar::cli::detail {

inline constexpr const char* kOutputHeading = "Output";
inline constexpr const char* kPicturesHeading = "Pictures";

inline constexpr TextOption kFiles{"FILE", "FILE", "",
                                   "Puzzle files or folders; - is standard input"};
inline constexpr TextOption kHeuristicCommand{
    "--heuristic-command", "COMMAND", kMethodHeading,
    "Your own heuristic: a program, or a .py file with h(state, problem)"};
inline constexpr OptionOf<Clock::duration> kCommandTimeout{
    "--command-timeout", "10s", kMethodHeading,
    "The longest wait for one answer from --heuristic-command", parse_duration};
inline constexpr auto kUsualCommandTimeout = std::chrono::seconds(10);
inline constexpr CountOption kThreads{"--threads", "N", kLimitsHeading,
                                      "The most threads to use (default: all cores)",
                                      parse_positive};

inline constexpr OptionOf<Format> kFormat{"--format", "text|json|csv", kOutputHeading,
                                          "json is one object a line (default text)"};
/// The same flag, for a command whose text is tables.
inline constexpr TextOption kTableFormat{"--format", "text|json|csv|markdown|latex", kOutputHeading,
                                         "json is one object a line (default text)"};
/// The width of a group of costs. 0 gives each cost its own.
absl::StatusOr<double> parse_grouping(const std::string& text);
inline constexpr OptionOf<double> kGroupBy{"--group-by", "cost[/N]", kOutputHeading,
                                           "Add a table by optimal cost, in steps of N",
                                           parse_grouping};
inline constexpr TextOption kOutput{"--output", "FILE", kOutputHeading,
                                    "Save the results too, in the form that the extension names"};
inline constexpr TextOption kJournal{
    "--journal", "FILE", kOutputHeading,
    "Save progress in FILE; run the same command again to continue"};

inline constexpr OptionOf<bool> kShow{"--show", "", kPicturesHeading,
                                      "Draw the search or the solution, however large"};
inline constexpr OptionOf<bool> kNoShow{"--no-show", "", kPicturesHeading,
                                        "Do not draw even a small instance"};
inline constexpr OptionOf<bool> kSteps{"--steps", "", kPicturesHeading,
                                       "A row for each expansion, with the open and closed lists"};
inline constexpr OptionOf<bool> kAnimate{"--animate", "", kPicturesHeading,
                                         "Play the search on the terminal"};
inline constexpr TextOption kTrace{"--trace", "FILE", kPicturesHeading,
                                   "Save the events for Posthoc, as NAME.trace.json"};
inline constexpr TextOption kDot{"--dot", "FILE", kPicturesHeading,
                                 "Save the search tree for Graphviz"};
inline constexpr TextOption kHtml{"--html", "FILE", kPicturesHeading,
                                  "Save a page that plays the search, and needs no network"};
inline constexpr TextOption kFigure{"--figure", "KIND", kPicturesHeading,
                                    "Which figure --output FILE.svg, .tex or .png gets"};
inline constexpr CountOption kAtStep{"--at-step", "N", kPicturesHeading,
                                     "Draw that figure after N steps (default: at the end)",
                                     parse_count};
inline constexpr CountOption kMaxEvents{"--max-events", "N", kPicturesHeading,
                                        "Where a long search's replay is cut", parse_positive};

inline constexpr OptionOf<bool> kTable{
    "--table", "", kOutputHeading,
    "List each state's h, true cost, and the values that keep h admissible and consistent"};
inline constexpr TextOption kQuizFormat{"--format", "text|html|latex|json", kOutputHeading,
                                        "html is a page to print (default text)"};
inline constexpr TextOption kKey{
    "--key", "FILE", kOutputHeading,
    "Save the answer key here (default: NAME-key beside --output, or after the questions)"};
inline constexpr TextOption kLesson{"NAME", "", "", ""};
inline constexpr OptionOf<bool> kInstanceOnly{
    "--instance", "", kOutputHeading, "Print only the lesson's puzzle, to work on it yourself"};
inline constexpr TextOption kPartition{"PARTITION", "PARTITION", "",
                                       "Such as 7-8, or cube (default: the largest for 4x4 tiles)"};
inline constexpr OptionOf<Shape> kTableSize{
    "--size", "RxC", "Board", "Rows and columns (default: the square that the sizes fill, or 4x4)",
    parse_shape};
inline constexpr TextOption kTableGoal{"--goal", "X", "Board",
                                       "last, first, snail or a board (default last)"};
inline constexpr TextOption kShell{"SHELL", "bash|zsh|fish", "", "bash, zsh or fish"};

inline OptionList picture_flags() {
  return {kShow, kNoShow, kSteps, kAnimate, kTrace, kDot, kHtml, kMaxEvents};
}

/// Of solve, compare, sweep, audit or explain.
OptionList figure_flags(absl::string_view command);

/// Empty unless --output names a figure's form. An error says that the other flags need one.
absl::StatusOr<std::optional<FigureRequest>> figure_request(const Arguments& arguments);

/// Those that say how records are made and shown, and leave what they hold alone.
inline OptionList presentation_flags() {
  return OptionList{kThreads, kFormat, kGroupBy, kOutput, kJournal, kFigure, kAtStep} +
         picture_flags();
}

/// Of the flag's file. Empty if it was not given.
inline std::string extension_of(const Arguments& arguments, const TextOption& flag) {
  return Source(arguments.get(flag).value_or(""), "").extension();
}

/// Markdown and LaTeX count as text.
inline Format format_of(const Arguments& arguments) {
  return kFormat.read(arguments.get(kTableFormat).value_or("")).value_or(Format::text);
}

inline std::optional<Markup> markup_of(const Arguments& arguments) {
  const std::optional<std::string> format = arguments.get(kTableFormat);
  if (format == "markdown") return Markup::markdown;
  return format == "latex" ? std::optional(Markup::latex) : std::nullopt;
}

}  // namespace lodestar::cli::detail
