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

void jump_from_ground(MoveContext& m) {
    end_move(m.motion);
    // The climb of a ramp is kept, so that a jump up one is as high above it as a jump on the flat.
    m.motion.velocity.z = std::max(m.motion.velocity.z, 0.0) + m.speed_to_rise(m.moves.jump.height);
    m.motion.jump.is_rising = true;
    leave_ground(m);
    m.announce(Event::Type::jump);
}

void jump_in_air(MoveContext& m) {
    end_move(m.motion);
    // Adding heights rather than speeds gives the same apex whenever in the rise it is pressed.
    const double rising = std::max(m.motion.velocity.z, 0.0);
    m.motion.velocity.z = m.speed_to_rise(rising * rising / (2 * m.moves.air.gravity) + m.moves.jump.air_height);
    m.motion.jump.is_rising = true;
    --m.motion.jump.air_jumps;
    m.announce(Event::Type::double_jump);
}

} // namespace

void try_jump(MoveContext& m) {
    Motion& motion = m.motion;
    Motion::Jump& jump = motion.jump;
    count_down(jump.wanted);
    count_down(jump.late);
    count_down(motion.wall.late);
    if (jump.is_rising && (!m.holds(Button::jump) || motion.velocity.z <= 0)) {
        jump.is_rising = false;
        motion.velocity.z *= motion.velocity.z > 0 ? m.moves.jump.cut : 1;
    }
    // Each timer counts this tick too.
    if (m.presses(Button::jump)) {
        jump.wanted = m.moves.jump.early + 2;
    }
    if (motion.grounded) {
        jump.late = m.moves.jump.late + 1;
    }
    if (motion.move == Move::wall_run) {
        motion.wall.late = m.moves.jump.late + 1;
    }
    if (motion.move == Move::pound || motion.move == Move::grapple || m.is_swimming() || m.moves.jump.height == 0) {
        return;
    }

    const bool hops_again = motion.grounded && m.holds(Button::jump) && m.moves.jump.repeats;
    if (hops_again || (jump.wanted > 0 && jump.late > 0)) {
        jump_from_ground(m);
    } else if (jump.wanted > 0 && motion.wall.late > 0) {
        m.moves.platformer.enabled ? kick_off_wall(m) : leap_from_wall(m);
    } else if (jump.wanted > 0 && jump.air_jumps > 0 && !is_about_to_land(m)) {
        jump_in_air(m);
    } else {
        return;
    }
    jump.wanted = 0;
    jump.late = 0;
    motion.wall.late = 0;
    motion.pound.late = 0;
}

} // namespace kheper
