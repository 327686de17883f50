// Patterns and deliveries: where a shot goes.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Sends one shot from a body's eye along its aim. `charge`, from 0 to 1, is the share of its pellets that go.
/// False only if it is already known to have hit nothing.
bool deliver(const Sim& sim, Body& body, WeaponId weapon, double charge);

/// Asks for a shot from somewhere else. It goes later in the tick, so that effects never recurse.
void order_volley(const Sim& sim, WeaponId weapon, const Muzzle& muzzle);
void fire_volleys(const Sim& sim);

/// The speed of that weapon's projectiles, in the hands of that side.
inline double shot_speed(const WeaponDef& weapon, Team team) {
    return weapon.delivery.speed * (team == Team::enemies ? weapon.enemy_use.speed : 1);
}

/// Carries a body toward a foe that is just out of the weapon's reach.
void lunge(const Sim& sim, Body& body, const WeaponDef& weapon);

} // namespace kheper
