// What the columns of `--steps` mean under each algorithm.

#include <absl/strings/str_cat.h>

#include <lodestar/present/figures/event_numbers.hpp>
#include <lodestar/present/figures/pictures.hpp>

namespace lodestar::present::detail {
namespace {

std::string key_to_lists(const Trace& trace) {
  const std::string queue =
      absl::StrCat("The open list is in the order of the queue, next first, with each node's ",
                   counts_arcs(trace) ? "depth" : "f", " in brackets.");
  switch (loop_of(trace)) {
    case Loop::best_first:
      break;
    case Loop::anytime:
      return queue +
             " After each solution the search starts anew with a lower weight in f. It then cuts "
             "off each node that cannot lead to a cheaper solution.";
    case Loop::deepening:
      return "IDA* cuts a node off when its f, in brackets, is past the bound. Then it starts "
             "anew, "
             "with the least such f as the bound. The nodes that are cut off stand least f first.";
    case Loop::iddfs:
      return "A node whose depth, in brackets, is the bound is tested for the goal and then cut "
             "off. Then the search starts anew, with a bound that is higher by one.";
    case Loop::rbfs:
      return "The open list has the leaves in memory, next first, with f in brackets. A child's f "
             "is "
             "at least its parent's. The f-limit is the least f beside the node's path. When all "
             "the children of a node are past its f-limit, RBFS forgets them, and backs the least "
             "f among them up to the node.";
    case Loop::smastar:
      return "The open list is next first, with f in brackets. A child's f is at least its "
             "parent's. When its memory is full, SMA* forgets the leaf of highest f. It backs the "
             "least f of a node's forgotten children up to that node, which is then open again. "
             "A node whose path cannot fit in memory is cut off.";
    case Loop::beam:
      return "The open list has the rest of this depth, next first, and then the candidates for "
             "the "
             "next depth, with f in brackets. When a depth is done, the beam keeps the candidates "
             "of least f. It drops the others, and any that repeats a state at no less cost.";
    case Loop::focal:
      return "The bound is the weight times the least f on the open list, rounded down, and never "
             "falls. The focal list has the open nodes whose f is within the next step's bound, "
             "next first, with the focal h in brackets. The open list stands least f first, with f "
             "in brackets.";
    case Loop::bidirectional:
      return "Each side has an open list, next first, with f in brackets. The backward side goes "
             "next if its list is the shorter. h estimates the cost to the goal, and h back the "
             "cost from the start. Forward, f = g + (h - h back) / 2; backward, the two change "
             "places. Best is the cost of the cheapest path on which the sides have met.";
  }
  return queue;
}

const char* key_to_order(Order order) {
  if (order == Order::xdp)
    return " With the weight w, f is the lesser of w × (g + h) and g + (2w - 1) × h.";
  return order == Order::xup
             ? " With the weight w, f is the greater of g + h and w × (g / (2w - 1) + h)."
             : "";
}

const char* key_to_ending(const Trace& trace) {
  const bool is_early = trace.goal_test == GoalTest::generate;
  if (loop_of(trace) == Loop::bidirectional) {
    return is_early ? " The search stops at the first meeting."
                    : " A cheaper path would cost at least the sum of the two first f, and the "
                      "search stops when that rules one out.";
  }
  if (!is_early) return "";
  return trace.deepens ? " A goal is accepted when it is reached, even past the bound."
                       : " A goal goes to the front, because it is accepted when generated.";
}

}  // namespace

std::string steps_key(const Trace& trace) {
  return absl::StrCat(
      "The lists are as they stand after the step. ", key_to_lists(trace),
      key_to_order(trace.order), key_to_ending(trace),
      trace.search.is_tree
          ? " Tree search has no closed list, so a state comes again for each path to it."
          : "",
      trace.search.has_depth_limit
          ? " A node at the depth limit is tested for the goal in its turn, and then cut off."
          : "");
}

}  // namespace lodestar::present::detail
