#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Moves a body through one tick, as its command asks. True if it landed a pound.
bool move_body(const Sim& sim, Body& body);

/// Replaces a body's velocity from outside, ending its move. Anything upward takes it off the ground.
void launch(const Sim& sim, Body& body, const Vec3& velocity);

/// Adds speed along a body's travel. A slide or dash goes on, and keeps it.
void boost(const Sim& sim, Body& body, double speed);

} // namespace kheper
