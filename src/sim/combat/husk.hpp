#pragma once

// The body that a player leaves is a weapon: it is thrown, and if it is nearly dead it bursts.

#include "sim/sim.hpp"

namespace kheper {

/// `velocity` is the player's, and `thrower` the body that the player has gone to.
void throw_husk(const Sim& sim, Body& husk, const Vec3& velocity, BodyId thrower);

/// Before bodies move: those in flight hurt what they are about to hit.
void collide_husks(const Sim& sim);

/// After all other harm of the tick, since a primed husk bursts as it dies.
void burst_husks(const Sim& sim);

} // namespace kheper
