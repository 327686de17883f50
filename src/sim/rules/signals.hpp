// How entities set one another off: `target`, `killtarget`, `delay` and `message`.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void set_off(const Sim& sim, const Wiring& wiring);

/// Delivers the signals that are due, and those that they cause at once.
void deliver_signals(const Sim& sim);

} // namespace kheper
