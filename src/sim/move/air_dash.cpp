// A platformer's one dash in each airtime.
#include "sim/move/move_context.hpp"

namespace kheper {

/// An air dash is the one whose speed ends with it.
bool AirDashMove::has_body(const Motion& motion) {
    return motion.move == Move::dash && motion.course.exit_speed == 0;
}

void AirDashMove::start(MoveContext& m) {
    constexpr double upright = 60; // Degrees of aim, up or down.
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::AirDash& rule = m.moves.platformer.air_dash;
    if (has_body(motion) &&
        (motion.course.age >= motion.course.length || (motion.grounded && motion.course.heading.z < 0))) {
        end_move(motion);
        motion.states.momentum.last_velocity = {};
    }
    // On a wall, the press is for the long jump off it.
    if (!m.presses(Button::dash) || motion.grounded || is_spent || motion.states.momentum.kick > 0 ||
        motion.move == Move::wall_slide || rule.speed == 0) {
        return;
    }
    const double pitch = m.command.aim().pitch;
    const Vec3 level = m.wish == Vec3{} ? m.facing : direction(m.wish);
    begin_move(motion, Move::dash, std::abs(pitch) < upright ? level : up * (pitch > 0 ? 1.0 : -1.0), rule.speed);
    motion.course.length = std::abs(pitch) < upright ? rule.duration : rule.upright_duration;
    is_spent = true;
    motion.states.jump.is_rising = false;
    m.announce(Event::Type::dash);
}

void AirDashMove::tick(MoveContext& m) {
    Motion& motion = m.motion;
    motion.states.momentum.velocity = {};
    motion.velocity = motion.course.heading * motion.course.speed;
    ++motion.course.age;
    travel_as_platformer(m, 0);
}

} // namespace kheper
