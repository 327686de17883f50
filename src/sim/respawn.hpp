// Putting heroes back at a checkpoint. `saved` is the world as it was there.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Only the checkpoint's toucher is known to have been somewhere safe, so the other heroes are gathered there.
void restore_world(const Sim& sim, const World& saved);

/// The world goes on. The hero, an index in World::players, gets a new body like the one that was saved.
void restore_hero(const Sim& sim, int hero, const World& saved);

/// Readies a body that has been restored. Buttons that are `held` do not count as new presses.
void revive(const Sim& sim, Body& body, Buttons held);

} // namespace kheper
