// Recast, and the links that it does not make. Recast's Y is our Z.
#pragma once

#include "level/collision/hull_tree.hpp"
#include "level/nav/walker.hpp"

namespace kheper {

inline constexpr double nav_tile_size = 1120;

inline glm::vec3 to_recast(const Vec3& v) {
    return {v.x, v.z, v.y};
}

inline Vec3 from_recast(const float* v) {
    return {v[0], v[2], v[1]};
}

struct Terrain {
    const HullTree& solids;
    const HullTree& hazards;
};

/// A way off the mesh's edge: a drop, or a leap, which works both ways.
struct NavLink {
    Vec3 from{};
    Vec3 to{};
    bool is_leap = false;
};

/// The links that start on the edge from `a` to `b`, beyond which, along `outward`, there is no mesh.
void find_links(const Terrain& terrain, const Walker& walker, const Vec3& a, const Vec3& b, const Vec3& outward,
                std::vector<NavLink>& links);

/// All that one tile is baked from, in an order that owes nothing to the rest of the level. So a tile need be baked
/// again only when its key changes.
class TileSource {
public:
    TileSource(const Terrain& terrain, const Walker& walker, glm::ivec2 tile);

    [[nodiscard]] std::uint64_t key() const { return key_; }
    /// In Detour's form; empty if nothing there can be walked on.
    [[nodiscard]] std::string bake() const;

private:
    using Hulls = std::vector<std::pair<std::uint64_t, const Hull*>>;

    Walker walker_;
    glm::ivec2 tile_;
    Hulls solids_;
    Hulls hazards_;
    std::uint64_t key_ = 0;
};

} // namespace kheper
