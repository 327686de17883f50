#include "present/aim_assist.hpp"

#include "sim/space.hpp"

namespace kheper {

AimAssist::Help AimAssist::help(const Viewer& viewer, const Vec3& eye, Aim aim, double strength, double seconds) {
    constexpr double slowest = 0.4;
    constexpr double fringe = 4; // Degrees beyond a target's edge over which its hold fades.
    constexpr double farthest = 2400;
    constexpr double following = 0.55; // Of the target's motion across the view.
    constexpr double centring = 1.5;   // Of the way to it, each second.
    const World& world = viewer.world();
    const Vec3 ahead = axes_of(aim).forward;
    double hold = 0;
    BodyId target = BodyId::none;
    Aim bearing;
    const auto consider = [&](BodyId id, const Vec3& centre, double radius) {
        const Vec3 line = centre - eye;
        const double off =
            atan2_degrees(length(cross(ahead, line)), dot(ahead, line)) - atan2_degrees(radius, length(line));
        const double its_hold = 1 - std::clamp(off / fringe, 0.0, 1.0);
        if (its_hold > hold && length(line) < farthest &&
            !cast_at_level(viewer.level(), world, eye, line, contents::stops_sight)) {
            hold = its_hold;
            target = id;
            bearing = aim_along(line);
        }
    };
    for (const Body& body : world.bodies) {
        if (const Box box = box_of(body, viewer.defs()); !viewer.is_ally(body)) {
            consider(body.id, box.centre(), std::max(box.size().x, box.size().z) / 2);
        }
    }
    for (const Projectile& shot : world.projectiles) {
        if (const WeaponDef::Delivery& delivery = viewer.defs()[shot.weapon].delivery;
            delivery.is_explosive() && delivery.gravity > 0 && shot.travelled > 100) {
            consider(BodyId::none, shot.position, delivery.volatile_radius);
        }
    }
    const bool is_same = target != BodyId::none && std::exchange(followed_, target) == target;
    const Aim drift = is_same ? Aim{wrap_degrees(bearing.yaw - bearing_.yaw), bearing.pitch - bearing_.pitch} : Aim{};
    followed_ = target;
    bearing_ = bearing;
    // A target that leaps, as in a blink or a respawn, is let go of.
    const double most = 120 * seconds;
    const auto pull = [&](double moved, double off) {
        return std::clamp((moved * following + off * centring * seconds) * hold * strength, -most, most);
    };
    return {
        .pace = 1 - (1 - slowest) * hold * strength,
        .pull = {pull(drift.yaw, wrap_degrees(bearing.yaw - aim.yaw)), pull(drift.pitch, bearing.pitch - aim.pitch)}};
}

} // namespace kheper
