#pragma once

#include <cstdint>

#include <lodestar/heuristics/sokoban/detail/campaign.hpp>

namespace lodestar::sokoban::detail {

/// Feature-space search for any solution, in at most `nodes` expansions. Its guarantee follows from
/// the lower bound that the campaign has proved. Does nothing once the campaign is over.
void search_fast(Campaign& campaign, std::uint64_t nodes);

}  // namespace lodestar::sokoban::detail
