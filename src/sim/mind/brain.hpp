#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Runs a body's state machine for one tick, and gives the body the command that comes of it.
void think(const Sim& sim, Body& body);

/// Whether its brain is giving warning of an attack.
bool is_winding_up(const Body& body, const Defs& defs);

/// Sends its brain back to what it was doing before its wind-up, if it is in one or is attacking a mark.
void break_off_attack(Body& body, const Defs& defs);

} // namespace kheper
