// What a body does when it has no foe.
#pragma once

#include "sim/mind/intent.hpp"

namespace kheper {

/// Walks its round of waypoints or, with none, goes back to its post and faces as it did there.
void patrol(const Sim& sim, Body& body, const Action& action, Intent& intent);

/// Goes to a reachable spot within `action.distance` of its post. After too many spots fail, says so once and stands.
void wander(const Sim& sim, Body& body, const Action& action, Intent& intent);

} // namespace kheper
