#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// To be raised by any change of code that changes what the same commands do, or the hash of what they do. Runs from
/// before are then known to be from other rules, rather than taken for forgeries.
inline constexpr int rules_version = 5;

/// Advances `sim.world` by one tick in which each hero gave one of `commands`, and adds what happened to `sim.events`.
/// The same world, level, definitions and commands give the same bits on every machine.
void step(const Sim& sim, std::span<const Command> commands);

} // namespace kheper
