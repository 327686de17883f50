#include "level/nav/nav_mesh.hpp"

#include <recastnavigation/DetourNavMeshQuery.h>

namespace kheper {
namespace {

struct Spot {
    dtPolyRef polygon = 0;
    glm::vec3 point{};
};

/// The mesh at or under `place`, which may be in mid-jump or tight against a wall.
Spot spot_under(const dtNavMeshQuery& query, const dtQueryFilter& filter, const Vec3& place) {
    Spot spot;
    for (const double depth : {0, 96, 288}) {
        const glm::vec3 centre = to_recast(place - up * depth);
        const glm::vec3 extent{48, 48 + depth / 2, 48};
        query.findNearestPoly(&centre.x, &extent.x, &filter, &spot.polygon, &spot.point.x);
        if (spot.polygon != 0) {
            break;
        }
    }
    return spot;
}

} // namespace

PathFinder::PathFinder() : query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {}

NavPath PathFinder::find(const NavMesh& mesh, const Vec3& from, const Vec3& to) {
    constexpr int most_nodes = 2048;
    constexpr int most_corners = std::tuple_size_v<decltype(NavPath::corners)>;
    const dtQueryFilter filter;
    query_->init(&mesh.detour(), most_nodes);
    const Spot start = spot_under(*query_, filter, from);
    const Spot end = spot_under(*query_, filter, to);
    NavPath way;
    if (start.polygon == 0 || end.polygon == 0) {
        return way;
    }
    std::array<dtPolyRef, 512> polygons{};
    int polygon_count = 0;
    const dtStatus status = query_->findPath(start.polygon, end.polygon, &start.point.x, &end.point.x, &filter,
                                             polygons.data(), &polygon_count, polygons.size());
    std::array<glm::vec3, most_corners> corners{};
    std::array<unsigned char, most_corners> flags{};
    query_->findStraightPath(&start.point.x, &end.point.x, polygons.data(), polygon_count, &corners.front().x,
                             flags.data(), nullptr, &way.count, most_corners);
    for (int corner = 0; corner < way.count; ++corner) {
        way.corners[corner] = from_recast(&corners[corner].x);
        way.links |= (flags[corner] & DT_STRAIGHTPATH_OFFMESH_CONNECTION) != 0 ? 1U << corner : 0;
    }
    way.reaches = !dtStatusDetail(status, DT_PARTIAL_RESULT);
    way.goes_on = way.count == most_corners && (flags.back() & DT_STRAIGHTPATH_END) == 0;
    return way;
}

} // namespace kheper
