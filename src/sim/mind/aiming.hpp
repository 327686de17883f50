#pragma once

// Where a brain expects its foe to be, and how it aims a weapon to land there.

#include "sim/sim.hpp"

namespace kheper {

/// Where the middle of the foe will be that long from now, if it keeps its speed and its curve. It stops at a wall.
Vec3 foresee_foe(const Sim& sim, const Body& body, double seconds);

/// Where the foe will be when an attack arrives that is made after the action's `time`.
Vec3 lead_foe(const Sim& sim, const Body& body, const Action& action);

/// Fixes the brain's attack on where its foe is or will be, as the action says.
void mark_foe(const Sim& sim, Body& body, const Action& action);

/// The aim that lands a shot from that weapon on `place`, allowing for its fall.
Aim aim_to_hit(const Sim& sim, const Body& body, WeaponSlot slot, const Vec3& place);

/// The aim at which that weapon's projectile, leaving at that speed, falls through the end of `line`.
Aim aim_of_throw(const WeaponDef& weapon, double speed, const Vec3& line);

} // namespace kheper
