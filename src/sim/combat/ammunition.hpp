#pragma once

#include "sim/sim.hpp"

namespace kheper {

inline bool is_empty(const Weapon& weapon, const WeaponDef& def) {
    return def.ammo.magazine > 0 && weapon.magazine == 0;
}

/// One tick of recharging, and of reloading if it is the gun in hand.
void work_ammunition(const Sim& sim, const Body& body, Weapon& weapon);

} // namespace kheper
