// Scrap and ammunition that lie where they fell until a hero comes near.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void add_drop(const Sim& sim, std::vector<Drop>& drops, Drop::Kind kind, double amount, const Vec3& feet);
void work_drops(const Sim& sim, std::vector<Drop>& drops);

} // namespace kheper
