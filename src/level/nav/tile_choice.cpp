#include "level/nav/tile_choice.hpp"

#include <map>

namespace kheper {
namespace {

Box column_over(int x, int y) {
    const Vec2 corner = Vec2{x, y} * nav_tile_size;
    return {{corner, -infinity}, {corner + nav_tile_size, infinity}};
}

} // namespace

TileChoice choose_tiles(const HullTree& solids, std::span<const Vec3> places) {
    const Box level = solids.bounds();
    std::map<std::pair<int, int>, double> gaps; // From each tile to its nearest place.
    for (const Vec3& place : level.empty() ? std::span<const Vec3>() : places) {
        const glm::ivec2 first{glm::floor(Vec2{level.nearest_to(place - nav_reach)} / nav_tile_size)};
        const glm::ivec2 last{glm::floor(Vec2{level.nearest_to(place + nav_reach)} / nav_tile_size)};
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                double& gap = gaps.try_emplace({x, y}, infinity).first->second;
                gap = std::min(gap, distance(column_over(x, y).nearest_to(place), place));
            }
        }
    }
    std::vector<std::pair<double, std::pair<int, int>>> ranked;
    for (const auto& [tile, gap] : gaps) {
        bool has_solid = false;
        solids.near(column_over(tile.first, tile.second).grown(64), [&](const Hull& /*hull*/) { has_solid = true; });
        if (has_solid) {
            ranked.emplace_back(gap, tile);
        }
    }
    TileChoice choice{.is_whole = ranked.size() <= most_nav_tiles};
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most_nav_tiles));
    std::ranges::sort(ranked, {}, [](const auto& entry) { return entry.second; });
    for (const auto& [gap, tile] : ranked) {
        choice.tiles.emplace_back(tile.first, tile.second);
    }
    return choice;
}

} // namespace kheper
