// Urns, orbs and jars. They stop no body; one that runs into them kicks them along.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void hurt(const Sim& sim, Prop& prop, double amount, BodyId by);

/// Sets a prop flying. It will not hurt `by`, who gets the credit for what it does.
void toss(const Sim& sim, Prop& prop, const Vec3& velocity, BodyId by);

void work_props(const Sim& sim);

} // namespace kheper
