#include "present/strokes.hpp"

#include "core/angles.hpp"
#include "core/random.hpp"

#include <algorithm>
#include <array>

namespace kheper {
namespace {

void stroke_piece(Scene& scene, const Vec3& from, const Vec3& to, const Stroke& stroke) {
    constexpr double edges = 4;
    const Vec3 eye{scene.camera.eye};
    const Vec3 across = direction(cross(to - from, from - eye)) / 1600.0;
    const auto lay = [&](double width, const glm::vec4& colour) {
        const auto corner = [&](const Vec3& at, double side) {
            return SparkPoint{at + across * (side * width * distance(at, eye)), {}, colour};
        };
        scene.decals.add(std::array{corner(from, -1), corner(from, 1), corner(to, 1), corner(to, -1)});
    };
    // Unless it has faded, it hides what is behind it, or sunlit stone would pale it.
    const float cover = std::min(std::max({stroke.colour.r, stroke.colour.g, stroke.colour.b}), 1.0F);
    if (stroke.is_edged) {
        lay(stroke.width + edges, {0, 0, 0, 0.92F * cover});
    }
    lay(stroke.width, {stroke.colour, cover});
}

} // namespace

void stroke_line(Scene& scene, const Vec3& from, const Vec3& to, const Stroke& stroke) {
    // Its width is least where it passes the eye, so it needs a corner there.
    const Vec3 way = direction(to - from);
    const double nearest = dot(Vec3{scene.camera.eye} - from, way);
    if (nearest <= 0 || nearest >= distance(from, to)) {
        stroke_piece(scene, from, to, stroke);
        return;
    }
    stroke_piece(scene, from, from + way * nearest, stroke);
    stroke_piece(scene, from + way * nearest, to, stroke);
}

void stroke_circle(Scene& scene, const Circle& circle, const Stroke& stroke) {
    const int pieces = 1 + static_cast<int>(std::abs(circle.sweep) / 9);
    const auto at = [&](int piece) {
        return circle.centre + heading_of(circle.from + circle.sweep * piece / pieces) * circle.radius;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        stroke_piece(scene, at(piece), at(piece + 1), stroke);
    }
}

void stroke_zone(Scene& scene, const Circle& circle, double filled, const Stroke& stroke) {
    const float code = code_of(SparkForm::zone, static_cast<float>(std::clamp(filled, 0.0, 1.0)));
    const auto corner = [&](double x, double y) {
        return SparkPoint{circle.centre + Vec3{x, y, 0} * circle.radius, {x, y, 0, code}, {stroke.colour * 0.6F, 0}};
    };
    scene.decals.add(std::array{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    stroke_circle(scene, circle, stroke);
}

void stroke_bolt(Scene& scene, const Vec3& from, const Vec3& to, double stray, std::uint64_t seed,
                 const Stroke& stroke) {
    Random random{seed};
    const Vec3 line = to - from;
    const int pieces = std::clamp(static_cast<int>(length(line) / (2 * stray + 1e-3)), 4, 24);
    Vec3 last = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const double along = static_cast<double>(piece) / pieces;
        const double slack = stray * std::min(3 * sin_degrees(180 * along), 1.0);
        const Vec3 next = from + line * along + random.in_cube() * slack;
        stroke_piece(scene, last, next, stroke);
        if (random.chance(0.3)) {
            const Vec3 fork = next + line / (2.0 * pieces) + random.in_cube() * (1.8 * slack);
            stroke_piece(scene, next, fork, {stroke.colour, stroke.width / 2});
        }
        last = next;
    }
}

} // namespace kheper
