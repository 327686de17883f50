// Projectiles that steer, and that merge.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// The foe of `owner` that is nearest the line from `from` along `line`, if one is ahead and in sight.
BodyId quarry_for(const Sim& sim, BodyId owner, const Vec3& from, const Vec3& line);

void home_in(const Sim& sim, Projectile& shot);

/// Sends a returning projectile back the way that it came. It can hit everything again.
void turn_back(Projectile& shot);

/// One tick of steering for a weapon that returns. True if its user has caught it.
bool fly_home(const Sim& sim, Projectile& shot);

/// Joins those of one merging weapon that touch, into one that is stronger than both.
void merge_projectiles(const Sim& sim);

/// A stronger projectile is a bigger one.
inline double radius_of(const Projectile& shot, const Defs& defs) {
    return defs[shot.weapon].delivery.radius * std::sqrt(shot.power);
}

} // namespace kheper
