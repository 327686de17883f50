// Glitches appear, ripen, spread and wear the board down. Only mending removes one.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

inline Box box_of(const Glitch& glitch, const ModeDef::Glitches& rule) {
    return standing_box(glitch.position, rule.width, rule.height);
}

void work_glitches(const Sim& sim, Survival& survival);

/// Mends the first glitch on a line, by `amount`. The line ends there, or at a wall.
void mend_along(const Sim& sim, const Body& mender, Vec3 line, double amount);

} // namespace kheper
