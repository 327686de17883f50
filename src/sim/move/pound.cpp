#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

void slam(MoveContext& m, PoundMove& pound) {
    Motion& motion = m.motion;
    const Moveset::Pound& rule = m.moves.pound;
    const double fallen = pound.top - motion.position.z;
    end_move(motion);
    // Sliding down something steep on the way adds no speed.
    motion.velocity = limited(flat(motion.velocity), length(pound.drift));
    pound.drift = motion.velocity;
    motion.states.bounce.height = std::clamp(fallen * rule.bounce_factor, rule.least_bounce, rule.most_bounce);
    motion.states.bounce.late = rule.late + 1;
    m.moved.slammed = true;
    m.announce(Event::Type::slam, payload::Height{fallen});
}

} // namespace

void PoundMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::Pound& rule = m.moves.pound;
    if (!rule.enabled || !m.presses(Button::slide) || motion.grounded || motion.move == Move::pound ||
        m.is_swimming() || m.probe(-up * rule.least_height) || !motion.states.stamina.spend(m)) {
        return;
    }
    end_move(motion);
    begin_move(motion, Move::pound, -up, rule.speed);
    top = motion.position.z;
    drift = flat(motion.velocity);
    motion.states.bounce = {};
    m.announce(Event::Type::pound);
}

void PoundMove::tick(MoveContext& m) {
    Motion& motion = m.motion;
    motion.velocity = drift - up * m.moves.pound.speed;
    travel(m, 0);
    if (motion.grounded) {
        slam(m, *this);
    }
}

void BounceMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    if (late == 0 || m.holds(Button::slide) || m.is_swimming()) {
        count_down(late);
        return;
    }
    end_move(motion);
    // The slide that a late release began was never meant, and gives none of its speed.
    motion.velocity = motion.states.pound.drift + up * m.speed_to_rise(height);
    leave_ground(m);
    m.announce(Event::Type::bounce, payload::Height{height});
    *this = {};
    motion.states.pound = {};
    motion.states.jump.late = 0;
    motion.states.jump.wanted = 0;
}

} // namespace kheper
