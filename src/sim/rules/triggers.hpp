#pragma once

#include "sim/sim.hpp"

namespace kheper {

void rest_triggers(const Sim& sim);

/// Sets off the triggers on the line from where a body's feet were to where they are, in the order met.
void touch_triggers(const Sim& sim, Body& body, const Vec3& from, const Vec3& incoming);

void shoot_triggers(const Sim& sim, const Vec3& from, const Vec3& path);
void signal_trigger(const Sim& sim, int index);

} // namespace kheper
