// When an attempt's world is saved, and what it goes back to. No checkpoint may be a dead end.
#pragma once

#include "sim/attempt.hpp"

namespace kheper {

/// Takes the splits of the tick just played.
void take_splits(Attempt& attempt, const Sim& sim);

/// After the tick in which `commands` were given: brings heroes back to the checkpoint, or saves one. When every hero
/// returns at once, the world goes back with them. Otherwise it goes on.
void keep_checkpoints(Attempt& attempt, const Sim& sim, std::span<const Command> commands);

} // namespace kheper
