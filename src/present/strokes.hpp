// Hard lines and rings in the world. A line is as wide on the screen at any distance, so a far one is still seen and a
// near one hides nothing.
#pragma once

#include "core/vec.hpp"
#include "render/scene.hpp"

namespace kheper {

struct Stroke {
    glm::vec3 colour{};
    double width = 2;      ///< In thousandths of the distance from the eye, which are about pixels at 1080 lines.
    bool is_edged = false; ///< With a dark line down each side, to be seen on any stone.
};

/// A level circle, or a part of one.
struct Circle {
    Vec3 centre{};
    double radius = 0;
    double from = 0; ///< Yaw.
    double sweep = 360;
};

void stroke_line(Scene& scene, const Vec3& from, const Vec3& to, const Stroke& stroke);
void stroke_circle(Scene& scene, const Circle& circle, const Stroke& stroke);
/// A ring round a faint disc, which is brighter out to `filled` of its radius.
void stroke_zone(Scene& scene, const Circle& circle, double filled, const Stroke& stroke);
/// Forked lightning, whose shape follows from `seed`. It strays up to `stray` units from the straight line.
void stroke_bolt(Scene& scene, const Vec3& from, const Vec3& to, double stray, std::uint64_t seed,
                 const Stroke& stroke);

} // namespace kheper
