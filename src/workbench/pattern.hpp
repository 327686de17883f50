// A weapon's pellets on a flat target, and ways to lay them out. Offsets are in degrees, right of and above the aim.
#pragma once

#include "defs/weapon_def.hpp"

namespace kheper {

/// Where each of its pellets meets a wall `distance` ahead, in units right of and above the aim, spread aside.
/// The first are those of `offsets`, in the first place of its grid.
std::vector<Vec2> landings_of(const WeaponDef& weapon, double distance);

/// The offset that would make pellet `index` land at `landing`.
Vec2 offset_for(const WeaponDef& weapon, std::size_t index, const Vec2& landing, double distance);

std::vector<Vec2> ring_of(int count, double radius);
std::vector<Vec2> grid_of(int rows, int columns, double spacing);
/// With the image of each in a mirror, unless it is there already. `flip` is -1 on the axis to be mirrored.
std::vector<Vec2> mirrored(std::vector<Vec2> offsets, const Vec2& flip);

} // namespace kheper
