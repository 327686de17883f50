// Patterns and deliveries: where a shot goes.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Sends one shot from a body's eye along its aim. `charge`, from 0 to 1, is the share of its pellets that go.
/// False only if it is already known to have hit nothing.
bool deliver(const Sim& sim, Body& body, WeaponId weapon, double charge);

/// Carries a body toward a foe that is just out of the weapon's reach.
void lunge(const Sim& sim, Body& body, const WeaponDef& weapon);

} // namespace kheper
