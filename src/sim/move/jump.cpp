#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// A press this near the floor is meant for the landing, and should not spend the double jump.
bool is_about_to_land(MoveContext& m) {
    if (m.motion.velocity.z >= 0 || m.motion.move != Move::free) {
        return false;
    }
    const double time = to_seconds(m.moves.jump.early);
    const Touch touch = m.probe(m.motion.velocity * time - up * (m.moves.air.gravity * time * time / 2));
    return touch && m.is_floor(touch.normal);
}

/// With no stamina to spare, it is an ordinary jump.
void keep_dash_speed(MoveContext& m) {
    Motion::Course& dash = m.motion.course;
    const double kept = dash.speed * m.moves.dash.jump_keeps;
    if (m.motion.move == Move::dash && kept > dash.exit_speed && m.motion.states.stamina.charges > 0) {
        m.motion.states.stamina.spend(m);
        dash.exit_speed = kept;
        m.announce(Event::Type::dash_jump);
    }
}

void jump_from_ground(MoveContext& m) {
    keep_dash_speed(m);
    end_move(m.motion);
    // The climb of a ramp is kept, so that a jump up one is as high above it as a jump on the flat.
    m.motion.velocity.z = std::max(m.motion.velocity.z, 0.0) + m.speed_to_rise(m.moves.jump.height);
    m.motion.states.jump.is_rising = true;
    leave_ground(m);
    m.announce(Event::Type::jump);
}

void jump_in_air(MoveContext& m) {
    end_move(m.motion);
    // Adding heights rather than speeds gives the same apex whenever in the rise it is pressed.
    const double rising = std::max(m.motion.velocity.z, 0.0);
    m.motion.velocity.z = m.speed_to_rise(rising * rising / (2 * m.moves.air.gravity) + m.moves.jump.air_height);
    m.motion.states.jump.is_rising = true;
    --m.motion.states.jump.air_jumps;
    m.announce(Event::Type::double_jump);
}

/// False if no jump is due.
bool take_off(MoveContext& m, const JumpMove& jump) {
    const MoveTable& states = m.motion.states;
    const bool hops_again = m.motion.grounded && m.holds(Button::jump) && m.moves.jump.repeats;
    if (hops_again || (jump.wanted > 0 && jump.late > 0)) {
        jump_from_ground(m);
    } else if (jump.wanted > 0 && states.wall.late > 0) {
        m.moves.platformer.enabled ? kick_off_wall(m) : leap_from_wall(m);
    } else if (jump.wanted > 0 && jump.air_jumps > 0 && states.ground_dash.wanted == 0 && !is_about_to_land(m)) {
        jump_in_air(m);
    } else {
        return false;
    }
    return true;
}

} // namespace

void JumpMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    MoveTable& states = motion.states;
    count_down(wanted);
    count_down(late);
    count_down(states.wall.late);
    if (is_rising && (!m.holds(Button::jump) || motion.velocity.z <= 0)) {
        is_rising = false;
        motion.velocity.z *= motion.velocity.z > 0 ? m.moves.jump.cut : 1;
    }
    // Each timer counts this tick too.
    if (m.presses(Button::jump)) {
        wanted = m.moves.jump.early + 2;
    }
    if (motion.grounded) {
        late = m.moves.jump.late + 1;
    }
    if (motion.move == Move::wall_run) {
        states.wall.late = m.moves.jump.late + 1;
    }
    if (motion.move == Move::pound || motion.move == Move::grapple || m.is_swimming() || m.moves.jump.height == 0) {
        return;
    }
    const Vec2 before = motion.velocity;
    const bool keeps_momentum = m.moves.platformer.enabled && !AirDashMove::has_body(motion);
    if (!take_off(m, *this)) {
        return;
    }
    wanted = 0;
    late = 0;
    states.wall.late = 0;
    states.bounce.late = 0;
    if (keeps_momentum) {
        states.momentum.velocity += Vec2{motion.velocity} - before; // As of a lift that was jumped from.
    }
}

} // namespace kheper
