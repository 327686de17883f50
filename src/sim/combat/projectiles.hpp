#pragma once

#include "sim/sim.hpp"

namespace kheper {

void add_projectile(const Sim& sim, WeaponId weapon, const Muzzle& muzzle, const Vec3& velocity);

/// Makes it burst within `ticks`.
void light_fuse(Projectile& shot, Ticks ticks);

/// Notes which projectiles can be shot. To be called before anything fires in a tick.
void find_explosives(const Sim& sim);

void fly_projectiles(const Sim& sim);

} // namespace kheper
