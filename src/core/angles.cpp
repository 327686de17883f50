#include "core/angles.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// The Taylor series of the cosine and of the sine, less its leading factor, side by side. Good to 45 degrees.
Vec2 taylor_tails(double radians) {
    using Pair [[gnu::vector_size(16)]] = double;
    const double square = radians * radians;
    Pair sums{1, 1};
#pragma GCC unroll 7
    for (int power = 14; power > 0; power -= 2) {
        sums = 1 - square * Pair{1.0 / (power * (power - 1)), 1.0 / (power * (power + 1))} * sums;
    }
    return {sums[0], sums[1]};
}

/// The point at `angle` on the unit circle.
Vec2 on_circle(double angle) {
    const double quarters = std::floor(angle / 90 + 0.5);
    const double radians = (angle - quarters * 90) * radians_per_degree;
    const Vec2 tails = taylor_tails(radians);
    // Looked up, since a branch on the quarter cannot be predicted.
    const std::array round{tails.x, -radians * tails.y, -tails.x, radians * tails.y};
    const auto quarter = static_cast<std::size_t>(static_cast<long>(quarters));
    return {round[quarter % 4], round[(quarter + 3) % 4]};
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
