#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/strip.h>

#include <lodestar/engine/detail/reading/recognition.hpp>
#include <lodestar/puzzles/detail/foreign.hpp>

namespace lodestar::engine::detail {
namespace {

using lodestar::detail::foreign_binary;
using lodestar::detail::foreign_text;

/// Documents and programs quote puzzles, and are not puzzles themselves.
constexpr std::array kQuotingExtensions = {".md",   ".rst", ".html", ".tex", ".log", ".py",
                                           ".c",    ".cc",  ".cpp",  ".h",   ".hpp", ".js",
                                           ".java", ".rs",  ".go",   ".sh",  ".svg", ".ipynb"};

/// As `--output` saves them. A user's puzzle has no other way to tell them from its own files.
bool holds_records(const Source& source) {
  return absl::StartsWith(source.text(), "file,index,title,puzzle,") ||
         absl::StartsWith(source.text(), R"({"file":)");
}

/// The first puzzle that passes a test. Null if none does.
const PuzzleKind* first_that(PuzzleKind::Test PuzzleKind::* test, const Source& source, Kinds kinds,
                             const Arguments& options) {
  const auto found = std::ranges::find_if(
      kinds, [&](const PuzzleKind& kind) { return (kind.*test)(source, options); });
  return found == kinds.end() ? nullptr : &*found;
}

const PuzzleKind* kind_by_content(const Source& source, Kinds kinds, const Arguments& options) {
  const PuzzleKind* kind = first_that(&PuzzleKind::owns_binary, source, kinds, options);
  if (kind != nullptr || foreign_binary(source)) return kind;
  return first_that(&PuzzleKind::recognises, source, kinds, options);
}

std::optional<std::string> resemblance(const Source& source, const PuzzleKind* tried, Kinds kinds,
                                       const Arguments& options, bool has_worked) {
  if (options.has(kPuzzle)) return std::nullopt;
  for (const PuzzleKind& kind : kinds) {
    if (&kind == tried || kind.resembles == nullptr) continue;
    if (auto sentence = kind.resembles(source, options, has_worked)) return sentence;
  }
  return std::nullopt;
}

std::optional<std::string> foreign_unclaimed(const Source& source) {
  const std::optional<std::string> text = foreign_text(source);
  return text ? text : lodestar::detail::foreign_markup(source);
}

}  // namespace

absl::StatusOr<const PuzzleKind*> recognise(const Source& source, Kinds kinds,
                                            const Arguments& options) {
  if (absl::StripAsciiWhitespace(source.text()).empty())
    return source.error(1, "the file is empty");
  if (const auto binary = foreign_binary(source)) {
    const PuzzleKind* owner = first_that(&PuzzleKind::owns_binary, source, kinds, options);
    if (owner == nullptr || owner->name != options.get(kPuzzle).value_or(owner->name))
      return source.error(1, *binary);
  }
  if (const std::optional<std::string> name = options.get(kPuzzle))
    return &*std::ranges::find(kinds, *name, &PuzzleKind::name);
  if (const PuzzleKind* kind = kind_by_content(source, kinds, options)) return kind;
  // Its reader can then say what is wrong with the file.
  if (const PuzzleKind* kind = first_that(&PuzzleKind::is_implied, source, kinds, options))
    return kind;
  if (const auto other = resemblance(source, nullptr, kinds, options, false))
    return source.error(1, *other);
  if (const auto foreign = foreign_unclaimed(source)) return source.error(1, *foreign);
  return source.error(
      1, absl::StrCat("no puzzle was recognised; to learn what is wrong, name it with --puzzle ",
                      absl::StrJoin(names_of(kinds), "|")));
}

absl::Status explained(const absl::Status& status, const Source& source, const PuzzleKind& kind,
                       Kinds kinds, const Arguments& options) {
  if (!absl::IsInvalidArgument(status) || kind.owns_binary(source, options)) return status;
  absl::string_view cause = status.message();
  const bool has_line = absl::ConsumePrefix(&cause, source.name() + ":");
  const std::string failure =
      absl::StrCat(". Read as ", kind.name, ", it fails", has_line ? " at line " : ": ", cause);
  if (const auto other = resemblance(source, &kind, kinds, options, false))
    return source.error(1, *other + failure);
  // What a reader says of a format that is not its own would only mislead.
  const bool is_claimed = kind.recognises(source, options);
  const auto foreign = is_claimed ? foreign_text(source) : foreign_unclaimed(source);
  if (!foreign) return status;
  return source.error(1, is_claimed || options.has(kPuzzle) ? *foreign + failure : *foreign);
}

std::optional<std::string> other_reading(const Source& source, const PuzzleKind& kind, Kinds kinds,
                                         const Arguments& options) {
  return resemblance(source, &kind, kinds, options, true);
}

bool holds_a_puzzle(const Source& head, Kinds kinds, const Arguments& options) {
  if (holds_records(head) || std::ranges::count(kQuotingExtensions, head.extension()) > 0 ||
      first_that(&PuzzleKind::is_companion, head, kinds, options) != nullptr)
    return false;
  const PuzzleKind* kind = kind_by_content(head, kinds, options);
  return kind != nullptr && kind->name == options.get(kPuzzle).value_or(kind->name);
}

}  // namespace lodestar::engine::detail
