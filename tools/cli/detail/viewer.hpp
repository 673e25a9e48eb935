#pragma once

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/host/files/output_file.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::cli::detail {

/// The pictures that `solve` draws and saves.
class Viewer {
 public:
  explicit Viewer(const Context& context);

  /// Whether the flags ask for pictures that a line of a batch has no room for.
  bool needs_room() const { return shows_ || lists_steps_; }
  /// Whether it writes to the console or a file as it draws, so that jobs must take turns.
  bool is_serial() const { return animates_ || saves_; }

  /// Whether the steps are printed in place of the results, as records or in a markup.
  bool exports_steps() const { return exports_steps_; }

  struct ExportedSteps {
    std::vector<Fields> records;
    Passages passages;
    std::string notice;  ///< On what is missing.
  };

  /// What is kept of one job, from before its search until it is drawn.
  struct Recording {
    std::shared_ptr<Problem> problem;  ///< Null if there is nothing to draw.
    bool is_sketched = false;
    Trace trace;

    Trace* trace_to_fill() { return trace.most_events > 0 ? &trace : nullptr; }
  };

  /// Call before the search, with the document for its record.
  Recording prepare(const Job& job, std::shared_ptr<Problem> problem,
                    const Document& document) const;
  /// Call after it, with its `limits_for_pictures`. A picture that fails is left out, with a word
  /// on why, and the status is that of the first such.
  absl::Status draw(const Job& job, const Method& method, Recording recording, const Record& record,
                    const Limits& limits, Document& document, ExportedSteps& steps);

 private:
  /// What all pictures of a job are drawn from.
  struct Material {
    std::unique_ptr<SearchSpace> space;
    Scene scene;
    Run run;
  };

  absl::Status gather(Problem& problem, const Method& method, const Answer& answer,
                      const Limits& limits, const Document& document, Material& material) const;
  void export_steps(const Material& material, const Document& document, ExportedSteps& steps) const;
  void show(const Material& material, const Limits& limits, Document& document);
  void play(const Scene& scene, const Run& run, const Screen& screen, Clock::time_point deadline);
  void save(const Material& material, const Limits& limits, const Document& document);

  const Arguments& arguments_;
  Console& console_;
  const bool animates_ = arguments_.has(kAnimate);
  const bool shows_ = arguments_.has(kShow) || animates_;
  const bool lists_steps_ = arguments_.has(kSteps);
  const bool is_plain_text_ = format_of(arguments_) == Format::text && !markup_of(arguments_);
  const bool exports_steps_ = lists_steps_ && !is_plain_text_;
  const bool saves_ = arguments_.has(kTrace) || arguments_.has(kDot);
  const bool sketches_ = is_plain_text_ && !arguments_.has(kNoShow);
  OutputFile trace_file_;
  OutputFile dot_file_;
  bool has_saved_ = false;
};

}  // namespace lodestar::cli::detail
