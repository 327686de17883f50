// To hack is to change which body gets a player's commands.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// One tick of marking, flying and stepping out, for every player. May add bodies.
void work_hacks(const Sim& sim);

/// Puts the player back in the body that waits for them, if one does.
void return_home(const Sim& sim, Player& player);

inline bool can_step_out(const World& world, const Player& player, const Defs& defs) {
    return player.home != BodyId::none ? player.home != player.body : world.body_of(player).def != defs.rules.spirit;
}

} // namespace kheper
