#pragma once

// Bodies that ride on others. A rider is a whole body, except that its carrier does its moving.

#include "sim/sim.hpp"

namespace kheper {

/// Gives each new body the riders that its definition lists, and gives those theirs.
void add_riders(World& world, const Level& level, const Defs& defs);

/// Puts the body in its seat, once its carrier has moved. False if it rides no longer: its carrier is dead, or a player
/// in it has jumped off.
bool ride_carrier(const Sim& sim, Body& rider);

} // namespace kheper
