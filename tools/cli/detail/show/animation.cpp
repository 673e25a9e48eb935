#include <algorithm>
#include <chrono>
#include <thread>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/show/animation.hpp>
#include <lodestar/cli/detail/show/map_picture.hpp>

namespace lodestar::cli::detail {
namespace {

class Animation {
 public:
  Animation(const Scene& scene, const Run& run, Console& console)
      : scene_(scene), run_(run), console_(console), terminal_(console.out_terminal()) {}
  Animation(const Animation&) = delete;
  Animation& operator=(const Animation&) = delete;
  ~Animation() { draw({}, 0); }

  void play_solution() {
    const std::vector<Figure>& states = run_.path.states;
    const std::size_t stride = 1 + states.size() / kMostFrames;
    for (std::size_t i = 0; i < states.size() && is_wanted(); i += stride) {
      Rows frame = states[i].board;
      frame.push_back(absl::StrCat(i, " of ", states.size() - 1));
      draw(frame, states.size() / stride);
    }
  }

  void play_search() {
    const Trace& trace = run_.trace;
    const std::size_t steps =
        std::ranges::count(trace.events, EventKind::expanded, &TraceEvent::kind);
    const std::size_t stride = 1 + steps / kMostFrames;
    Playback playback(trace, trace.events.size());
    for (std::size_t step = 1; is_wanted() && playback.step(); ++step) {
      if (step % stride != 0) continue;
      const TraceEvent& event = *playback.current();
      const Figure& node = trace.nodes[event.node];
      Rows frame = node.spot ? map_frame(playback, *node.spot) : list_frame(playback);
      const auto [g, h, f] = numbers_of(event, trace, scene_.scale);
      frame.push_back(absl::StrCat("step ", step, ": ", printable(node.name), ", g ", rounded(g),
                                   h ? ", h " + rounded(*h) : "", f ? ", f " + rounded(*f) : ""));
      draw(frame, steps / stride);
    }
  }

 private:
  static constexpr std::size_t kMostFrames = 250;

  bool is_wanted() const { return !InterruptGuard::flag() && !console_.must_stop(); }

  Rows map_frame(const Playback& playback, Spot current) const {
    MapPicture picture(scene_.map);
    picture.mark(run_.trace, playback);
    picture.mark(current, MapPicture::Ink::current);
    picture.frame(current, std::max<int>(terminal_.width - 3, 1),
                  std::max<int>(terminal_.height - 3, 1));
    return picture.rows(terminal_.has_colour);
  }

  Rows list_frame(const Playback& playback) const {
    constexpr std::size_t kMostNames = 40;
    Rows frame;
    for (const auto& [label, nodes] : {std::pair("open:  ", playback.open_list()),
                                       std::pair("closed:", playback.closed_list())}) {
      std::string& row = frame.emplace_back(label);
      for (const NodeId node : std::span(nodes).first(std::min(nodes.size(), kMostNames)))
        row += ' ' + printable(run_.trace.nodes[node].name);
    }
    return frame;
  }

  /// Over the last frame, and waits for as long as one of so many `frames` lasts.
  void draw(Rows frame, std::size_t frames) {
    using std::chrono::milliseconds;
    frame.resize(std::min(frame.size(), terminal_.height - 1));
    // With wrapping off, each row is one line of the screen.
    console_.print(absl::StrCat(height_ > 0 ? absl::StrCat("\x1b[", height_, "A") : "",
                                "\r\x1b[J\x1b[?7l", indented(frame, 2), "\x1b[?7h"));
    height_ = frame.size();
    if (!frame.empty())
      std::this_thread::sleep_for(
          std::min<milliseconds>(milliseconds(8000 / (frames + 1)), milliseconds(600)));
  }

  const Scene& scene_;
  const Run& run_;
  Console& console_;
  Terminal terminal_;
  std::size_t height_ = 0;
};

}  // namespace

void animate(const Scene& scene, const Run& run, Console& console) {
  Animation animation(scene, run, console);
  const bool has_boards = !run.path.states.empty() && !run.path.states[0].board.empty();
  has_boards ? animation.play_solution() : animation.play_search();
}

}  // namespace lodestar::cli::detail
