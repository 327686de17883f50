// When an attempt's world is saved, and what it goes back to. No checkpoint may be a dead end.
#pragma once

#include "sim/attempt.hpp"

namespace kheper {

/// Takes the splits of the tick just played.
void take_splits(Attempt& attempt, const Sim& sim);

/// After the tick in which `command` was given: goes back to a checkpoint, or saves one, or does neither.
void keep_checkpoints(Attempt& attempt, const Sim& sim, const Command& command);

} // namespace kheper
