// Rooms that send wave after wave, and may lock until those are dead.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void start_waves(const Sim& sim, int room);
void work_waves(const Sim& sim);

/// Of the wave under way, with those yet to come. The body that the player has taken is no longer one of them.
int foes_left(const World& world, int room);

/// `body` has given or taken a blow, so its wave is not stuck.
void note_blow(World& world, const Body& body);

} // namespace kheper
