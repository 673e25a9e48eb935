#include <algorithm>
#include <array>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lessons/classroom.hpp>
#include <lodestar/cli/detail/lessons/lessons.hpp>

namespace lodestar::cli::detail {
namespace {

std::vector<Lesson> syllabus() {
  const std::vector<Lesson> maps = map_lessons();
  const std::vector<Lesson> graphs = graph_lessons();
  const std::vector<Lesson> tiles = tile_lessons();
  return {maps[0], maps[1], graphs[0], tiles[0], maps[2], graphs[1], tiles[1]};
}

void list_lessons(Document& document) {
  std::vector<Rows> rows = {{"Lesson", "Shows"}};
  for (const Lesson& lesson : syllabus()) rows.push_back({lesson.name, lesson.title});
  document.table("ll", rows);
  document.paragraph(
      "Every number in them is computed as you read. For the first, in the terminal or as a page "
      "that plays the searches:");
  document.commands({"lodestar lesson terrain", "lodestar lesson terrain --html terrain.html"});
}

void teach(const Lesson& lesson, const Settings& settings, const Limits& limits,
           Document& document) {
  document.heading(lesson.title);
  Classroom classroom(settings, limits, document);
  lesson.teach(classroom, lesson.instance());
  Rows commands = {absl::StrCat("lodestar lesson ", lesson.name, " --instance > ", lesson.file)};
  for (const std::string& command : lesson.next) commands.push_back("lodestar " + command);
  document.paragraph("Try next:");
  document.commands(commands);
}

}  // namespace

std::vector<std::string> lesson_names() {
  std::vector<std::string> names;
  for (const Lesson& lesson : syllabus()) names.emplace_back(lesson.name);
  return names;
}

void lesson_command(const Settings& settings, Console& console) {
  const std::vector<Lesson> lessons = syllabus();
  const auto lesson = std::ranges::find(lessons, settings.topic, &Lesson::name);
  if (lesson == lessons.end() && (settings.instance_only || settings.html)) {
    return console.complain(
        Exit::bad_input, "lodestar: name a lesson, such as terrain; `lodestar lesson` lists them");
  }
  if (settings.instance_only) return console.print(lesson->instance());
  const InterruptGuard guard;
  Report report("Lesson", settings, console);
  if (console.must_stop()) return;
  Document document = report.document();
  try {
    lesson == lessons.end()
        ? list_lessons(document)
        : teach(*lesson, settings, {.cancel = &InterruptGuard::flag()}, document);
  } catch (const lodestar::detail::Failure& failure) {
    return console.complain(InterruptGuard::flag() ? Exit::interrupted : Exit::failure,
                            absl::StrCat("lodestar: ", failure.status.message()));
  }
  report.add(document);
  report.finish();
}

}  // namespace lodestar::cli::detail
