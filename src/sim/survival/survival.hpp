// Endless and Circuit: one life, waves from the start, and a score.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// In Level::rooms.
inline constexpr int arena_room = 0;

void begin_survival(World& world, const ModeDef& mode, const Defs& defs);
void work_survival(const Sim& sim);

/// The score and the drops for a body of a wave.
void reward_kill(const Sim& sim, const Body& victim);
void reward_fresh_body(const Sim& sim);

/// What a kill would be multiplied by now.
double multiplier_of(const World& world, const ModeDef& mode);

/// By the player's death, that of the body that waits, or the board's.
bool is_beaten(const World& world, const ModeDef& mode);

} // namespace kheper
