#include "present/bake/atlas.hpp"

#include "present/look/facade.hpp"

#include <bit>

namespace kheper {
namespace {

constexpr double finest_spacing = 10;
constexpr double most_lumels = 1'000'000;
constexpr double longest_chart = 250;

bool is_buried(const Surface& surface, const Level& level) {
    const auto just_outside = [](const SurfacePoint& point) { return point.position + point.normal / 8.0; };
    const Vec3 first = just_outside(surface.points.front());
    const Vec3 inward = (just_outside(surface.points[surface.points.size() / 2]) - first) / 2.0;
    bool buried = false;
    level.solids.near({first + inward, first + inward}, [&](const Hull& hull) {
        // Corners are drawn in a hair, since they often lie on the hull's own edge.
        const auto is_held = [&](const SurfacePoint& point) {
            return holds(hull, move_toward(just_outside(point), first + inward, 0.1));
        };
        buried = buried || (hull.contents == contents::solid && std::ranges::all_of(surface.points, is_held));
    });
    return buried;
}

Face face_of(const Surface& surface, int mover, const Vec3& offset, const Facades& facades) {
    Face face{.surface = &surface, .mover = mover, .offset = offset, .is_clear = facades[surface.material].is_clear};
    const Vec3& first = surface.points.front().position;
    for (std::size_t index = 0; index < surface.points.size(); ++index) {
        const Vec3& corner = surface.points[index].position;
        face.bounds.add(corner);
        face.normal += cross(corner - first, surface.points[(index + 1) % surface.points.size()].position - first);
    }
    face.normal = length(face.normal) > 1e-6 ? direction(face.normal) : up;
    face.across = direction(cross(std::abs(face.normal.z) > 0.9 ? Vec3{0, 1, 0} : up, face.normal));
    face.down = cross(face.normal, face.across);
    return face;
}

/// Where play is, as far as the entities tell.
Box frequented_part(const Level& level) {
    Box part{level.start.feet, level.start.feet};
    for (const Trigger& trigger : level.triggers) {
        part.add(trigger.kind == Trigger::Kind::hurt ? Box{} : trigger.volume.bounds());
    }
    for (const BodySpawn& spawn : level.spawns) {
        part.add(spawn.place.feet);
    }
    for (const Light& light : level.lights) {
        part.add(light.position);
    }
    return part.grown(256);
}

/// Returns how many lumels it takes. A great face far from play is scenery, and needs few.
double chart(Face& face, double spacing, const Box& frequented) {
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (const SurfacePoint& point : face.surface->points) {
        low = glm::min(low, face.flattened(point.position));
        high = glm::max(high, face.flattened(point.position));
    }
    const double longest = std::max(high.x - low.x, high.y - low.y);
    face.spacing = spacing * (longest > 1024 && !face.bounds.touches(frequented) ? 4 : 1);
    while (longest / face.spacing > longest_chart) {
        face.spacing *= 2;
    }
    face.first = glm::floor(low / face.spacing);
    face.size = face.surface->sky ? glm::ivec2{} : glm::ivec2{glm::ceil(high / face.spacing)} - face.first + 1;
    return face.size.x * face.size.y;
}

} // namespace

Atlas::Atlas(const Level& level, const Defs& defs) {
    const Facades facades(defs);
    for (const Surface& surface : level.surfaces) {
        if (!is_buried(surface, level)) {
            faces.push_back(face_of(surface, 0, {}, facades));
        }
    }
    for (int mover = 0; const Machine& machine : level.machines) {
        ++mover;
        for (const Surface& surface : machine.surfaces) {
            faces.push_back(face_of(surface, mover, machine.stops.front().offset, facades));
        }
    }
    // However coarse they are, each face takes about four.
    const double budget = std::max(most_lumels, 6.0 * static_cast<double>(faces.size()));
    const Box frequented = frequented_part(level);
    double lumels = infinity;
    for (double spacing = finest_spacing; lumels > budget;) {
        lumels = 0;
        for (Face& face : faces) {
            lumels += chart(face, spacing, frequented);
        }
        spacing *= std::max(std::sqrt(lumels / budget), 1.15);
    }

    // Shelves, from the tallest chart down.
    std::vector<Face*> by_height(faces.size());
    std::ranges::transform(faces, by_height.begin(), [](Face& face) { return &face; });
    std::ranges::sort(by_height, {}, [](const Face* face) { return std::pair(-face->size.y, face); });
    size = {std::bit_ceil(static_cast<unsigned>(std::max(std::sqrt(lumels), 256.0))), 1};
    glm::ivec2 pen{};
    for (Face* face : by_height) {
        pen = pen.x + face->size.x > size.x ? glm::ivec2{0, size.y} : pen;
        face->corner = pen;
        pen.x += face->size.x;
        size.y = std::max(size.y, pen.y + face->size.y);
    }
}

} // namespace kheper
