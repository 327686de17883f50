#include "sim/move/move_context.hpp"

namespace kheper {

void GrappleMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    if (motion.move == Move::grapple && m.presses(Button::jump)) {
        end_move(motion);
    }
    if (!count_down(delay)) {
        return;
    }
    const Vec3 line = anchor - m.box().centre();
    end_move(motion);
    begin_move(motion, Move::grapple, direction(line), std::max(length(line) / to_seconds(pull_time), least_speed));
    motion.states.jump.air_jumps = m.moves.jump.air_jumps;
    motion.states.bounce.late = 0;
}

void GrappleMove::tick(MoveContext& m) const {
    Motion& motion = m.motion;
    const Vec3 line = anchor - m.box().centre();
    motion.velocity = direction(line) * motion.course.speed;
    if (dot(motion.velocity, motion.footing.normal) > 0) {
        motion.grounded = false;
    }
    travel(m, 0);
    const double gained = length(line) - distance(anchor, m.box().centre());
    const bool arrived = length(line) < m.moves.size.height;
    const bool snagged = gained < 0.25 * motion.course.speed * tick_seconds;
    if (arrived || snagged || ++motion.course.age >= 2 * pull_time) {
        // The rope's speed ends with the rope, in a hop that clears the ledge it was fixed to.
        end_move(motion);
        motion.velocity = limited(flat(direction(line) * length(motion.velocity)), m.moves.run.speed);
        motion.velocity.z = motion.grounded || !ends_in_hop ? 0 : m.speed_to_rise(m.moves.jump.height);
    }
}

} // namespace kheper
