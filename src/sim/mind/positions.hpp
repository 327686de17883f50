#pragma once

// Where a brain fights from.

#include "sim/mind/intent.hpp"

namespace kheper {

/// Goes to a spot about `action.distance` from the foe that has a line to it, is in its view and is clear of allies.
void surround(const Sim& sim, Body& body, const Action& action, Intent& intent);

/// Goes to where the foe is heading, as far ahead as it takes to get there and at most `action.time`.
void intercept(const Sim& sim, Body& body, const Action& action, Intent& intent);

/// Keeps within `action.distance` of the nearest ally that is not of its own kind.
void follow_ally(const Sim& sim, Body& body, const Action& action, Intent& intent);

/// Makes for a wall within `action.distance`, jumps at it and runs along it.
void run_wall(const Sim& sim, Body& body, const Action& action, Intent& intent);

} // namespace kheper
