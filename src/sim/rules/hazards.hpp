// Harm from the level, which each hazard does at its own interval.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Does nothing within `interval` of that same hazard's last harm to that body.
void hurt_by_hazard(const Sim& sim, Body& body, Hazard hazard, double amount, Ticks interval);

void count_down_hazard_cooldowns(World& world);

/// Whether a hazard has hurt it so lately that it may still be in it.
bool has_hazard_cooldown(const World& world, const Body& body);

} // namespace kheper
