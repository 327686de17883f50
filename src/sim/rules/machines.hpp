// Doors, buttons, lifts and trains: when they set off, and where to. shove.hpp moves them.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void work_machines(const Sim& sim);
void signal_machine(const Sim& sim, int index);
/// One signal, to all that bear the name.
void signal_machines(const Sim& sim, Name name);
/// Shuts a wave room's doors and keeps them so, but for a player who is outside; or opens them again.
void lock_doors(const Sim& sim, int room, bool locked);
void shoot_machine(const Sim& sim, int index);

} // namespace kheper
