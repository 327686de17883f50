// To hack is to change which body gets the player's commands.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// One tick of marking, flying and stepping out. May add a body.
void work_hack(const Sim& sim);

/// Puts the player back in the body that waits for them, if one does.
void return_home(const Sim& sim);

inline bool can_step_out(const World& world, const Defs& defs) {
    const BodyId waiting = world.survival.home;
    return waiting != BodyId::none ? waiting != world.player : world.player_body().def != defs.rules.spirit;
}

} // namespace kheper
