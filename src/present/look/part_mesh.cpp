#include "present/look/part_mesh.hpp"

#include "core/angles.hpp"
#include "level/collision/polyhedron.hpp"
#include "present/light.hpp"

#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <vector>

namespace kheper {
namespace {

/// Upright, with its centre at the origin. A fine one has every sharp edge cut back, so that it catches the light.
Polyhedron shape_of(const Part& part, const Vec3& size, Detail detail) {
    const int round_sides = detail == Detail::fine ? 12 : 8;
    const int sides = part.shape == Part::Shape::block ? 4 : round_sides;
    const Vec3 half = size / 2.0;
    std::vector<Plane> planes{{up, half.z}, {-up, half.z}};
    for (int side = 0; side < sides; ++side) {
        const Vec3 out = heading_of(360.0 * side / sides);
        const Vec3 normal = direction((out + up * (1 - part.taper) / 2.0) / half);
        planes.push_back(plane_through((out - up) * half, normal));
    }
    const double bevel = std::min(0.1 * std::min({size.x, size.y, size.z}), 0.5);
    const auto cut_between = [&](std::size_t a, std::size_t b) {
        const Vec3 sum = planes[a].normal + planes[b].normal;
        planes.push_back({direction(sum), (planes[a].offset + planes[b].offset) / length(sum) - bevel});
    };
    for (int side = 0; side < sides && detail == Detail::fine; ++side) {
        cut_between(0, 2 + side);
        cut_between(1, 2 + side);
        if (part.shape == Part::Shape::block) {
            cut_between(2 + side, 2 + (side + 1) % sides);
        }
    }
    return carve(planes);
}

glm::dmat3 orientation_of(const Part& part) {
    const Vec3 angles = glm::radians(part.turn);
    const glm::dmat3 turn{glm::eulerAngleZYX(angles.z, angles.y, angles.x)};
    const Vec3 z = direction(part.along);
    if (z == Vec3{}) {
        return turn;
    }
    const Vec3 y = direction(along_plane(std::abs(z.y) > 0.99 ? up : Vec3{0, 1, 0}, z));
    return glm::dmat3{cross(y, z), y, z} * turn;
}

Vec3 extent_of_part(const Part& part) {
    return {part.size.x, part.size.y, part.along == Vec3{} ? part.size.z : length(part.along)};
}

void add_part(Polygons<ModelPoint>& polygons, const Part& part, bool mirrored, int limb, Detail detail) {
    const Vec3 size = extent_of_part(part);
    const glm::dmat3 orientation = orientation_of(part);
    const Vec3 flip{1, mirrored ? -1 : 1, 1};
    std::vector<ModelPoint> corners;
    for (const Facet& facet : shape_of(part, size, detail)) {
        corners.clear();
        for (const Vec3& corner : facet.corners) {
            corners.push_back({.position = (part.at + part.along / 2.0 + orientation * corner) * flip,
                               .normal = orientation * facet.plane.normal * flip,
                               .colour = linear(part.colour),
                               .glow = static_cast<float>(part.glow),
                               .gloss = static_cast<float>(part.gloss),
                               .limb = static_cast<float>(limb)});
        }
        if (mirrored) {
            std::ranges::reverse(corners);
        }
        polygons.add(corners);
    }
}

void add_part_hull(Polygons<ModelPoint>& polygons, const Part& part, bool mirrored, int limb) {
    constexpr double trim = 5; // What is shorter than this adds nothing to an outline.
    const Vec3 size = extent_of_part(part);
    if (std::max({size.x, size.y, size.z}) < trim) {
        return;
    }
    const glm::dmat3 orientation = orientation_of(part);
    const Vec3 flip{1, mirrored ? -1 : 1, 1};
    std::vector<ModelPoint> corners;
    for (const Facet& facet : shape_of(part, size, Detail::coarse)) {
        corners.clear();
        for (const Vec3& corner : facet.corners) {
            // Faces that share a corner must move it the same way, or the hull would split.
            const Vec3 out = direction(flat(corner / size)) + up * (corner.z > 0 ? 0.7 : -0.7);
            corners.push_back({.position = (part.at + part.along / 2.0 + orientation * corner) * flip,
                               .normal = orientation * out * flip,
                               .colour = {},
                               .glow = -1,
                               .gloss = 0,
                               .limb = static_cast<float>(limb)});
        }
        if (!mirrored) {
            std::ranges::reverse(corners);
        }
        polygons.add(corners);
    }
}

} // namespace

void add_hull(Polygons<ModelPoint>& polygons, const Bone& bone, bool mirrored, int limb) {
    for (const Part& part : bone.parts) {
        add_part_hull(polygons, part, mirrored, limb);
        if (part.paired) {
            add_part_hull(polygons, part, !mirrored, limb);
        }
    }
}

void add_bone(Polygons<ModelPoint>& polygons, const Bone& bone, bool mirrored, int limb, Detail detail) {
    for (const Part& part : bone.parts) {
        add_part(polygons, part, mirrored, limb, detail);
        if (part.paired) {
            add_part(polygons, part, !mirrored, limb, detail);
        }
    }
}

} // namespace kheper
