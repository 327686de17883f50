// Doors, buttons, lifts and trains: when they set off, and where to. shove.hpp moves them.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void work_machines(const Sim& sim);
void signal_machine(const Sim& sim, int index);
/// Shuts the doors of that name and keeps them so, or opens them again.
void lock_doors(const Sim& sim, Name name, bool locked);
void shoot_machine(const Sim& sim, int index);

} // namespace kheper
