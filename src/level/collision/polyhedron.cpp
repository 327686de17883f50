#include "level/collision/polyhedron.hpp"

namespace kheper {
namespace {

/// In units. Doubles are good to about 1e-10 at the edge of a map, so one tolerance serves far and tiny alike.
constexpr double on_plane = 1e-7;

std::vector<Vec3> vast_square(const Plane& plane) {
    constexpr double reach = 4 * farthest_coordinate;
    const Vec3 u = direction(cross(std::abs(plane.normal.z) > 0.7 ? Vec3{1, 0, 0} : up, plane.normal)) * reach;
    const Vec3 v = cross(plane.normal, u);
    const Vec3 middle = plane.normal * plane.offset;
    return {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
}

/// Where the edge crosses `plane`; exactly on it if the plane is axial, so that whole coordinates stay whole.
Vec3 crossing(const Vec3& from, const Vec3& to, const Plane& plane) {
    const double before = plane.distance(from);
    Vec3 point = from + (to - from) * (before / (before - plane.distance(to)));
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(plane.normal[axis]) == 1) {
            point[axis] = plane.offset * plane.normal[axis];
        }
    }
    return point;
}

void keep_behind(const Plane& plane, const std::vector<Vec3>& corners, std::vector<Vec3>& kept) {
    kept.clear();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& next = corners[(i + 1) % corners.size()];
        const double here = plane.distance(corners[i]);
        const double there = plane.distance(next);
        if (here <= on_plane) {
            kept.push_back(corners[i]);
        }
        if ((here > on_plane && there < -on_plane) || (here < -on_plane && there > on_plane)) {
            kept.push_back(crossing(corners[i], next, plane));
        }
    }
}

bool same_plane(const Plane& a, const Plane& b) {
    return distance(a.normal, b.normal) < 1e-12 && std::abs(a.offset - b.offset) < on_plane;
}

} // namespace

Polyhedron carve(std::span<const Plane> planes) {
    constexpr double least_area = 1e-6;
    Polyhedron facets;
    std::vector<Vec3> clipped;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const auto is_same = [&](const Plane& other) { return same_plane(planes[i], other); };
        if (planes[i].normal == Vec3{} || std::ranges::any_of(planes.first(i), is_same)) {
            continue;
        }
        std::vector<Vec3> corners = vast_square(planes[i]);
        for (const Plane& other : planes) {
            if (other.normal != Vec3{} && !is_same(other)) {
                keep_behind(other, corners, clipped);
                corners.swap(clipped);
            }
        }
        if (area_of(corners) > least_area) {
            facets.push_back({static_cast<int>(i), planes[i], std::move(corners)});
        }
    }
    return facets;
}

double area_of(std::span<const Vec3> corners) {
    Vec3 twice{};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        twice += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return length(twice) / 2;
}

Vec3 centre_of(std::span<const Vec3> corners) {
    Vec3 sum{};
    for (const Vec3& corner : corners) {
        sum += corner;
    }
    return sum / static_cast<double>(corners.size());
}

} // namespace kheper
