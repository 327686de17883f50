#include "present/shoulder.hpp"

#include "sim/space.hpp"

namespace kheper {
namespace {

/// As much of `travel` as a box around the lens can go. Clips and bars do not hide the view, so they do not count.
Vec3 clear_part_of(const Vec3& from, const Vec3& travel, const Viewer& viewer) {
    constexpr double lens = 7; // More than the near plane's corners at the widest view.
    const Box box = Box{from, from}.grown(lens);
    Contact wall;
    viewer.level().solids.sweep(box, travel, contents::stops_shots, wall);
    for (std::size_t index = 0; index < viewer.world().machines.size(); ++index) {
        if (const MachineState& state = viewer.world().machines[index]; !state.removed) {
            viewer.level().machines[index].solids.sweep(box.moved(-state.offset), travel, contents::stops_shots, wall);
        }
    }
    return travel * wall.fraction;
}

} // namespace

Boom boom_from(const Vec3& eye, Aim view, const Viewer& viewer) {
    const Moveset::Size& size = viewer.defs()[viewer.body().def].moves.size;
    const double scale = viewer.defs()[viewer.body().def].scale;
    const Axes axes = axes_of(view);
    const Vec3 shoulder =
        eye + clear_part_of(eye, axes.right * (8 * scale + size.width / 2) + up * (10 * scale), viewer);
    return {shoulder,
            clear_part_of(shoulder, -axes.forward * (36 * scale + std::max(size.height, size.width)), viewer)};
}

Command through_crosshair(Command command, Aim view, const Viewer& viewer) {
    constexpr double farthest = 8000;
    constexpr double nearest = 40; // Or a wall at the shoulder would swing the body right round.
    const World& world = viewer.world();
    const Vec3 eye = eye_of(viewer.body(), viewer.defs());
    const Vec3 shoulder = boom_from(eye, view, viewer).shoulder;
    const Vec3 ray = axes_of(view).forward * farthest;
    Contact met = cast_at_level(viewer.level(), world, shoulder, ray, contents::stops_sight);
    for (const Body& body : world.bodies) {
        if (!viewer.is_in(body.id)) {
            cast_ray({.bounds = box_of(body, viewer.defs())}, shoulder, ray, met);
        }
    }
    for (const Prop& prop : world.props) {
        if (prop.present) {
            cast_ray({.bounds = box_of(prop, viewer.defs())}, shoulder, ray, met);
        }
    }
    for (const Projectile& shot : world.projectiles) {
        if (const double radius = viewer.defs()[shot.weapon].delivery.volatile_radius;
            radius > 0 && shot.travelled > 2 * nearest) {
            cast_ray({.bounds = Box{shot.position, shot.position}.grown(radius)}, shoulder, ray, met);
        }
    }
    // A little way in, so that a shot from the side does not graze past the very edge.
    const Aim aim = aim_along(shoulder + ray * std::max(met.fraction + 2 / farthest, nearest / farthest) - eye);
    const Vec3 turn = heading_of(view.yaw - aim.yaw);
    const Vec2 stick = command.stick();
    command.set_stick({stick.x * turn.x - stick.y * turn.y, stick.x * turn.y + stick.y * turn.x});
    command.set_aim(aim);
    return command;
}

} // namespace kheper
