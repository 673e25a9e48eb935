#pragma once

#include <set>

#include <lodestar/cli/detail/context.hpp>
#include <lodestar/engine/analyses/grade.hpp>
#include <lodestar/host/files/output_file.hpp>
#include <lodestar/host/processes/submissions.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::cli::detail {

/// What the students get: the pages of --feedback, and the file of --gradescope. A name that cannot
/// be written is found out before any grading, and stops the console.
class FeedbackFiles {
 public:
  FeedbackFiles(const Context& context, const std::vector<HandedFile>& handed);

  void write(const Gradebook& book, const Grade& grade, Document& document) const;
  /// Gives the page's path, or nothing if there is none.
  std::string save_page(const Gradebook& book, const Grade& grade);
  /// Of several heuristics, the one with the fewest points counts.
  void save_for_gradescope(const Gradebook& book);

 private:
  Console& console_;
  const std::vector<HandedFile>& handed_;
  std::optional<std::string> folder_;
  std::set<std::string> taken_;  // In lower case, since some file systems know no other.
  OutputFile gradescope_;
};

}  // namespace lodestar::cli::detail
