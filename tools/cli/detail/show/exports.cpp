#include <cmath>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/show/exports.hpp>
#include <lodestar/cli/detail/show/playback.hpp>

namespace lodestar::cli::detail {
namespace {

class PosthocWriter {
 public:
  PosthocWriter(const Scene& scene, const Trace& trace) : scene_(scene), trace_(trace) {}

  void add(const char* type, const char* colour, const TraceEvent& event) {
    const auto [g, h, f] = numbers_of(event, trace_, scene_.scale);
    const Figure& node = trace_.nodes[event.node];
    // Posthoc takes a parent of 0 for none, so ids start at 1.
    absl::StrAppend(&events, events.empty() ? "\n" : ",\n", R"({"type":")", type, R"(","id":)",
                    event.node + 1, R"(,"pId":)",
                    event.parent == kNoNode ? "null" : absl::StrCat(event.parent + 1),
                    R"(,"name":)", json_string(node.name), R"(,"g":)", rounded(g));
    if (h && std::isfinite(*h)) absl::StrAppend(&events, R"(,"h":)", rounded(*h));
    if (f) absl::StrAppend(&events, R"(,"f":)", rounded(*f));
    if (node.spot)
      absl::StrAppend(&events, R"(,"x":)", node.spot->x, R"(,"y":)", node.spot->y, R"(,"colour":")",
                      colour, "\"");
    events += '}';
  }

  std::string events;

 private:
  const Scene& scene_;
  const Trace& trace_;
};

/// Graphviz reads escapes and entities in a label.
std::string label_text(absl::string_view text) {
  return absl::StrReplaceAll(printable(text), {{"\\", "\\\\"}, {"\"", "\\\""}, {"&", "&amp;"}});
}

}  // namespace

std::string posthoc_trace(const Scene& scene, const Run& run, std::size_t length) {
  PosthocWriter writer(scene, run.trace);
  const TraceEvent* expanding = nullptr;
  const auto close = [&] {
    if (expanding != nullptr) writer.add("closing", "#8ec3e6", *std::exchange(expanding, nullptr));
  };
  for (const TraceEvent& event : std::span(run.trace.events).first(length)) {
    const bool is_expansion = event.kind == EventKind::expanded;
    if (is_expansion || event.kind == EventKind::goal || event.is_restart) close();
    if (event.parent == kNoNode && (writer.events.empty() || event.is_restart))
      writer.add("source", "#009e73", event);
    if (is_expansion) {
      writer.add("expanding", "#cc79a7", *(expanding = &event));
    } else if (event.kind == EventKind::goal) {
      writer.add("end", "#d55e00", event);
    } else if (event.parent != kNoNode) {
      writer.add("generating", "#f2c14e", event);
    }
  }
  close();
  const char* views =
      R"("views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ $.colour }}"}]},)";
  return absl::StrCat(R"({"version":"1.4.0",)", scene.map.empty() ? "" : views, R"("expanded":)",
                      run.answer.statistics.expanded, R"(,"note":)",
                      json_string(cut_notice(run.trace, length)), R"(,"events":[)", writer.events,
                      "\n]}\n");
}

std::string search_tree(const Scene& scene, const Run& run, std::size_t length) {
  const Trace& trace = run.trace;
  Playback playback(trace, length);
  std::vector<std::size_t> steps(trace.nodes.size());
  for (std::size_t step = 1; playback.step(); ++step) steps[playback.current()->node] = step;
  std::vector<bool> is_on_path(trace.nodes.size());
  const TraceEvent* last = playback.current();
  for (NodeId node = last != nullptr && last->kind == EventKind::goal ? last->node : kNoNode;
       node != kNoNode && playback.latest(node) != nullptr && !is_on_path[node];
       node = playback.latest(node)->parent) {
    is_on_path[node] = true;
  }

  std::string dot =
      absl::StrCat("digraph search {\n  label=\"", label_text(run.label), ": ",
                   grouped(run.answer.statistics.expanded), " expanded. ",
                   cut_notice(trace, length), "\";\n  node [shape=box, fontname=\"Helvetica\"];\n");
  for (NodeId node = 0; node < trace.nodes.size(); ++node) {
    const TraceEvent* event = playback.latest(node);
    if (event == nullptr) continue;
    const auto [g, h, f] = numbers_of(*event, trace, scene.scale);
    const bool is_closed = playback.standing(node) == Playback::Standing::closed;
    const char* bold = is_on_path[node] ? "penwidth=3, color=\"#d55e00\"" : "";
    absl::StrAppend(&dot, "  n", node + 1, " [label=\"", label_text(trace.nodes[node].name),
                    "\\ng=", rounded(g), h ? " h=" + rounded(*h) : "", f ? " f=" + rounded(*f) : "",
                    is_closed ? absl::StrCat("\\nstep ", steps[node]) : "", "\", ",
                    is_closed ? "style=filled, fillcolor=\"#cfe6f5\"" : "style=dashed",
                    is_on_path[node] ? ", " : "", bold, "];\n");
    if (event->parent != kNoNode)
      absl::StrAppend(&dot, "  n", event->parent + 1, " -> n", node + 1, " [", bold, "];\n");
  }
  return dot + "}\n";
}

}  // namespace lodestar::cli::detail
