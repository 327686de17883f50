#pragma once

#include "core/vec.hpp"

namespace kheper {

/// No point of a level lies farther from the origin along any axis.
inline constexpr double farthest_coordinate = 131072;

struct Plane {
    Vec3 normal{};
    double offset = 0;

    /// Positive in front, negative behind.
    [[nodiscard]] double distance(const Vec3& point) const { return dot(normal, point) - offset; }
};

inline Plane plane_through(const Vec3& point, const Vec3& normal) {
    return {normal, dot(normal, point)};
}

} // namespace kheper
