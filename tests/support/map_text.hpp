// Small levels, written as the text of a .map so that they go through the real loader.
#pragma once

#include "level/level.hpp"

namespace kheper {

std::string brush(std::span<const Plane> planes, std::string_view texture = "sandstone");
std::string block(const Vec3& min, const Vec3& max, std::string_view texture = "sandstone");
/// A block with all that is in front of `cut` taken away.
std::string cut_block(const Vec3& min, const Vec3& max, const Plane& cut);
/// Rises along +X from `min.z` to `max.z`.
std::string ramp(const Vec3& min, const Vec3& max);
/// A wall 64 thick and 2,000 high, with its face through `point`.
std::string wall_facing(const Vec3& point, const Vec3& normal);
/// 40,000 across, with its top at z = 0.
std::string wide_floor(std::string_view texture = "sandstone");

/// `keys` is as in "speed=100; angle=90".
std::string entity(std::string_view classname, std::string_view keys = "", std::string_view brushes = "");
std::string standing(std::string_view classname, const Vec3& feet, std::string_view keys = "");
/// Facing +X, with no brain.
std::string dummy(std::string_view body, const Vec3& feet, std::string_view keys = "");

/// A floor, and a finish that far ahead of the start.
std::string sprint_map(double length = 400, std::string_view entities = "");

/// The player starts at `start`, facing +X.
std::string map_of(std::string_view brushes, std::string_view entities = "", const Vec3& start = {});
/// Side-on, along X from the origin.
std::string frieze_of(std::string_view brushes, std::string_view entities = "");

} // namespace kheper
