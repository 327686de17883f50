#pragma once

// The director hands out turns to attack, so that a crowd is busy but fair. An enemy needs one to begin a wind-up.

#include "sim/sim.hpp"

namespace kheper {

/// Whether the body may begin a wind-up now. If not, it joins the queue.
bool claim_turn(const Sim& sim, Body& body);

/// For each body on each tick: keeps its turn while it winds up, and counts it.
void hold_turn(const Sim& sim, Body& body);

/// After every brain has thought: gives a turn to the one that has waited longest, if there is one to spare.
void hand_out_turn(const Sim& sim);

} // namespace kheper
