// A platformer's slow fall, once its jumps are spent.
#include "sim/move/move_context.hpp"

namespace kheper {

void HoverMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Hover& rule = m.moves.platformer.hover;
    // A press that no jump has taken is still remembered, so one just before landing is a jump as well.
    const bool is_asked = m.presses(Button::jump) && motion.states.jump.wanted > 0 && motion.states.jump.air_jumps == 0;
    if (is_asked && motion.move == Move::free && !motion.grounded && !is_spent && rule.duration > 0) {
        begin_move(motion, Move::hover, -up, rule.descent);
        is_spent = true;
        m.announce(Event::Type::hover);
    } else if (motion.move == Move::hover &&
               (!m.holds(Button::jump) || motion.grounded || ++motion.course.age >= rule.duration)) {
        end_move(motion);
    }
}

void HoverMove::tick(MoveContext& m) {
    steer_as_platformer(m, -m.motion.course.speed);
    travel_as_platformer(m, 0);
}

} // namespace kheper
