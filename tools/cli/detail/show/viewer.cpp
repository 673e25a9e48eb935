#include <algorithm>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/show/animation.hpp>
#include <lodestar/cli/detail/show/exports.hpp>
#include <lodestar/cli/detail/show/figures.hpp>
#include <lodestar/cli/detail/show/pictures.hpp>
#include <lodestar/cli/detail/show/playback.hpp>
#include <lodestar/cli/detail/show/viewer.hpp>

namespace lodestar::cli::detail {
namespace {

// The events that each kind of picture takes, unless --max-events says otherwise.
constexpr std::size_t kEventsToDraw = 1'000'000;
constexpr std::size_t kEventsToTrace = 200'000;
constexpr std::size_t kEventsToList = 1000;
constexpr std::size_t kEventsToSketch = 50'000;

}  // namespace

Viewer::Viewer(const Settings& settings, Console& console)
    : settings_(settings),
      console_(console),
      trace_file_("--trace", settings.trace, settings, console),
      dot_file_("--dot", settings.dot, settings, console) {
  if (needs_room() && settings.format != Format::text) {
    console.complain(
        Exit::bad_input,
        console.sign(
            "--show, --steps and --animate need --format text; --html works with any format"));
    console.stop();
  } else if (settings.animate && !console.out_terminal().is_live) {
    console.say(console.sign("--animate needs a terminal, so this is only its last picture"));
  }
}

Viewer::Sitting Viewer::prepare(const Job& job, std::shared_ptr<Instance> instance,
                                const Document& document) const {
  const bool saves = !has_saved_ && (trace_file_.is_open() || dot_file_.is_open());
  const Sketch sketch = settings_.format == Format::text && !job.in_batch && !settings_.no_show
                            ? instance->sketch()
                            : Sketch::nothing;
  Sitting sitting;
  sitting.is_sketched = sketch != Sketch::nothing && !settings_.steps;
  const bool draws_search = (settings_.show || settings_.animate) && !instance->has_boards();
  sitting.trace = {
      .most_events = std::max(
          {sketch == Sketch::search ? settings_.events(kEventsToSketch) : 0,
           draws_search ? settings_.events(kEventsToDraw) : 0,
           settings_.steps ? settings_.events(kEventsToList) : 0,
           saves ? settings_.events(trace_file_.is_open() ? kEventsToTrace : kEventsToList) : 0,
           document.takes_figures() ? trace_for_page(settings_, 1).most_events : 0})};
  if (sitting.is_sketched || needs_room() || sitting.trace_to_fill() != nullptr)
    sitting.instance = std::move(instance);
  return sitting;
}

void Viewer::draw(const Job& job, Sitting sitting, const Record& record, Document& document) {
  constexpr std::size_t kTallestSketch = 45;
  constexpr std::size_t kLongestSketchedSolution = 5000;
  Instance* instance = sitting.instance.get();
  Run run{method_text(record.answer), record.answer, std::move(sitting.trace)};
  if (instance == nullptr || !record.error.empty() || record.answer.algorithm.empty()) return;
  const OpenedLab lab = instance->lab(settings_, {.cancel = &job.interrupted});
  if (!lab.ok()) return;
  const Scene scene = (*lab)->scene();
  const bool shows = settings_.show || settings_.animate;
  if (shows || document.takes_figures() || run.answer.solution.size() <= kLongestSketchedSolution)
    run.follow_answer(**lab);

  if (settings_.animate && document.terminal().is_live) animate(scene, run, console_);
  if (shows || sitting.is_sketched) {
    const Rows picture = picture_of(scene, run, document.terminal());
    if (shows || picture.size() <= kTallestSketch) document.picture(picture);
  }
  const bool was_unwatched =
      run.trace.most_events > 0 && run.trace.events.empty() && run.answer.statistics.expanded > 0;
  if (was_unwatched)
    document.paragraph(
        "This method is many searches, so no expansions are shown; --algorithm astar is one.");
  if (document.takes_figures()) document.figure(Player{scene, {&run, 1}}.json());
  if (settings_.steps) add_steps(document, scene, run.trace, settings_.events(kEventsToList));
  if ((settings_.trace || settings_.dot) && !std::exchange(has_saved_, true)) {
    save(scene, run);
    if (job.in_batch) {
      console_.say(absl::StrCat(console_.sign("--trace and --dot hold one search, that of "),
                                record.identity.to_string(), "; --select picks another"));
    }
  }
}

void Viewer::save(const Scene& scene, const Run& run) {
  const auto write = [&](OutputFile& file, const std::string& flag, std::size_t usual,
                         auto&& text_of_run) {
    if (!file.is_open()) return;
    const std::size_t length = run.trace.length_within(settings_.events(usual));
    file.append(text_of_run(scene, run, length));
    file.finish();
    const std::string notice = cut_notice(run.trace, length);
    if (!notice.empty())
      console_.say(absl::StrCat(console_.sign(flag), ": ", notice, " --max-events saves more."));
  };
  write(trace_file_, "--trace", kEventsToTrace, posthoc_trace);
  write(dot_file_, "--dot", kEventsToList, search_tree);
}

}  // namespace lodestar::cli::detail
