#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

void slam(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::Pound& rule = m.moves.pound;
    const double fallen = motion.pound.top - motion.position.z;
    end_move(motion);
    // Sliding down something steep on the way adds no speed.
    motion.velocity = limited(flat(motion.velocity), length(motion.pound.drift));
    motion.pound.drift = motion.velocity;
    motion.pound.bounce = std::clamp(fallen * rule.bounce_factor, rule.least_bounce, rule.most_bounce);
    motion.pound.late = rule.late + 1;
    m.moved.slammed = true;
    m.announce(Event::Type::slam, payload::Height{fallen});
}

} // namespace

void try_pound(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::Pound& rule = m.moves.pound;
    if (!rule.enabled || !m.presses(Button::slide) || motion.grounded || motion.move == Move::pound ||
        m.is_swimming() || m.probe(-up * rule.least_height) || !spend_stamina(m)) {
        return;
    }
    end_move(motion);
    begin_move(motion, Move::pound, -up, rule.speed);
    motion.pound = {.top = motion.position.z, .drift = flat(motion.velocity)};
    m.announce(Event::Type::pound);
}

void pound(MoveContext& m) {
    Motion& motion = m.motion;
    motion.velocity = motion.pound.drift - up * m.moves.pound.speed;
    travel(m, 0);
    if (motion.grounded) {
        slam(m);
    }
}

void try_bounce(MoveContext& m) {
    Motion& motion = m.motion;
    if (motion.pound.late == 0 || m.holds(Button::slide) || m.is_swimming()) {
        count_down(motion.pound.late);
        return;
    }
    end_move(motion);
    // The slide that a late release began was never meant, and gives none of its speed.
    motion.velocity = motion.pound.drift + up * m.speed_to_rise(motion.pound.bounce);
    leave_ground(m);
    m.announce(Event::Type::bounce, payload::Height{motion.pound.bounce});
    motion.pound = {};
    motion.jump.late = 0;
    motion.jump.wanted = 0;
}

} // namespace kheper
