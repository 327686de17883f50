// Which squares of a level get a navigation mesh.
#pragma once

#include "level/nav/bake.hpp"

namespace kheper {

/// With 32-bit references, Detour has room for this many tiles of as many polygons each.
inline constexpr std::size_t most_nav_tiles = 2048;
/// How far from a place its mesh goes.
inline constexpr double nav_reach = 2800;

struct TileChoice {
    std::vector<glm::ivec2> tiles;
    bool is_whole = true; ///< Otherwise there were too many, and those farthest from any place are left out.
};

/// Those within reach of any of `places` that hold some of the `solids`.
TileChoice choose_tiles(const HullTree& solids, std::span<const Vec3> places);

} // namespace kheper
