#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Sends one pellet of `gun` from `from` along the unit vector `line`.
void deliver(const Sim& sim, DefId<GunDef> gun, BodyId owner, const Vec3& from, const Vec3& line);

void fly_projectiles(const Sim& sim);

} // namespace kheper
