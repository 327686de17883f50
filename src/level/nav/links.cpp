#include "level/nav/bake.hpp"

#include <optional>

namespace kheper {
namespace {

constexpr double deepest_drop = 400;
constexpr double link_spacing = 128;

/// Where a body ends up that rises by `rise`, goes `across`, and falls. Nothing if it is stopped, hurt or lost.
std::optional<Vec3> landing_from(const Terrain& terrain, const Walker& walker, const Vec3& feet, double rise,
                                 const Vec3& across) {
    const Box body = standing_box(feet, walker.width, walker.height);
    const double fall = rise + deepest_drop;
    Contact way;
    if (terrain.solids.sweep(body.moved(up * walker.step), up * (rise - walker.step), contents::stops_bodies, way) ||
        terrain.solids.sweep(body.moved(up * rise), across, contents::stops_bodies, way) ||
        !terrain.solids.sweep(body.moved(up * rise + across), -up * fall, contents::stops_bodies, way)) {
        return std::nullopt;
    }
    const Vec3 landing = feet + across + up * (rise - fall * way.fraction);
    const bool burns = terrain.hazards.overlaps(
        Box{landing, landing + up * (walker.height + fall * way.fraction)}.grown(1), contents::anything);
    return way.normal.z >= walker.least_floor_z && !burns ? std::optional(landing) : std::nullopt;
}

void link_from(const Terrain& terrain, const Walker& walker, const Vec3& edge, const Vec3& outward,
               std::vector<NavLink>& links) {
    const double clear_of_ledge = 1.5 * walker.width;
    const std::optional<Vec3> below = landing_from(terrain, walker, edge, walker.step, outward * clear_of_ledge);
    if (below && edge.z - below->z <= walker.step) {
        return;
    }
    if (below) {
        links.push_back({edge, *below, edge.z - below->z <= walker.leap_height});
    }
    for (int strides = 2; strides * clear_of_ledge <= walker.leap_length; ++strides) {
        const Vec3 across = outward * (strides * clear_of_ledge);
        const std::optional<Vec3> beyond = landing_from(terrain, walker, edge, walker.step, across);
        // The first place across where the body's middle, not just its toe, is on a floor about as high.
        Contact underfoot;
        if (beyond && edge.z - beyond->z < walker.leap_height / 2 &&
            terrain.solids.cast(*beyond + up - outward * walker.width / 2.0, -up * walker.step, contents::stops_bodies,
                                underfoot)) {
            links.push_back({edge, *beyond, true});
            return;
        }
    }
}

} // namespace

void find_links(const Terrain& terrain, const Walker& walker, const Vec3& a, const Vec3& b, const Vec3& outward,
                std::vector<NavLink>& links) {
    const int count = distance(a, b) < walker.width / 2 ? 0 : 1 + static_cast<int>(distance(a, b) / link_spacing);
    for (int index = 0; index < count; ++index) {
        link_from(terrain, walker, glm::mix(a, b, (index + 0.5) / count), outward, links);
    }
}

} // namespace kheper
