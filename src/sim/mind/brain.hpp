#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Runs a body's state machine for one tick, and gives the body the command that comes of it.
void think(const Sim& sim, Body& body);

} // namespace kheper
