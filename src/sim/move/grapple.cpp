#include "sim/move/move_context.hpp"

namespace kheper {

void try_grapple(MoveContext& m) {
    Motion& motion = m.motion;
    if (motion.move == Move::grapple && m.presses(Button::jump)) {
        end_move(motion);
    }
    if (!count_down(motion.rope.delay)) {
        return;
    }
    const Vec3 line = motion.rope.anchor - m.box().centre();
    end_move(motion);
    begin_move(motion, Move::grapple, direction(line),
               std::max(length(line) / to_seconds(motion.rope.pull_time), motion.rope.least_speed));
    motion.jump.air_jumps = m.moves.jump.air_jumps;
    motion.pound.late = 0;
}

void grapple(MoveContext& m) {
    Motion& motion = m.motion;
    const Vec3 line = motion.rope.anchor - m.box().centre();
    motion.velocity = direction(line) * motion.course.speed;
    if (dot(motion.velocity, motion.footing.normal) > 0) {
        motion.grounded = false;
    }
    travel(m, 0);
    const double gained = length(line) - distance(motion.rope.anchor, m.box().centre());
    const bool arrived = length(line) < m.moves.size.height;
    const bool snagged = gained < 0.25 * motion.course.speed * tick_seconds;
    if (arrived || snagged || ++motion.course.age >= 2 * motion.rope.pull_time) {
        // The rope's speed ends with the rope, in a hop that clears the ledge it was fixed to.
        end_move(motion);
        motion.velocity = limited(flat(direction(line) * length(motion.velocity)), m.moves.run.speed);
        motion.velocity.z = motion.grounded || !motion.rope.ends_in_hop ? 0 : m.speed_to_rise(m.moves.jump.height);
    }
}

} // namespace kheper
