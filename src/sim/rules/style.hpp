#pragma once

// Style: feats are found among a tick's events, and fill each hero's meter.

#include "sim/sim.hpp"

namespace kheper {

/// One tick. `first_event` is where this tick's events begin.
void judge_style(const Sim& sim, std::size_t first_event);

/// Among the rules' ranks, the one that the meter is at. -1 if it is below them all.
int rank_of(double meter, const StyleRules& rule);

/// The rank that a hero's whole attempt has earned, by style for each kill. -1 if it is below them all.
int final_rank_of(const Player& hero, const StyleRules& rule);

} // namespace kheper
