#pragma once

#include "sim/sim.hpp"

namespace kheper {

struct Moved {
    Vec3 velocity{};      ///< That it set out with, before anything stopped it.
    bool slammed = false; ///< A pound landed.
};

/// Moves a body through one tick, as its command asks.
Moved move_body(const Sim& sim, Body& body);

/// Takes control away, and carries the body exactly that far along the level `way`, unless something is in it.
void knock_back(const Sim& sim, Body& body, const Vec3& way, double distance);

/// Carries the body in a straight line for `distance`, or until it hits something, and leaves it with that velocity.
void fire_off(const Sim& sim, Body& body, const Vec3& velocity, double distance);

/// Replaces a body's velocity from outside, ending its move. Anything upward takes it off the ground.
void launch(const Sim& sim, Body& body, const Vec3& velocity);

/// Adds speed along a body's travel. A slide or dash goes on, and keeps it.
void boost(const Sim& sim, Body& body, double speed);

} // namespace kheper
