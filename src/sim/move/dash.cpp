#include "sim/move/move_context.hpp"

namespace kheper {

void DashMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    if (motion.move == Move::dash && motion.course.age >= m.moves.dash.duration) {
        end_move(motion);
    }
    if (!m.moves.dash.enabled || !m.presses(Button::dash) || !motion.states.stamina.spend(m)) {
        return;
    }
    end_move(motion);
    const double carried = m.level_speed();
    const Vec3 heading = m.wish == Vec3{} ? m.facing : direction(m.wish);
    begin_move(motion, Move::dash, heading, std::max(m.moves.dash.speed, carried));
    motion.course.exit_speed = std::max(carried, std::min(m.moves.run.speed, m.moves.dash.speed));
    motion.velocity = heading * motion.course.speed;
    m.announce(Event::Type::dash);
}

void DashMove::tick(MoveContext& m) {
    Motion::Course& course = m.motion.course;
    m.motion.velocity = course.heading * course.speed;
    ++course.age;
    travel(m, 0);
}

} // namespace kheper
