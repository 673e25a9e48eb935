#pragma once

#include <memory>
#include <optional>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/output_file.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/show/report.hpp>
#include <lodestar/cli/detail/show/run.hpp>

namespace lodestar::cli::detail {

/// The pictures that `solve` draws and saves.
class Viewer {
 public:
  Viewer(const Settings& settings, Console& console);

  /// Whether the flags ask for pictures that a line of a batch has no room for.
  bool needs_room() const { return settings_.show || settings_.steps || settings_.animate; }

  /// Call before the search, with the document for its record. Returns the trace to fill, or null.
  /// If there is anything to draw, it keeps the instance.
  Trace* prepare(const Job& job, std::shared_ptr<Instance> instance, const Document& document);
  /// Call after it.
  void draw(const Job& job, const Record& record, Document& document);

 private:
  void save(const Scene& scene, const Run& run);

  const Settings& settings_;
  Console& console_;
  OutputFile trace_file_;
  OutputFile dot_file_;
  bool has_saved_ = false;

  std::shared_ptr<Instance> instance_;
  bool is_sketched_ = false;
  Trace trace_;
};

}  // namespace lodestar::cli::detail
