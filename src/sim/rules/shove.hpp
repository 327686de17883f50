#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Moves a machine to `offset`, carrying its riders and theirs, and pushing those in its way into others. If that
/// would put a body into a solid, nothing moves at all, and that body is returned.
Body* shove(const Sim& sim, int machine, const Vec3& offset);

} // namespace kheper
