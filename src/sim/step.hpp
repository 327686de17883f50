#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Advances `sim.world` by one tick in which the player gave `command`, and adds what happened to `sim.events`.
/// The same world, level, definitions and command give the same bits on every machine.
void step(const Sim& sim, const Command& command);

} // namespace kheper
