#include "audio/staging.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

/// Angles in front are widened by this, so that a foe a little off the crosshair is heard to that side.
constexpr double front_widening = 1.5;
/// Added to each ear's gain of a half in front, and taken from it behind: 3.4 dB between the two.
constexpr double front_bias = 0.0957;
/// The room's share weakens more slowly with distance, so more of what is heard of a far sound is the room.
constexpr double room_rolloff = 0.4;
constexpr double air_absorption = 0.3 / 32; // dB of treble for each unit beyond reach
constexpr double most_absorption = 120;     // dB

struct Bearing {
    double azimuth = 0;  ///< Degrees to the right.
    double flatness = 1; ///< The cosine of the elevation.
};

Bearing bearing_of(const Vec3& line, const Axes& axes) {
    const double away = length(line);
    if (away < 1e-3) {
        return {};
    }
    const Vec2 level{dot(line, axes.forward), dot(line, axes.right)};
    return {atan2_degrees(level.y, level.x), length(level) / away};
}

} // namespace

Levels levels_of(const Staging& staging, const Ears& ears) {
    const Vec3 line = staging.position.value_or(ears.position) - ears.position;
    auto [azimuth, flatness] = bearing_of(line, ears.axes);
    if (std::abs(azimuth) < 90) {
        azimuth = std::clamp(azimuth * front_widening, -90.0, 90.0);
    }
    const double middle = 0.5 + front_bias * flatness * cos_degrees(azimuth);
    const double side = 0.5 * flatness * sin_degrees(azimuth);

    const double beyond = std::max(length(line) - staging.reach, 0.0);
    const double gain = staging.gain * ears.gain;
    const double direct = gain / (1 + beyond / staging.reach);
    // A sound narrows to a point as it goes to one side or away, so that it can be aimed at.
    const double width = std::max(middle - std::abs(side), 0.0) * std::max(1 - beyond / staging.reach, 0.0);
    return {.left = static_cast<float>(direct * (middle - side)),
            .right = static_cast<float>(direct * (middle + side)),
            .side = static_cast<float>(direct * width),
            .room = static_cast<float>(gain * staging.reverb / (1 + room_rolloff * beyond / staging.reach)),
            .treble = static_cast<float>(-std::min(beyond * air_absorption, most_absorption)),
            .pitch = static_cast<float>(staging.pitch)};
}

} // namespace kheper
