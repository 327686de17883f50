#include "present/shot_trails.hpp"

#include "core/angles.hpp"
#include "present/light.hpp"

#include <algorithm>
#include <array>

namespace kheper {
namespace {

using TrailStyle = WeaponDef::Look::Trail;

double life_of(TrailStyle style) {
    constexpr std::array seconds{0.11, 0.24, 0.7};
    return seconds[static_cast<std::size_t>(style)];
}

void add_lightning(Scene& scene, const ShotTrails::Trail& trail, float left) {
    constexpr double leaps_a_second = 25;
    const auto seed = static_cast<std::uint64_t>(trail.age * leaps_a_second + distance(trail.from, trail.to));
    stroke_bolt(scene, trail.from, trail.to, 13, seed, {trail.colour * (2.5F * left), 12 * trail.girth * left});
    stroke_bolt(scene, trail.from, trail.to, 13, seed, {linear(palette::linen, 4 * left), 2.5 * trail.girth * left});
}

/// A line that thins away, inside a coil that spreads.
void add_rail(Scene& scene, const ShotTrails::Trail& trail, float left) {
    constexpr double pitch = 7; // Units along for each piece of the coil.
    constexpr int most_pieces = 220;
    stroke_line(scene, trail.from, trail.to, {trail.colour * (3 * left), 16 * trail.girth * left});
    stroke_line(scene, trail.from, trail.to, {linear(palette::linen, 4 * left), 4 * trail.girth * left * left});
    const Axes axes = axes_of(aim_along(trail.to - trail.from));
    const auto at = [&](int piece) {
        const Vec3 round = heading_of(piece * 36.0) * std::min(3.0 + 9 * (1 - left), piece * 0.25);
        return trail.from + axes.forward * (piece * pitch) + axes.right * round.x + axes.above * round.y;
    };
    const int pieces = std::min(static_cast<int>(distance(trail.from, trail.to) / pitch), most_pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        stroke_line(scene, at(piece), at(piece + 1), {trail.colour * (2.5F * left), 3.5});
    }
}

} // namespace

void ShotTrails::follow() {
    for (Trail& trail : trails_) {
        trail.age += tick_seconds;
    }
    std::erase_if(trails_, [](const Trail& trail) { return trail.age >= life_of(trail.style); });
}

void ShotTrails::add_to(Scene& scene) const {
    for (const Trail& trail : trails_) {
        const auto left = static_cast<float>(1 - trail.age / life_of(trail.style));
        switch (trail.style) {
        case TrailStyle::streak:
            scene.sparks.push_back(
                {trail.from, trail.to, static_cast<float>(0.7 * trail.girth), trail.colour * (5 * left * left)});
            break;
        case TrailStyle::lightning:
            add_lightning(scene, trail, left);
            break;
        case TrailStyle::rail:
            add_rail(scene, trail, left);
            break;
        }
    }
}

} // namespace kheper
