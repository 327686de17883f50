// Trigonometry in degrees from the four basic operations alone, because the C library's differs between systems.
// Yaw 0 is +X and 90 is +Y; positive pitch looks up.
#pragma once

#include "core/vec.hpp"

namespace kheper {

/// Exact at multiples of 90, and within 1e-14 elsewhere.
double sin_degrees(double angle);
double cos_degrees(double angle);
double atan2_degrees(double y, double x);

/// The same angle between -180 and 180.
inline double wrap_degrees(double angle) {
    return angle > -180 && angle <= 180 ? angle + 0.0 : angle - 360 * std::ceil(angle / 360 - 0.5);
}

struct Aim {
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Aim&) const = default;
};

struct Axes {
    Vec3 forward{};
    Vec3 right{};
    Vec3 above{};
};

/// The level unit vector that `yaw` faces.
Vec3 heading_of(double yaw);
Axes axes_of(Aim aim);
Aim aim_along(const Vec3& line);

/// The level vector a quarter turn clockwise from `heading`.
constexpr Vec3 right_of(const Vec3& heading) {
    return {heading.y, -heading.x, 0};
}

} // namespace kheper
