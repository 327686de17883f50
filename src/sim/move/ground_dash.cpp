// A platformer's dash along the ground, which lasts while it is held.
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// A dash pressed just above a floor is meant for the floor, and so is a jump that follows it.
void save_dash_for_landing(MoveContext& m, Ticks& wanted) {
    const Motion& motion = m.motion;
    count_down(wanted);
    if (m.presses(Button::dash) && !motion.grounded && motion.velocity.z < 0 && m.command.pitch == 0 &&
        m.probe(up * motion.velocity.z * to_seconds(m.moves.jump.early) / 2.0)) {
        wanted = m.moves.jump.early;
        m.pressed = m.pressed.without({Buttons::bit(Button::dash)});
    }
}

} // namespace

void GroundDashMove::start(MoveContext& m) {
    save_dash_for_landing(m, wanted);
    Motion& motion = m.motion;
    Motion::Course& course = motion.course;
    // As with a jump, the ground that has just been left still serves.
    const bool has_ground = motion.grounded || motion.states.jump.late > 1;
    if (m.moves.dash.enabled && (m.presses(Button::dash) || wanted > 0) && has_ground) {
        wanted = 0;
        begin_move(motion, Move::dash, m.facing,
                   std::max(m.hasted(m.moves.dash.speed), dot(Vec3{motion.states.momentum.velocity, 0}, m.facing)));
        course.exit_speed = course.speed;
        m.announce(Event::Type::dash);
        m.pressed = m.pressed.without({Buttons::bit(Button::dash)});
    } else if (!has_body(motion)) {
        return;
    } else if (!m.holds(Button::dash) || !motion.grounded || course.age >= m.moves.dash.duration) {
        end_move(motion);
        return;
    }
    course.heading = m.wish == Vec3{} ? m.facing : direction(m.wish);
    motion.states.momentum.velocity = course.heading * course.speed;
    ++course.age;
}

bool GroundDashMove::has_body(const Motion& motion) {
    return motion.move == Move::dash && !AirDashMove::has_body(motion);
}

void GroundDashMove::tick(MoveContext& m) {
    m.motion.velocity = {m.motion.states.momentum.velocity, m.motion.velocity.z};
    travel_as_platformer(m, m.moves.air.gravity);
}

} // namespace kheper
