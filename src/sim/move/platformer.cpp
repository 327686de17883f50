// A platformer's moves. They work along any heading, so the body that has them can be played in any level.
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// An air dash is the one whose speed ends with it.
bool is_air_dashing(const Motion& motion) {
    return motion.move == Move::dash && motion.course.exit_speed == 0;
}

void work_ground_dash(MoveContext& m) {
    Motion& motion = m.motion;
    Motion::Course& course = motion.course;
    // As with a jump, the ground that has just been left still serves.
    const bool has_ground = motion.grounded || motion.jump.late > 1;
    if (m.moves.dash.enabled && (m.presses(Button::dash) || motion.platformer.dash_wanted > 0) && has_ground) {
        motion.platformer.dash_wanted = 0;
        begin_move(motion, Move::dash, m.facing,
                   std::max(m.hasted(m.moves.dash.speed), dot(Vec3{motion.platformer.momentum, 0}, m.facing)));
        course.exit_speed = course.speed;
        m.announce(Event::Type::dash);
        m.pressed = m.pressed.without({Buttons::bit(Button::dash)});
    } else if (motion.move != Move::dash || is_air_dashing(motion)) {
        return;
    } else if (!m.holds(Button::dash) || !motion.grounded || course.age >= m.moves.dash.duration) {
        end_move(motion);
        return;
    }
    course.heading = m.wish == Vec3{} ? m.facing : direction(m.wish);
    motion.platformer.momentum = course.heading * course.speed;
    ++course.age;
}

/// A dash pressed just above a floor is meant for the floor, and so is a jump that follows it.
void save_dash_for_landing(MoveContext& m) {
    Motion& motion = m.motion;
    count_down(motion.platformer.dash_wanted);
    if (m.presses(Button::dash) && !motion.grounded && motion.velocity.z < 0 && m.command.pitch == 0 &&
        m.probe(up * motion.velocity.z * to_seconds(m.moves.jump.early) / 2.0)) {
        motion.platformer.dash_wanted = m.moves.jump.early;
        m.pressed = m.pressed.without({Buttons::bit(Button::dash)});
    }
}

void try_air_dash(MoveContext& m) {
    constexpr double upright = 60; // Degrees of aim, up or down.
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::AirDash& rule = m.moves.platformer.air_dash;
    if (is_air_dashing(motion) &&
        (motion.course.age >= motion.course.length || (motion.grounded && motion.course.heading.z < 0))) {
        end_move(motion);
        motion.platformer.last_velocity = {};
    }
    // On a wall, the press is for the long jump off it.
    if (!m.presses(Button::dash) || motion.grounded || motion.platformer.has_dashed || motion.platformer.kick > 0 ||
        motion.move == Move::wall_slide || rule.speed == 0) {
        return;
    }
    const double pitch = m.command.aim().pitch;
    const Vec3 level = m.wish == Vec3{} ? m.facing : direction(m.wish);
    begin_move(motion, Move::dash, std::abs(pitch) < upright ? level : up * (pitch > 0 ? 1.0 : -1.0), rule.speed);
    motion.course.length = std::abs(pitch) < upright ? rule.duration : rule.upright_duration;
    motion.platformer.has_dashed = true;
    motion.jump.is_rising = false;
    m.announce(Event::Type::dash);
}

void work_hover(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Hover& rule = m.moves.platformer.hover;
    // A press that no jump has taken is still remembered, so one just before landing is a jump as well.
    const bool is_asked = m.presses(Button::jump) && motion.jump.wanted > 0 && motion.jump.air_jumps == 0;
    if (is_asked && motion.move == Move::free && !motion.grounded && !motion.platformer.has_hovered &&
        rule.duration > 0) {
        begin_move(motion, Move::hover, -up, rule.descent);
        motion.platformer.has_hovered = true;
        m.announce(Event::Type::hover);
    } else if (motion.move == Move::hover &&
               (!m.holds(Button::jump) || motion.grounded || ++motion.course.age >= rule.duration)) {
        end_move(motion);
    }
}

void wear_momentum(MoveContext& m, const Vec3& steering) {
    Vec3 momentum{m.motion.platformer.momentum, 0};
    const double grip = m.motion.grounded ? std::min(m.space.friction_of(m.motion.footing), 1.0) : 1;
    if (dot(steering, momentum) < 0) {
        momentum =
            move_toward(momentum, Vec3{}, m.moves.platformer.counter_steering * std::max(grip, 0.25) * tick_seconds);
    } else if (grip < 0.5 && length(momentum) < length(steering)) {
        // On ice, running builds a momentum that outlasts it.
        momentum = move_toward(momentum, steering, m.moves.platformer.counter_steering / 2 * tick_seconds);
    }
    if (m.motion.grounded) {
        momentum = move_toward(momentum, Vec3{}, m.moves.run.braking * grip * grip * tick_seconds);
    }
    m.motion.platformer.momentum = momentum;
}

/// Steering against momentum takes from it at once. Steering with it only makes up what it lacks of a run.
Vec3 with_steering(const Vec3& momentum, const Vec3& steering) {
    const double shared = std::clamp(dot(momentum, direction(steering)), 0.0, length(steering));
    return momentum + steering - direction(steering) * shared;
}

void steer_and_travel(MoveContext& m) {
    Motion& motion = m.motion;
    const bool is_dashing = motion.move == Move::dash;
    const Vec3 steering = is_dashing || motion.platformer.kick > 0 ? Vec3{} : m.wish * m.hasted(m.moves.run.speed);
    if (is_air_dashing(motion)) {
        motion.platformer.momentum = {};
        motion.velocity = motion.course.heading * motion.course.speed;
        ++motion.course.age;
    } else {
        if (!is_dashing) {
            wear_momentum(m, steering);
        }
        const bool sinks = motion.move == Move::hover || motion.move == Move::wall_slide;
        motion.velocity = with_steering({motion.platformer.momentum, 0}, steering) +
                          up * (sinks ? -motion.course.speed : motion.velocity.z);
    }
    slip_past_corner(m);
    travel(m, motion.move == Move::free || (is_dashing && !is_air_dashing(motion)) ? m.moves.air.gravity : 0);
    if (const Vec2 wall = direction(flat(motion.brushed)); std::abs(motion.brushed.z) < 0.7) {
        motion.platformer.momentum -= wall * std::min(dot(motion.platformer.momentum, wall), 0.0);
    }
}

} // namespace

void move_platformer(MoveContext& m) {
    Motion& motion = m.motion;
    Motion::Platformer& state = motion.platformer;
    state.momentum += Vec2{motion.velocity} - state.last_velocity;
    count_down(state.kick);
    feel_for_wall(m);
    save_dash_for_landing(m);
    work_ground_dash(m);
    // A jump off a lift takes the lift's speed along.
    const Vec2 before = motion.velocity;
    const bool was_air_dashing = is_air_dashing(motion);
    const int held_back = state.dash_wanted > 0 ? std::exchange(motion.jump.air_jumps, 0) : 0;
    try_jump(m);
    motion.jump.air_jumps = std::max(motion.jump.air_jumps, held_back);
    state.momentum += was_air_dashing ? Vec2{} : Vec2{motion.velocity} - before;
    try_air_dash(m);
    work_hover(m);
    steer_and_travel(m);
    state.last_velocity = motion.velocity;
}

} // namespace kheper
