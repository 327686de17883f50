// Bodies that waves and summons bring in: announced first, and never inside a solid or another body.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void expect_arrival(const Sim& sim, const PendingSpawn& arrival);

/// Adds the bodies that are due. Call it only when no reference to a body is held.
void work_arrivals(const Sim& sim);

} // namespace kheper
