#pragma once

#include "core/vec.hpp"
#include "present/bake/lanes.hpp"

#include <array>

namespace kheper {

/// A convex polygon of three or four corners, as planes for rays to meet.
class FlatQuad {
public:
    /// `corners` are anticlockwise, and a triangle repeats its last. Each edge is moved out by `hair` units.
    FlatQuad(const std::array<Vec3, 4>& corners, const Vec3& normal, double hair)
        : plane_(normal, dot(normal, corners[0])) {
        for (int edge = 0; edge < 4; ++edge) {
            // An edge that is too short to have a sure direction stops nothing.
            if (const Vec3 line = corners[(edge + 1) % 4] - corners[edge]; length(line) > 1e-6) {
                const Vec3 outward = direction(cross(line, normal));
                edges_[edge] = {outward, dot(outward, corners[edge]) + hair};
            }
        }
    }

    [[nodiscard]] glm::vec3 normal() const { return plane_; }
    /// How far each point is behind its plane.
    [[nodiscard]] Lanes depth_of(const VecLanes& points) const { return behind(plane_, points); }

    /// Whether each point is within its edges.
    [[nodiscard, gnu::always_inline]] WholeLanes holds(const VecLanes& points) const {
        return least_of(least_of(behind(edges_[0], points), behind(edges_[1], points)),
                        least_of(behind(edges_[2], points), behind(edges_[3], points))) >= 0;
    }

private:
    static Lanes behind(const glm::vec4& plane, const VecLanes& points) { return plane.w - points.along(plane); }

    // Each is an outward normal and an offset.
    glm::vec4 plane_;
    std::array<glm::vec4, 4> edges_{};
};

} // namespace kheper
