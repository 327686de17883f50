#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

constexpr double most_lean = 0.3;   // Upward part of a wall's normal: about 17 degrees off plumb.
constexpr double same_facing = 0.9; // Cosine between normals that belong to one wall.

bool is_wall(const Vec3& normal) {
    return normal != Vec3{} && std::abs(normal.z) <= most_lean;
}

bool is_last_wall(const MoveContext& m, const Vec3& normal) {
    const Plane& last = m.motion.states.wall.plane;
    return dot(last.normal, direction(flat(normal))) > same_facing &&
           std::abs(last.distance(m.motion.position)) < 2 * m.moves.size.width;
}

/// The wall within reach along `toward`. One that only the feet would touch is a ledge, and one that only the head
/// would is an overhang.
Touch wall_toward(MoveContext& m, const Vec3& toward) {
    Box torso = m.box();
    const double third = torso.size().z / 3;
    torso.min.z += third;
    torso.max.z -= third;
    // A leaning wall is farther from the torso than from the feet or head.
    const Touch touch = m.space.sweep(torso, toward * (m.moves.wall_run.reach + third * most_lean));
    return touch.body == BodyId::none && is_wall(touch.normal) ? touch : Touch{};
}

/// The way to run along the wall, or zero if the body is too slow or the player is not asking for it.
Vec3 heading_along(const MoveContext& m, const Vec3& normal) {
    constexpr double least_facing = 0.4; // Cosine: the player can look about 65 degrees off the run.
    const Vec3 along = along_plane(flat(m.motion.velocity), direction(flat(normal)));
    const Vec3 heading = direction(along);
    const bool asked = m.stick.y > 0.5 && dot(m.facing, heading) > least_facing;
    return asked && length(along) >= m.moves.wall_run.entry_speed ? heading : Vec3{};
}

void take_to(MoveContext& m, const Touch& wall) {
    m.motion.states.wall.plane = plane_through(m.motion.position, direction(flat(wall.normal)));
}

void keep_running(MoveContext& m) {
    Motion& motion = m.motion;
    const Touch wall = wall_toward(m, -motion.states.wall.plane.normal);
    const Vec3 heading = wall ? heading_along(m, wall.normal) : Vec3{};
    if (heading == Vec3{} || motion.course.age >= m.moves.wall_run.duration) {
        end_move(motion);
        return;
    }
    motion.course.heading = heading;
    take_to(m, wall);
}

void start_running(MoveContext& m, const Touch& wall) {
    constexpr double leaving = 40; // units/s away from the wall
    Motion& motion = m.motion;
    const Vec3 heading = heading_along(m, wall.normal);
    if (heading == Vec3{} || is_last_wall(m, wall.normal) || dot(flat(motion.velocity), wall.normal) > leaving ||
        m.probe(-up * m.moves.wall_run.least_height)) {
        return;
    }
    begin_move(motion, Move::wall_run, heading,
               std::max(m.hasted(m.moves.wall_run.speed), dot(motion.velocity, heading)));
    take_to(m, wall);
    motion.velocity.z = std::max(motion.velocity.z, 0.0);
    motion.states.jump.air_jumps = m.moves.jump.air_jumps;
    motion.states.jump.late = 0;
    m.announce(Event::Type::wallrun);
}

} // namespace

void WallRunMove::start(MoveContext& m) {
    const Motion& motion = m.motion;
    if (motion.move == Move::wall_run) {
        keep_running(m);
        return;
    }
    if (!m.moves.wall_run.enabled || motion.grounded || motion.move != Move::free || m.is_swimming()) {
        return;
    }
    if (is_wall(motion.brushed) && !is_last_wall(m, motion.brushed)) {
        *this = {};
    }
    if (m.command.ahead <= 0 || m.level_speed() < m.moves.wall_run.entry_speed) {
        return;
    }
    const Vec3 right = right_of(direction(flat(motion.velocity)));
    for (const Vec3& side : {right, -right}) {
        if (const Touch wall = wall_toward(m, side); wall && motion.move == Move::free) {
            start_running(m, wall);
        }
    }
}

void WallRunMove::tick(MoveContext& m) const {
    constexpr double cling = 60; // units/s toward the wall, which holds a runner to one that curves away
    Motion& motion = m.motion;
    const Moveset::WallRun& rule = m.moves.wall_run;
    // The rise of the jump that led here is spent under full gravity, so that a wall is no lift.
    const double weight = motion.velocity.z > 0 ? 1 : rule.gravity.at(share_of(motion.course.age, rule.duration));
    const Vec3 toward = -plane.normal * cling * tick_seconds;
    motion.position += toward * m.probe(toward).fraction;
    motion.velocity = motion.course.heading * motion.course.speed + up * motion.velocity.z;
    ++motion.course.age;
    travel(m, m.moves.air.gravity * weight);
    if (motion.grounded) {
        end_move(motion);
    }
}

void leap_from_wall(MoveContext& m) {
    Motion& motion = m.motion;
    const Vec3& away = motion.states.wall.plane.normal;
    end_move(motion);
    const double rise = std::max(motion.velocity.z, m.speed_to_rise(m.moves.wall_run.leap_height));
    motion.velocity = along_plane(flat(motion.velocity), away) + away * m.moves.wall_run.leap_speed + up * rise;
    m.announce(Event::Type::wall_jump);
}

} // namespace kheper
