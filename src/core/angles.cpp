#include "core/angles.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// The Taylor series of the sine (`first_power` 1) or cosine (0), less its leading factor. Good to 45 degrees.
template <int FirstPower>
double taylor_tail(double radians) {
    static constexpr auto factors = [] {
        std::array<double, 7> inverses{};
        int power = FirstPower + 14;
        for (double& inverse : inverses) {
            inverse = 1.0 / (power * (power - 1));
            power -= 2;
        }
        return inverses;
    }();
    double sum = 1;
    for (const double factor : factors) {
        sum = 1 - radians * radians * factor * sum;
    }
    return sum;
}

/// The point at `angle` on the unit circle.
Vec2 on_circle(double angle) {
    const double quarters = std::floor(angle / 90 + 0.5);
    const double radians = (angle - quarters * 90) * radians_per_degree;
    const double sine = radians * taylor_tail<1>(radians);
    const double cosine = taylor_tail<0>(radians);
    switch (static_cast<long>(quarters) & 3) {
    case 0:
        return {cosine, sine};
    case 1:
        return {-sine, cosine};
    case 2:
        return {-cosine, -sine};
    default:
        return {sine, -cosine};
    }
}

/// For `ratio` from 0 to 1. Halving the angle twice makes the series short.
double atan_degrees(double ratio) {
    for (int halving = 0; halving < 2; ++halving) {
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    }
    double sum = 0;
    for (int power = 19; power > 0; power -= 2) {
        sum = 1.0 / power - ratio * ratio * sum;
    }
    return 4 * ratio * sum / radians_per_degree;
}

} // namespace

double sin_degrees(double angle) {
    return on_circle(angle).y;
}

double cos_degrees(double angle) {
    return on_circle(angle).x;
}

double atan2_degrees(double y, double x) {
    const double across = std::abs(x);
    const double rise = std::abs(y);
    if (across == 0 && rise == 0) {
        return 0;
    }
    const double acute = rise <= across ? atan_degrees(rise / across) : 90 - atan_degrees(across / rise);
    const double upper = x < 0 ? 180 - acute : acute;
    return y < 0 ? -upper : upper;
}

double wrap_degrees(double angle) {
    return angle - 360 * std::ceil(angle / 360 - 0.5);
}

Vec3 heading_of(double yaw) {
    return {on_circle(yaw), 0};
}

Axes axes_of(Aim aim) {
    const Vec3 heading = heading_of(aim.yaw);
    const Vec2 tilt = on_circle(aim.pitch);
    return {
        .forward = heading * tilt.x + up * tilt.y, .right = right_of(heading), .above = up * tilt.x - heading * tilt.y};
}

Aim aim_along(const Vec3& line) {
    return {.yaw = atan2_degrees(line.y, line.x), .pitch = atan2_degrees(line.z, length(flat(line)))};
}

} // namespace kheper
