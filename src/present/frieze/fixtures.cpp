#include "present/frieze/fixtures.hpp"

#include "present/frieze/side_camera.hpp"

namespace kheper {
namespace {

constexpr Paint inked{pigment::ink, 1};
constexpr Paint gilded{palette::gold, 1};

void paint_inked(Painter& painter, std::initializer_list<Vec2> corners, const Paint& paint) {
    painter.polygon(outline_of({corners.begin(), corners.size()}, 2), inked);
    painter.polygon(corners, paint);
}

void paint_chevrons(Painter& painter, const Vec2& from, const Vec2& way, double seconds) {
    const Vec2 across{-way.y, way.x};
    for (int index = 0; index < 4; ++index) {
        const double along = glm::fract(seconds * 1.5) + index;
        const Vec2 tip = from + way * along * 24.0;
        for (const double side : {-9.0, 9.0}) {
            painter.limb(tip, tip - way * 8.0 + across * side, 2, 1.5, {pigment::red, 1 - along / 4});
        }
    }
}

/// A lotus trumpet on a round base, and chevrons along its line of fire.
void paint_cannon(Painter& painter, const Vec2& centre, const Vec2& way, double seconds) {
    const auto at = [&](double along, double across) { return centre + way * along + Vec2{-way.y, way.x} * across; };
    paint_chevrons(painter, at(52, 0), way, seconds);
    paint_inked(painter, {at(0, -17), at(34, -20), at(34, 20), at(0, 17)}, {palette::lapis, 1});
    paint_inked(painter, {at(32, -20), at(46, -28), at(46, 28), at(32, 20)}, gilded);
    painter.disc(centre, 28, inked);
    painter.disc(centre, 26, gilded);
    painter.ring(centre, Vec2{20}, 4, {palette::lapis, 1});
    painter.disc(centre, 9, {pigment::red, 1});
}

/// A cartouche full of rings. Twins share a colour, and the rings of one that only receives go outward.
void paint_portal(Painter& painter, const Vec2& centre, const Vec2& half, const Colour& colour, double seconds) {
    const Vec2 radii = glm::max(half + 6.0, 22.0);
    painter.ring(centre, radii + 6.0, 6 + std::min(radii.x, radii.y), inked);
    painter.ring(centre, radii + 4.0, 4, gilded);
    for (int index = 0; index < 3; ++index) {
        const double size = 1 - (glm::fract(seconds) + index) / 3;
        painter.ring(centre, (radii - 3.0) * size, 5 * size, {colour, 1});
    }
}

/// A standard, whose pennant goes up as it is passed.
void paint_standard(Painter& painter, const Vec2& foot, bool is_passed) {
    const Vec2 hoist = foot + Vec2{0, is_passed ? 84 : 36};
    painter.limb(foot, foot + Vec2{0, 90}, 2, 1.6, inked);
    paint_inked(painter, {hoist, hoist + Vec2{32, -9}, hoist - Vec2{0, 18}},
                is_passed ? gilded : Paint{pigment::white, 1});
    painter.disc(foot + Vec2{0, 94}, 6, inked);
    painter.disc(foot + Vec2{0, 94}, 4.5, gilded);
}

/// The sun, whose rays end in hands.
void paint_sun(Painter& painter, const Vec2& centre, double seconds) {
    for (int ray = 0; ray < 16; ++ray) {
        const Vec2 way = at_angle(22.5 * ray + seconds * 12);
        const Vec2 tip = centre + way * (ray % 2 == 0 ? 104.0 : 82.0);
        painter.limb(centre, tip, 4.5, 3, inked);
        painter.disc(tip, 6.5, inked);
        painter.limb(centre, tip, 3, 1.6, gilded);
        painter.disc(tip, 5, gilded);
    }
    painter.disc(centre, 46, inked);
    painter.disc(centre, 43.5, gilded);
    painter.disc(centre, 33, {pigment::red, 1});
}

} // namespace

void paint_fixtures(Painter& painter, const Viewer& viewer, const Vec2& middle) {
    constexpr double in_view = 1500;
    constexpr std::array portal_colours{rgb(0x6f9bff), rgb(0x7fd070), rgb(0xffa060), rgb(0xd0a0ff)};
    const Level& level = viewer.level();
    const double seconds = to_seconds(viewer.clock());
    for (std::size_t index = 0, portals = 0; index < level.triggers.size(); ++index) {
        const Trigger& trigger = level.triggers[index];
        const Box bounds = trigger.volume.bounds();
        const Vec2 centre = on_wall(bounds.centre());
        const Vec2 foot{centre.x, bounds.min.z};
        if (trigger.kind == Trigger::Kind::teleport && trigger.destination && !bounds.empty()) {
            const Colour& colour = portal_colours[portals++ % portal_colours.size()];
            paint_portal(painter, on_wall(trigger.destination->feet) + Vec2{0, 32}, {12, 30}, colour, -seconds);
            paint_portal(painter, centre, on_wall(bounds.size()) / 2.0, colour, seconds);
        } else if (bounds.empty() || std::abs(centre.x - middle.x) > in_view) {
            continue;
        } else if (trigger.kind == Trigger::Kind::cannon) {
            paint_cannon(painter, centre, on_wall(direction(trigger.velocity)), seconds);
        } else if (trigger.kind == Trigger::Kind::push || trigger.kind == Trigger::Kind::boost) {
            const Vec3 way = trigger.destination ? trigger.destination->feet - bounds.centre() : trigger.velocity;
            paint_chevrons(painter, centre, trigger.kind == Trigger::Kind::push ? on_wall(direction(way)) : Vec2{1, 0},
                           seconds);
        } else if (trigger.kind == Trigger::Kind::checkpoint) {
            paint_standard(painter, foot, viewer.world().triggers[index].rest != 0);
        } else if (trigger.kind == Trigger::Kind::finish) {
            paint_sun(painter, foot + Vec2{0, std::min(bounds.size().z / 2, 130.0)}, seconds);
        }
    }
}

} // namespace kheper
