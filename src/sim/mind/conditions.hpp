#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Whether all of a transition's conditions hold. `number` tells its rolls of chance from those of the state's others.
bool are_conditions_met(const Sim& sim, const Body& body, const Transition& transition, int number);

/// Marks the transition as taken: it uses up the signals that it waited for, and its one time if it has only one.
void use_up(Mind& mind, const Transition& transition);

} // namespace kheper
