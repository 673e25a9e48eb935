// What lessons are made of. An error in here is a limit or a bug, and is thrown as a Failure.

#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <lodestar/cli/detail/analyses/study.hpp>
#include <lodestar/cli/detail/lab/exhibit.hpp>
#include <lodestar/cli/detail/show/figures.hpp>
#include <lodestar/solver/detail/failure.hpp>

namespace lodestar::cli::detail {

template <typename T>
T must(absl::StatusOr<T> value) {
  if (!value.ok()) throw lodestar::detail::Failure{value.status()};
  return *std::move(value);
}

/// A lesson's document, and the runs whose numbers go into it.
class Classroom {
 public:
  Classroom(const Settings& settings, const Limits& limits, Document& document)
      : page(document), settings_(settings), limits_(limits) {}

  /// Makes this the instance that the calls below are about.
  void put_up(absl::string_view puzzle, std::string text);

  /// A* unless `method` says otherwise. Only a run with a label is watched.
  Run run(const Settings& method, std::string label = "");
  /// For an analysis. `method` must outlive its use.
  Subject subject(const Settings& method) { return {exhibit_->instance(), *lab_, method, limits_}; }
  Scene scene() const { return lab_->scene(); }

  /// Side by side, on the terminal and on the page.
  void show(std::span<const Run> runs);

  Document& page;

 private:
  const Settings& settings_;
  Limits limits_;
  std::unique_ptr<Exhibit> exhibit_;
  std::unique_ptr<Lab> lab_;
};

struct Lesson {
  const char* name;
  const char* title;
  const char* file;           ///< What the commands call its puzzle.
  std::string (*instance)();  ///< That file's text.
  void (*teach)(Classroom&, const std::string& instance);
  Rows next;  ///< Commands to try, without "lodestar".
};

std::vector<Lesson> map_lessons();
std::vector<Lesson> graph_lessons();
std::vector<Lesson> tile_lessons();

}  // namespace lodestar::cli::detail
