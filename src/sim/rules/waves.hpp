// Rooms that lock until their waves are dead.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void start_waves(const Sim& sim, int room);
void work_waves(const Sim& sim);

} // namespace kheper
