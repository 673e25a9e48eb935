#include <thread>

#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/cli/detail/viewer.hpp>
#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/host/interrupt.hpp>
#include <lodestar/present/figure_files/run_figures.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/present/figures/playback.hpp>
#include <lodestar/present/figures/steps.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::cli::detail {
namespace {

// The events that --trace and a sketch take, unless --max-events says otherwise.
constexpr std::size_t kEventsToTrace = 200'000;
constexpr std::size_t kEventsToSketch = 50'000;

}  // namespace

Viewer::Viewer(const Context& context)
    : arguments_(context.arguments),
      console_(context.console),
      trace_file_(text_file(context, kTrace, "name it NAME.trace.json")),
      dot_file_(text_file(context, kDot, "name it NAME.dot, and let Graphviz's `dot` draw that")) {
  if ((shows_ && !is_plain_text_) || (markup_of(arguments_) && !lists_steps_)) {
    console_.complain(
        Exit::bad_input,
        console_.sign(shows_
                          ? "--show and --animate need --format text; --html works with any format"
                          : "Markdown and LaTeX are for a table; add --steps, or use compare"));
    console_.stop();
  } else if (animates_ && !console_.out_terminal().is_live) {
    console_.say(console_.sign("--animate needs a terminal, so this is only its last picture"));
  }
}

Viewer::Recording Viewer::prepare(const Job& job, std::shared_ptr<Problem> problem,
                                  const Document& document) const {
  const bool saves = !has_saved_ && (trace_file_.is_open() || dot_file_.is_open());
  const Sketch sketch = sketches_ && !job.in_batch ? problem->sketch() : Sketch::nothing;
  Recording recording;
  recording.is_sketched = sketch != Sketch::nothing && !lists_steps_;
  recording.trace = trace_for_solve(document, *problem, shows_, lists_steps_);
  recording.trace.most_events = std::max(
      {recording.trace.most_events, sketch == Sketch::search ? document.events(kEventsToSketch) : 0,
       saves ? document.events(trace_file_.is_open() ? kEventsToTrace : kEventsToList) : 0});
  if (recording.is_sketched || needs_room() || recording.trace_to_fill() != nullptr ||
      document.figure_file().request())
    recording.problem = std::move(problem);
  return recording;
}

absl::Status Viewer::draw(const Job& job, const Method& method, Recording recording,
                          const Record& record, const Limits& limits, Document& document,
                          ExportedSteps& steps) {
  if (recording.problem == nullptr || !record.error.ok() || record.answer.algorithm.empty())
    return absl::OkStatus();
  const bool saves = saves_ && !std::exchange(has_saved_, true);
  Material material{.run = {method_text(record.answer), {}, std::move(recording.trace)}};
  const Run& run = material.run;
  absl::Status status = document.try_to_draw("The picture", limits, [&] {
    return gather(*recording.problem, method, record.answer, limits, document, material);
  });
  if (!status.ok()) {
    document.figure_file().fail(status);
    if (saves) console_.say(console_.sign(absl::StrCat("no search is saved: ", status.message())));
    return status;
  }
  const auto add = [&](const char* what, absl::FunctionRef<void()> draw_it) {
    status.Update(document.try_to_draw(what, limits, [&] {
      draw_it();
      return absl::OkStatus();
    }));
  };
  if (shows_ || recording.is_sketched)
    add("The picture", [&] { show(material, limits, document); });
  const bool was_unwatched =
      run.trace.most_events > 0 && run.trace.events.empty() && run.answer.statistics.expanded > 0;
  if (was_unwatched) {
    steps.notice =
        "This method is many searches, so no expansions are shown; --algorithm astar is one.";
    document.paragraph(steps.notice);
  }
  if (document.takes_figures()) {
    add("The page's figure",
        [&] { document.figure(Player{material.scene, {&material.run, 1}}.json()); });
  }
  if (lists_steps_) {
    add("The table of steps", [&] {
      add_steps(document, material.scene, material.run.trace, document.events(kEventsToList));
      if (exports_steps_) export_steps(material, document, steps);
    });
  }
  offer_solve_figures(*material.space, material.scene, method, material.run, limits,
                      document.figure_file());
  if (saves) save(material, limits, document);
  if (saves && job.in_batch) {
    console_.say(absl::StrCat(console_.sign("--trace and --dot hold one search, that of "),
                              record.identity.to_string(), "; --select picks another"));
  }
  return status;
}

absl::Status Viewer::gather(Problem& problem, const Method& method, const Answer& answer,
                            const Limits& limits, const Document& document,
                            Material& material) const {
  constexpr std::size_t kLongestSketchedSolution = 5000;
  OpenedSpace space = problem.space(method, limits);
  if (!space.ok()) return space.status();
  material.space = *std::move(space);
  material.scene = material.space->scene();
  lodestar::detail::announce(answer.solution.size() * sizeof(std::string));
  material.run.answer = answer;
  if (shows_) {
    material.space->add_path(material.run, limits, limits.memory_bytes);
  } else if (document.takes_figures() || document.figure_file().request() ||
             answer.solution.size() <= kLongestSketchedSolution) {
    material.space->add_path(material.run, limits);
  }
  return absl::OkStatus();
}

void Viewer::export_steps(const Material& material, const Document& document,
                          ExportedSteps& steps) const {
  const Trace& trace = material.run.trace;
  const std::size_t length = length_within(trace, document.events(kEventsToList));
  if (length == 0) return;
  if (const std::string notice = cut_notice(trace, length); !notice.empty())
    steps.notice = notice + " --max-events shows more.";
  if (!markup_of(arguments_)) {
    steps.records = step_records(material.scene, trace, length, format_of(arguments_));
    return;
  }
  steps.passages = {steps_table(material.scene, trace, length),
                    {Passage::Kind::paragraph, steps_key(trace)}};
  if (!steps.notice.empty()) steps.passages.push_back({Passage::Kind::paragraph, steps.notice});
}

void Viewer::show(const Material& material, const Limits& limits, Document& document) {
  constexpr std::size_t kTallestSketch = 45;
  const Rows picture = picture_of(material.scene, material.run, document.screen());
  if (shows_ || picture.size() <= kTallestSketch) document.picture(picture);
  if (animates_ && console_.out_terminal().is_live)
    play(material.scene, material.run, document.screen(), limits.deadline);
}

/// In place, within about ten seconds and half of the time that is left. Ctrl-C ends it.
void Viewer::play(const Scene& scene, const Run& run, const Screen& screen,
                  Clock::time_point deadline) {
  using std::chrono::milliseconds;
  const std::size_t height = console_.out_terminal().height;
  std::size_t drawn = 0;
  const auto draw_over_the_last = [&](const Rows& frame) {
    // With wrapping off, each row is one line of the screen.
    console_.print(absl::StrCat(drawn > 0 ? absl::StrCat("\x1b[", drawn, "A") : "",
                                "\r\x1b[J\x1b[?7l", indented(frame, 2), "\x1b[?7h"));
    drawn = frame.size();
  };
  const Clock::duration allowed = (deadline - Clock::now()) / 2;
  const Clock::time_point end = Clock::now() + allowed;
  const Clock::duration pauses = std::min<Clock::duration>(allowed / 5 * 4, milliseconds(8000));
  // The frames' own loops must not take the finished picture with them.
  const lodestar::detail::Watch unwatched({});
  animate(scene, run, screen, height, [&](Rows frame, std::size_t frames) {
    if (InterruptGuard::flag() || console_.must_stop() || Clock::now() >= end) return false;
    frame.resize(std::min(frame.size(), height - 1));
    draw_over_the_last(frame);
    std::this_thread::sleep_for(
        std::min<Clock::duration>(pauses / (frames + 1), milliseconds(600)));
    return true;
  });
  draw_over_the_last({});
}

void Viewer::save(const Material& material, const Limits& limits, const Document& document) {
  const Run& run = material.run;
  const auto write = [&](OutputFile& file, const std::string& flag, std::size_t usual,
                         absl::FunctionRef<std::string(std::size_t length)> text_of_run) {
    if (!file.is_open()) return;
    const std::size_t length = length_within(run.trace, document.events(usual));
    const absl::StatusOr<std::string> text = lodestar::detail::watched(
        limits, [&] { return absl::StatusOr<std::string>(text_of_run(length)); });
    if (!text.ok()) {
      return console_.say(absl::StrCat(console_.sign(flag), " is not saved: ",
                                       text.status().message(), "; --max-events makes it smaller"));
    }
    file.append(*text);
    file.finish();
    const std::string notice = cut_notice(run.trace, length);
    if (!notice.empty())
      console_.say(absl::StrCat(console_.sign(flag), ": ", notice, " --max-events saves more."));
  };
  write(trace_file_, "--trace", kEventsToTrace, [&](std::size_t length) {
    return posthoc_trace(material.scene, run, length, material.space->positions(run.trace));
  });
  write(dot_file_, "--dot", kEventsToList,
        [&](std::size_t length) { return search_tree(material.scene, run, length); });
}

}  // namespace lodestar::cli::detail
