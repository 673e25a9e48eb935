// What lessons are made of. An error in here is a limit or a bug, and is thrown as a Failure.

#pragma once

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/must.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::present::detail {

/// What a figure of searches was made from, so that the playground can go on from it.
struct FigureSource {
  std::size_t block;  ///< Of the last block about it.
  std::string instance;
  std::vector<Method> methods;
};

/// A lesson's document, and the runs whose numbers go into it.
class LessonWriter {
 public:
  LessonWriter(const Limits& limits, Document& document) : page(document), limits_(limits) {}

  /// Makes this the instance that the calls below are about.
  void use(const std::string& puzzle, std::string text);

  /// A* unless `method` says otherwise. Only a run with a label is watched.
  Run run(const Method& method, std::string label = "");
  Subject subject(const Method& method) { return {*opened_.problem, *space_, method, limits_}; }
  Scene scene() const { return space_->scene(); }

  /// Side by side, on the terminal and on the page.
  void show(std::span<const Run> runs);
  /// Says that the figures just added are of these methods on the instance in use.
  void add_source(std::vector<Method> methods);

  Document& page;
  std::vector<FigureSource> sources;

 private:
  Limits limits_;
  OpenedText opened_;
  std::map<std::string, Method> methods_;  // By their runs' labels.
  std::unique_ptr<SearchSpace> space_;
};

struct Lesson {
  const char* name;
  const char* title;
  const char* file;           ///< What the commands call its puzzle.
  std::string (*instance)();  ///< That file's text.
  void (*teach)(LessonWriter&, const std::string& instance);
  Rows next;  ///< Commands to try, without "lodestar".
};

std::vector<Lesson> map_lessons();
std::vector<Lesson> graph_lessons();
std::vector<Lesson> tile_lessons();
std::vector<Lesson> trade_off_lessons();

/// In the order in which to take them.
std::vector<Lesson> syllabus();

void list_lessons(Document& document);
/// With `sources` the lesson is for the playground, and does not end with commands to try.
absl::Status teach(const Lesson& lesson, const Limits& limits, Document& document,
                   std::vector<FigureSource>* sources = nullptr);

}  // namespace lodestar::present::detail
