

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/present/lessons/lessons.hpp>

namespace lodestar::present::detail {

std::vector<Lesson> syllabus() {
  const std::vector<Lesson> maps = map_lessons();
  const std::vector<Lesson> graphs = graph_lessons();
  const std::vector<Lesson> tiles = tile_lessons();
  const std::vector<Lesson> trade_offs = trade_off_lessons();
  return {maps[0],   maps[1],  graphs[0],     tiles[0],     maps[2],
          graphs[1], tiles[1], trade_offs[0], trade_offs[1]};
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

absl::Status teach(const Lesson& lesson, const Limits& limits, Document& document,
                   std::vector<FigureSource>* sources) {
  document.heading(lesson.title);
  try {
    LessonWriter writer(limits, document);
    lesson.teach(writer, lesson.instance());
    if (sources != nullptr) *sources = std::move(writer.sources);
  } catch (const lodestar::detail::Failure& failure) {
    return failure.status;
  }
  if (sources != nullptr) return absl::OkStatus();
  Rows commands = {absl::StrCat("lodestar lesson ", lesson.name, " --instance > ", lesson.file)};
  for (const std::string& command : lesson.next) commands.push_back("lodestar " + command);
  document.paragraph("Try next:");
  document.commands(commands);
  return absl::OkStatus();
}

void LessonWriter::use(const std::string& puzzle, std::string text) {
  space_.reset();
  opened_.problem.reset();
  opened_ = must(open_text(puzzle, std::move(text), {puzzle_kinds()}));
  space_ = must(opened_.problem->space({}, limits_));
}

Run LessonWriter::run(const Method& method, std::string label) {
  constexpr std::size_t kMostShownTogether = 4;
  const bool is_watched = !label.empty();
  methods_[label] = method;
  Run run{std::move(label), {}, trace_for_page(page, kMostShownTogether)};
  run.answer =
      must(space_->search(subject(method).plan(), nullptr, is_watched ? &run.trace : nullptr));
  const bool is_meant =
      method.store_limit == run.answer.statistics.stored && run.answer.limit == Limit::memory;
  if (run.answer.limit && !is_meant) throw lodestar::detail::Failure{status_of(*run.answer.limit)};
  if (is_watched) run.path = space_->follow(run.answer);
  return run;
}

void LessonWriter::show(std::span<const Run> runs) {
  const Scene shown = scene();
  if (!shown.map.empty()) page.picture(picture_of_runs(shown, runs, page.screen()));
  if (!page.takes_figures()) return;
  page.figure(Player{shown, runs}.json());
  add_source({});
  for (const Run& run : runs) sources.back().methods.push_back(methods_.at(run.label));
}

void LessonWriter::add_source(std::vector<Method> methods) {
  sources.push_back(
      {page.blocks().size() - 1, std::string(opened_.file->source->text()), std::move(methods)});
}

}  // namespace lodestar::present::detail
