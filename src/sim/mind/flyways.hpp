#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Straight to `goal` if the way is clear, else the shortest chain of waypoints. Corners are for the body's centre.
NavPath find_flyway(const Sim& sim, const Body& body, const Vec3& goal);

} // namespace kheper
