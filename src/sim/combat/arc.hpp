#pragma once

#include "sim/sim.hpp"

namespace kheper {

struct Cone {
    Vec3 apex{};
    Vec3 axis{};
    double reach = 0;
    double half_angle = 0; ///< Degrees.

    [[nodiscard]] Box bounds() const { return Box{apex, apex}.grown(reach); }
    /// Whether some of `box` is in the cone, with no wall before it.
    [[nodiscard]] bool reaches(const Sim& sim, const Box& box) const;
};

BodyId nearest_foe_in(const Sim& sim, const Cone& cone, Team team);

/// The `arc` delivery: strikes every body and prop in reach, and bats projectiles. False if it met nothing.
bool swing(const Sim& sim, const Muzzle& muzzle, WeaponId weapon);

} // namespace kheper
