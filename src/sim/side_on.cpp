#include "sim/side_on.hpp"

namespace kheper {

Command from_side_on(const Command& command, const Command& last) {
    constexpr double least_pull = 0.25;
    constexpr double sine_of_30 = 0.5;
    const Vec2 stick = command.stick();
    const auto way_along = [&](double part) {
        return length(stick) < least_pull || std::abs(part) < sine_of_30 * length(stick) ? 0 : part / std::abs(part);
    };
    const double across = way_along(stick.x);
    const bool faces_left = across != 0 ? across < 0 : std::abs(last.aim().yaw) > 90;
    Command turned{.buttons = command.buttons};
    turned.set_aim({faces_left ? 180.0 : 0.0, way_along(stick.y) * steepest_pitch});
    turned.set_stick({0, std::abs(across)});
    return turned;
}

Vec2 side_on_stick(Aim course) {
    const Vec3 way = axes_of(course).forward;
    return std::abs(way.z) > 0.98 ? Vec2{0, std::round(way.z)} : Vec2{way.x < 0 ? -1 : 1, 0};
}

} // namespace kheper
