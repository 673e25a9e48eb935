#pragma once

#include <memory>
#include <optional>

#include <lodestar/cli/detail/job.hpp>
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

  /// Whether it writes to the console or a file as it draws, so that jobs must take turns.
  bool is_serial() const { return settings_.animate || settings_.trace || settings_.dot; }

  /// What is kept of one job, from before its search until it is drawn.
  struct Sitting {
    std::shared_ptr<Instance> instance;  ///< Null if there is nothing to draw.
    bool is_sketched = false;
    Trace trace;

    Trace* trace_to_fill() { return trace.most_events > 0 ? &trace : nullptr; }
  };

  /// Call before the search, with the document for its record.
  Sitting prepare(const Job& job, std::shared_ptr<Instance> instance,
                  const Document& document) const;
  /// Call after it.
  void draw(const Job& job, Sitting sitting, const Record& record, Document& document);

 private:
  void save(const Scene& scene, const Run& run);

  const Settings& settings_;
  Console& console_;
  OutputFile trace_file_;
  OutputFile dot_file_;
  bool has_saved_ = false;
};

}  // namespace lodestar::cli::detail
