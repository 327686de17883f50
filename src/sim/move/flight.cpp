#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

void steer_in_flight(MoveContext& m) {
    const Moveset::Flight& flight = m.moves.flight;
    const Axes axes = axes_of(m.command.aim());
    const Vec2 stick = m.stick;
    const double rise = (m.holds(Button::jump) ? 1 : 0) - (m.holds(Button::slide) ? 1 : 0);
    const Vec3 stroke = limited(axes.right * stick.x + axes.forward * stick.y + up * rise, 1);
    m.motion.velocity =
        move_toward(m.motion.velocity, stroke * m.hasted(flight.speed), flight.acceleration * tick_seconds);

    // As with ammunition, a brain spends nothing.
    Stamina& stamina = m.motion.states.stamina;
    if (m.is_players && flight.endurance > 0 && ++stamina.flown >= flight.endurance) {
        stamina = {.charges = stamina.charges - 1};
    }
}

} // namespace

void FlightMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    if (!m.moves.flight.enabled) {
        return;
    }
    const bool has_strength = motion.states.stamina.charges > 0;
    if (has_strength && motion.grounded && m.holds(Button::jump)) {
        leave_ground(m);
    }
    const bool flies = has_strength && !motion.grounded && !m.is_swimming();
    if (motion.move == Move::free || motion.move == Move::fly) {
        motion.move = flies ? Move::fly : Move::free;
    }
}

void FlightMove::tick(MoveContext& m) {
    steer_and_travel(m, steer_in_flight, 0);
}

} // namespace kheper
