// Hazards, bumpers and cannons. `incoming` is the velocity that the body had before anything stopped it.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void meet_hazard(const Sim& sim, Body& body, int trigger, const Vec3& incoming);
void meet_bumper(const Sim& sim, Body& body, int trigger, const Vec3& incoming);
void meet_cannon(const Sim& sim, Body& body, int trigger);

} // namespace kheper
