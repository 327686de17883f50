#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// To be raised by any change of code that changes what the same commands do, or the hash of what they do. Runs from
/// before are then known to be from other rules, rather than taken for forgeries.
inline constexpr int rules_version = 3;

/// Advances `sim.world` by one tick in which the player gave `command`, and adds what happened to `sim.events`.
/// The same world, level, definitions and command give the same bits on every machine.
void step(const Sim& sim, const Command& command);

} // namespace kheper
