// What a brain knows of its foe, who is whichever body the player has.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Looks for the foe, if this tick is on the body's beat.
void look_for_foe(const Sim& sim, Body& body);

/// Tells `body` of trouble from `source`: where it is if that is the foe, else where it thinks the foe is.
void alarm(const Sim& sim, Body& body, const Body& source);

/// Alarms every body within `radius` of `source`.
void make_noise(const Sim& sim, const Body& source, double radius);

/// Starts a body's brain afresh, already alarmed by `foe`.
void turn_on(const Sim& sim, Body& body, const Body& foe);

} // namespace kheper
