// To hack is to change which body gets the player's commands.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// One tick of marking, flying and stepping out. May add a body.
void work_hack(const Sim& sim);

} // namespace kheper
