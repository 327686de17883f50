// Scrap and ammunition that lie where they fell until the player comes near.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Only in a level that is played for a score.
void add_drop(const Sim& sim, Drop::Kind kind, double amount, const Vec3& feet);
void work_drops(const Sim& sim, const ModeDef::Drops& rule);

} // namespace kheper
