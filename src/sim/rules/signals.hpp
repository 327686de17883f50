// How entities set one another off: `target`, `killtarget`, `delay` and `message`.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

void set_off(const Sim& sim, const Wiring& wiring);

/// Delivers the signals that are due, and those that they cause at once.
void deliver_signals(const Sim& sim);

/// To every brain that listens for that name, and every entity that has it.
void send_signal(const Sim& sim, std::string_view name);

} // namespace kheper
