#include "present/frieze/painter.hpp"

#include "core/angles.hpp"

namespace kheper {
namespace {

constexpr int half_circle_sides = 20;

} // namespace

Vec2 at_angle(double degrees) {
    return heading_of(degrees);
}

std::vector<Vec2> outline_of(std::span<const Vec2> corners, double width) {
    Vec2 middle{};
    for (const Vec2& corner : corners) {
        middle += corner / static_cast<double>(corners.size());
    }
    std::vector<Vec2> outline;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2& from = corners[index];
        const Vec2& to = corners[(index + 1) % corners.size()];
        const Vec2 across = right_of(direction({to - from, 0}));
        const Vec2 out = across * (dot(across, from - middle) < 0 ? -width : width);
        outline.insert(outline.end(), {from + out, to + out});
    }
    return outline;
}

void Painter::polygon(std::span<const Vec2> corners, const Paint& paint) {
    points_.clear();
    for (const Vec2& corner : corners) {
        points_.push_back({.position = corner - middle_, .colour = paint});
    }
    strokes_.add(points_);
}

void Painter::disc(const Vec2& centre, double radius, const Paint& paint) {
    limb(centre, centre, radius, radius, paint);
}

void Painter::ring(const Vec2& centre, const Vec2& radii, double width, const Paint& paint) {
    constexpr double step = 180.0 / half_circle_sides;
    for (int side = 0; side < 2 * half_circle_sides; ++side) {
        const Vec2 from = at_angle(side * step);
        const Vec2 to = at_angle((side + 1) * step);
        polygon({centre + from * radii, centre + from * (radii - width), centre + to * (radii - width),
                 centre + to * radii},
                paint);
    }
}

void Painter::limb(const Vec2& from, const Vec2& to, double from_radius, double to_radius, const Paint& paint) {
    constexpr int half = half_circle_sides / 2;
    const double bearing = atan2_degrees(to.y - from.y, to.x - from.x);
    std::array<Vec2, half_circle_sides + 2> corners{};
    for (int step = 0; step <= half; ++step) {
        const Vec2 out = at_angle(bearing - 90 + 180.0 * step / half);
        corners[step] = to + out * to_radius;
        corners[half + 1 + step] = from - out * from_radius;
    }
    polygon(corners, paint);
}

} // namespace kheper
