#pragma once

// Staggers, wards and parries. Heroes have no poise to lose.

#include "sim/sim.hpp"

namespace kheper {

/// Takes the poise that a foe's hit costs: all of it for a parry or a pound. A body with none left is staggered.
void shake(const Sim& sim, Body& body, double damage, BodyId by, Cause cause);

/// Rewards `body` for turning an attack by `attacker`.
void parry(const Sim& sim, Body& body, BodyId attacker);

/// One tick.
void recover_poise(Body& body, const StaggerRules& rule);

/// Drops whatever its weapons are in the middle of.
void lower_weapons(Body& body);

} // namespace kheper
