#include <lodestar/solver/move_pruning.hpp>

namespace lodestar {

// As in Aho and Corasick's matcher, a node is the longest ending of the path that could still grow
// into a duplicate. Any other string stands for the same node as its suffix.
MoveAutomaton::MoveAutomaton(detail::MoveStrings tried) {
  constexpr std::uint32_t kNone = detail::MoveStrings::kNone;
  std::vector<detail::MoveStrings::String>& strings = tried.strings;
  for (std::size_t i = strings.size(); i-- > 0;) {
    if (strings[i].leads_to_a_duplicate && strings[i].prefix != kNone)
      strings[strings[i].prefix].leads_to_a_duplicate = true;
  }
  std::vector<std::uint32_t> kept;
  std::vector<Node> node_of;
  for (std::uint32_t i = 0; i < strings.size(); ++i) {
    if (!strings[i].leads_to_a_duplicate && strings[i].suffix != kNone) {
      node_of.push_back(node_of[strings[i].suffix]);
      continue;
    }
    Node node{.row = static_cast<std::uint32_t>(kept.size() * tried.moves)};
    for (int move = 0; move < tried.moves; ++move)
      node.moves |= std::uint32_t{tried.longer(i, move) != kNone} << move;
    kept.push_back(i);
    node_of.push_back(node);
    if (strings[i].suffix == kNone) starts_.push_back(node);
  }
  for (const std::uint32_t string : kept) {
    for (int move = 0; move < tried.moves; ++move) {
      const std::uint32_t longer = tried.longer(string, move);
      table_.push_back(longer == kNone ? Node() : node_of[longer]);
    }
  }
}

}  // namespace lodestar
