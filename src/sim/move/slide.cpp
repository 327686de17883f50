#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// The way the stick points; else the way the body is going, if it is going anywhere; else ahead.
Vec3 slide_heading(const MoveContext& m) {
    if (m.wish != Vec3{}) {
        return direction(m.wish);
    }
    return m.level_speed() >= m.moves.slide.least_speed ? direction(flat(m.motion.velocity)) : m.facing;
}

} // namespace

void SlideMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    if (!m.holds(Button::slide)) {
        is_spent = false;
        if (motion.move == Move::slide) {
            end_move(motion);
        }
        return;
    }
    const bool may_start = motion.move == Move::free || (motion.move == Move::dash && m.presses(Button::slide));
    if (!m.moves.slide.enabled || !may_start || !motion.grounded || is_spent || m.is_swimming()) {
        return;
    }
    end_move(motion);
    begin_move(motion, Move::slide, slide_heading(m), std::max(m.hasted(m.moves.slide.speed), m.level_speed()));
    motion.velocity = motion.course.heading * motion.course.speed;
    motion.low = true;
    m.announce(Event::Type::slide);
}

void SlideMove::tick(MoveContext& m) {
    Motion& motion = m.motion;
    motion.velocity = motion.course.heading * motion.course.speed;
    travel(m, m.moves.air.gravity);
    is_spent = m.level_speed() < m.moves.slide.least_speed;
    if (is_spent || !motion.grounded) {
        end_move(motion);
    }
}

/// Stands up, if there is room.
void SlideMove::finish(MoveContext& m) const {
    Motion& motion = m.motion;
    const bool stays_low = m.holds(Button::slide) && !is_spent;
    if (motion.low && !stays_low && !m.probe(up * (m.moves.size.height - m.moves.size.low_height))) {
        motion.low = false;
    }
}

} // namespace kheper
