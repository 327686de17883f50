#include "workbench/gizmos/pen.hpp"

#include "core/angles.hpp"
#include "present/frieze/side_camera.hpp"
#include "present/light.hpp"
#include "ui/style.hpp"

namespace kheper {
namespace {

int pieces_for(const Vec3& from, const Vec3& to) {
    return std::min(1 + static_cast<int>(distance(from, to) / 120), 64);
}

} // namespace

std::optional<Vec2> Pen::on_canvas(const Vec3& place) const {
    constexpr double farthest = 2200;
    if (is_flat()) {
        return on_painting(place);
    }
    const auto share = scene_.camera.on_screen(place, static_cast<float>(canvas_.size().x / canvas_.size().y));
    const bool is_near = distance(place, Vec3{scene_.camera.eye}) < farthest;
    return share && is_near ? std::optional(Vec2{*share} * canvas_.size()) : std::nullopt;
}

Vec2 Pen::on_painting(const Vec3& place) const {
    const double scale = canvas_.size().y / scene_.painting.height;
    return canvas_.size() / 2.0 + (on_wall(place) - Vec2{scene_.painting.middle}) * Vec2{scale, -scale};
}

void Pen::line(const Vec3& from, const Vec3& to, const Colour& colour, double weight) {
    constexpr double too_near = 24; // It would fill the picture.
    if (is_flat()) {
        if (on_wall(from) != on_wall(to)) {
            canvas_.line(on_painting(from), on_painting(to), 3 * weight, ink_of(colour * 0.7));
        }
        return;
    }
    const int pieces = pieces_for(from, to);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec3 a = glm::mix(from, to, static_cast<double>(piece) / pieces);
        const Vec3 b = glm::mix(from, to, (piece + 1.0) / pieces);
        const double range = std::min(distance(a, Vec3{scene_.camera.eye}), distance(b, Vec3{scene_.camera.eye}));
        if (range > too_near) {
            scene_.sparks.push_back({a, b, static_cast<float>(weight * range / 300), linear(colour, 1.3), 1});
        }
    }
}

void Pen::line_through_walls(const Vec3& from, const Vec3& to, const Colour& colour) {
    const int pieces = pieces_for(from, to);
    for (int piece = 0; piece < pieces; ++piece) {
        const std::optional<Vec2> a = on_canvas(glm::mix(from, to, static_cast<double>(piece) / pieces));
        const std::optional<Vec2> b = on_canvas(glm::mix(from, to, (piece + 1.0) / pieces));
        if (a && b && *a != *b) {
            canvas_.line(*a, *b, 3, ink_of(colour));
        }
    }
}

void Pen::arrow(const Vec3& from, const Vec3& to, const Colour& colour) {
    const Axes axes = axes_of(aim_along(to - from));
    line_through_walls(from, to, colour);
    for (const Vec3& side : {axes.right, -axes.right, axes.above, -axes.above}) {
        line_through_walls(to, to - axes.forward * 24.0 + side * 9.0, colour);
    }
}

void Pen::cross(const Vec3& at, const Colour& colour, double reach) {
    for (const Vec3& arm : {Vec3{reach, 0, 0}, Vec3{0, reach, 0}, Vec3{0, 0, reach}}) {
        line(at - arm, at + arm, colour, 1.5);
    }
}

void Pen::box(const Box& box, const Colour& colour, double weight) {
    const auto corner = [&](int bits) {
        return glm::mix(box.min, box.max, glm::bvec3{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
    };
    for (int bits = 0; bits < 8 && !box.empty(); ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) {
                line(corner(bits), corner(bits | axis), colour, weight);
            }
        }
    }
}

void Pen::circle(const Vec3& centre, const Vec3& across, const Vec3& along, const Colour& colour, double weight) {
    constexpr int pieces = 36;
    const auto rim = [&](int piece) {
        return centre + across * cos_degrees(360.0 * piece / pieces) + along * sin_degrees(360.0 * piece / pieces);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        line(rim(piece), rim(piece + 1), colour, weight);
    }
}

void Pen::ring(const Vec3& centre, double radius, const Colour& colour, double weight) {
    circle(centre, {radius, 0, 0}, {0, radius, 0}, colour, weight);
}

void Pen::ball(const Vec3& centre, double radius, const Colour& colour) {
    ring(centre + up, radius, colour);
    circle(centre, {radius, 0, 0}, up * radius, colour, 0.7);
    circle(centre, {0, radius, 0}, up * radius, colour, 0.7);
}

void Pen::label(const Vec3& at, std::string_view text, const Colour& colour) {
    if (const std::optional<Vec2> seen = on_canvas(at)) {
        Vec2 place = *seen;
        const TextStyle style{24, ink_of(colour), Align::centre};
        const double width = canvas_.width_of(text, style) + 12;
        const auto plate = [&] { return Box{{place, 0}, {place, 0}}.grown({width / 2, 15, 0}); };
        while (std::ranges::any_of(plates_, [&](const Box& other) { return other.touches(plate()); })) {
            place.y -= 31;
        }
        plates_.push_back(plate());
        canvas_.bar(place - Vec2{width / 2, 23}, {width, 31}, ink_of(palette::obsidian, 0.7));
        canvas_.text(place, text, style);
    }
}

} // namespace kheper
