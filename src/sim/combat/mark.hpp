#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Chooses the body that a hack would take: the one in range and in sight that is nearest the player's aim.
void update_mark(const Sim& sim);

} // namespace kheper
