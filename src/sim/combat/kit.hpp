// Triggers: when each of a body's weapons fires.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

Weapon fresh_weapon(WeaponId id, const Defs& defs);
Kit fresh_kit(const BodyDef& body, const Defs& defs);

/// One tick of every weapon that a body carries.
void work_kit(const Sim& sim, Body& body);

} // namespace kheper
