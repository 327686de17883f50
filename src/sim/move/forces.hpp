// A push is a part of a body's velocity that steering cannot touch, and that dies away along its force's curves.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// What `impulse` does to something of `mass`, within the force's limits.
Vec3 velocity_from(const ForceDef& force, const Vec3& impulse, double mass);

/// Ends the body's move and its fall, and adds to the pushes that it already feels.
void push(const Sim& sim, Body& body, DefId<ForceDef> force, const Vec3& impulse);

/// How much of `motion.velocity` is pushes.
Vec3 pushed_velocity(const Motion& motion);

/// Ages the pushes by a tick, and takes what they have lost out of the velocity.
void fade_pushes(Motion& motion, const Defs& defs);

/// Takes out of the pushes what a surface has taken out of the velocity, or it would come back as a recoil.
void block_pushes(Motion& motion, const Vec3& normal);

} // namespace kheper
