// All that shared rules tell a mode, or ask of it.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Once the players are in the world.
void begin_mode(World& world, const ModeDef& mode, const Defs& defs);
void work_mode(const Sim& sim);
void tell_mode_of_kill(const Sim& sim, const Body& victim, BodyId killer);
/// The player has hacked a body that no player had before.
void tell_mode_of_fresh_body(const Sim& sim, Player& player);

/// How the goal stands, apart from the heroes' lives and any finish.
struct GoalStatus {
    bool has_failed = false;
    bool is_won = false; ///< Play may go on, but however it ends now, it is a win.
};

GoalStatus goal_status(const Sim& sim);

} // namespace kheper
