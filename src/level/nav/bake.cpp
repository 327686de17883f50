#include "level/nav/bake.hpp"

#include "core/hash.hpp"
#include "level/nav/columns.hpp"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace kheper {
namespace {

constexpr int polygon_corners = 6;
constexpr int border_cells = 4;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class TileBaker {
public:
    TileBaker(const Terrain& terrain, const Walker& walker, glm::ivec2 tile)
        : terrain_(terrain), walker_(walker), tile_(tile),
          cells_(static_cast<int>(nav_tile_size / std::max(walker.width / 4, 6.0))), cell_(nav_tile_size / cells_),
          height_(static_cast<int>(std::ceil(walker.height / nav_cell_height))),
          climb_(static_cast<int>(std::max(walker.step, cell_ + nav_cell_height) / nav_cell_height)) {
        const Vec2 corner = Vec2{tile} * nav_tile_size;
        const Box column = Box{{corner, -infinity}, {corner + nav_tile_size, infinity}}.grown(border_cells * cell_);
        Box filled;
        terrain.solids.near(column.grown(walker.width), [&](const Hull& hull) { filled.add(hull.bounds); });
        region_ = {{Vec2{column.min}, filled.min.z}, {Vec2{column.max}, filled.max.z + walker.height}};
    }

    std::string bake() {
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        const Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        const int side = cells_ + 2 * border_cells;
        const glm::vec3 low = to_recast(region_.min);
        const glm::vec3 high = to_recast(region_.max);
        const auto cell = static_cast<float>(cell_);
        if (region_.min.z > region_.max.z ||
            !rcCreateHeightfield(&context_, *solid, side, side, &low.x, &high.x, cell, nav_cell_height)) {
            return {};
        }
        add_columns(terrain_, walker_, {region_, cell_, side}, context_, *solid);
        rcFilterWalkableLowHeightSpans(&context_, height_, *solid);
        const bool built = rcBuildCompactHeightfield(&context_, height_, climb_, *solid, *open) &&
                           rcBuildDistanceField(&context_, *open) &&
                           rcBuildRegions(&context_, *open, border_cells, 2, 400) &&
                           rcBuildContours(&context_, *open, 0.8F, 32, *contours) &&
                           rcBuildPolyMesh(&context_, *contours, polygon_corners, *mesh) && mesh->npolys > 0 &&
                           rcBuildPolyMeshDetail(&context_, *mesh, *open, 8 * cell, 4 * nav_cell_height, *detail);
        return built ? pack(*mesh, *detail) : std::string();
    }

private:
    [[nodiscard]] std::vector<NavLink> links_from(const rcPolyMesh& mesh) const {
        const auto corner = [&](std::ptrdiff_t index) {
            const unsigned short* cells = &mesh.verts[3 * index];
            return from_recast(mesh.bmin) + Vec3{cells[0] * cell_, cells[2] * cell_, cells[1] * nav_cell_height};
        };
        std::vector<NavLink> links;
        for (std::ptrdiff_t polygon = 0; polygon < mesh.npolys; ++polygon) {
            const unsigned short* corners = &mesh.polys[polygon * 2 * polygon_corners];
            const auto count = std::find(corners, corners + polygon_corners, RC_MESH_NULL_IDX) - corners;
            for (std::ptrdiff_t edge = 0; edge < count; ++edge) {
                if (corners[polygon_corners + edge] == RC_MESH_NULL_IDX) {
                    const Vec3 a = corner(corners[edge]);
                    const Vec3 b = corner(corners[(edge + 1) % count]);
                    find_links(terrain_, walker_, a, b, cross(up, direction(flat(b - a))), links);
                }
            }
        }
        return links;
    }

    [[nodiscard]] std::string pack(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail) const {
        const std::vector<NavLink> links = links_from(mesh);
        std::vector<glm::vec3> ends;
        std::vector<unsigned char> both_ways;
        for (const NavLink& link : links) {
            ends.insert(ends.end(), {to_recast(link.from), to_recast(link.to)});
            both_ways.push_back(link.is_leap ? 1 : 0);
        }
        const std::vector<float> radii(links.size(), static_cast<float>(walker_.width));
        const std::vector<unsigned short> passable(links.size() + mesh.npolys, 1);
        const std::vector<unsigned char> areas(links.size(), RC_WALKABLE_AREA);
        dtNavMeshCreateParams params{.verts = mesh.verts,
                                     .vertCount = mesh.nverts,
                                     .polys = mesh.polys,
                                     .polyFlags = passable.data(),
                                     .polyAreas = mesh.areas,
                                     .polyCount = mesh.npolys,
                                     .nvp = polygon_corners,
                                     .detailMeshes = detail.meshes,
                                     .detailVerts = detail.verts,
                                     .detailVertsCount = detail.nverts,
                                     .detailTris = detail.tris,
                                     .detailTriCount = detail.ntris,
                                     .offMeshConVerts = links.empty() ? nullptr : &ends.front().x,
                                     .offMeshConRad = radii.data(),
                                     .offMeshConFlags = passable.data(),
                                     .offMeshConAreas = areas.data(),
                                     .offMeshConDir = both_ways.data(),
                                     .offMeshConCount = static_cast<int>(links.size()),
                                     .tileX = tile_.x,
                                     .tileY = tile_.y,
                                     .walkableHeight = static_cast<float>(walker_.height),
                                     .walkableRadius = static_cast<float>(walker_.width / 2),
                                     .walkableClimb = static_cast<float>((climb_ + 2) * nav_cell_height),
                                     .cs = mesh.cs,
                                     .ch = mesh.ch};
        std::ranges::copy(mesh.bmin, std::begin(params.bmin));
        std::ranges::copy(mesh.bmax, std::begin(params.bmax));
        unsigned char* bytes = nullptr;
        int size = 0;
        dtCreateNavMeshData(&params, &bytes, &size);
        std::string packed(bytes, bytes + size);
        dtFree(bytes);
        return packed;
    }

    const Terrain& terrain_;
    const Walker& walker_;
    glm::ivec2 tile_;
    int cells_;
    double cell_;
    int height_;
    int climb_;
    Box region_;
    rcContext context_{false};
};

} // namespace

TileSource::TileSource(const Terrain& terrain, const Walker& walker, glm::ivec2 tile) : walker_(walker), tile_(tile) {
    constexpr int bake_version = 3; // To be raised whenever baking changes.
    // As far as the border, a body at its rim and that body's longest leap can reach.
    const double margin = 32 + 4 * walker.width + walker.leap_length;
    const Vec2 corner = Vec2{tile} * nav_tile_size;
    const Box column = Box{{corner, -infinity}, {corner + nav_tile_size, infinity}}.grown(margin);
    Hasher key;
    key.add_all(bake_version, walker, tile.x, tile.y);
    for (const auto& [tree, hulls] : {std::pair{&terrain.solids, &solids_}, {&terrain.hazards, &hazards_}}) {
        tree->near(column, [&, found = hulls](const Hull& hull) {
            Hasher shape;
            shape.add_all(hull.bounds.min, hull.bounds.max, hull.contents);
            for (const Slant& slant : hull.slants) {
                shape.add(slant.plane);
            }
            found->emplace_back(shape.digest(), &hull);
        });
        std::ranges::sort(*hulls);
        key.add(hulls->size());
        for (const auto& [shape, hull] : *hulls) {
            key.add(shape);
        }
    }
    key_ = key.digest();
}

std::string TileSource::bake() const {
    const auto tree_of = [](const Hulls& found) {
        std::vector<Hull> hulls(found.size());
        std::ranges::transform(found, hulls.begin(), [](const auto& each) { return *each.second; });
        return HullTree(std::move(hulls));
    };
    const HullTree solids = tree_of(solids_);
    const HullTree hazards = tree_of(hazards_);
    return TileBaker({solids, hazards}, walker_, tile_).bake();
}

} // namespace kheper
