#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

Vec3 waist_of(const MoveContext& m) {
    return m.motion.position + up * m.moves.size.height / 2.0;
}

} // namespace

void SwimMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    const bool was_swimming = m.is_swimming();
    motion.liquid = m.space.liquid_at(waist_of(m));
    if (!m.is_swimming()) {
        return;
    }
    if (!was_swimming) {
        m.announce(Event::Type::splash, payload::Speed{length(motion.velocity)});
    }
    if (motion.move != Move::dash && motion.move != Move::grapple) {
        end_move(motion);
    }
    motion.states.jump.air_jumps = m.moves.jump.air_jumps;
}

void swim(MoveContext& m) {
    constexpr double near_surface = 4; // units
    constexpr double plunge_drag = 6;  // Share of its speed that a body loses each second.
    const Moveset::Swim& swim = m.moves.swim;
    Motion& motion = m.motion;
    const Axes axes = axes_of(m.command.aim());
    const Vec2 stick = m.stick;
    const Vec3 stroke = axes.right * stick.x + axes.forward * stick.y + (m.holds(Button::jump) ? up : Vec3{});
    const Vec3 wanted = stroke == Vec3{} ? -up * swim.sink_speed : limited(stroke, 1) * swim.speed;
    if (wanted.z > 0) {
        leave_ground(m);
    }
    if (m.holds(Button::jump) && m.space.liquid_at(waist_of(m) + up * near_surface) == contents::air) {
        motion.velocity.z = std::max(motion.velocity.z, m.speed_to_rise(m.moves.jump.height));
        return;
    }
    const double pull = swim.acceleration + plunge_drag * std::max(length(motion.velocity) - swim.speed, 0.0);
    motion.velocity = move_toward(motion.velocity, wanted, pull * tick_seconds);
}

} // namespace kheper
