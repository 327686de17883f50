#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// One tick of a body's gun: its trigger, reloading and recharging.
void work_gun(const Sim& sim, Body& body);

} // namespace kheper
