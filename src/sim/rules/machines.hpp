// Doors, buttons, lifts and trains: when they set off, and where to. shove.hpp moves them.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void work_machines(const Sim& sim);
void signal_machine(const Sim& sim, int index);
void shoot_machine(const Sim& sim, int index);

} // namespace kheper
