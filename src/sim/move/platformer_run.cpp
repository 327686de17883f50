// A platformer's steering and momentum. Its moves work along any heading, so the body can be played in any level.
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

void wear_momentum(MoveContext& m, const Vec3& steering) {
    Vec3 momentum{m.motion.states.momentum.velocity, 0};
    const double grip = m.motion.grounded ? std::min(m.space.friction_of(m.motion.footing), 1.0) : 1;
    if (dot(steering, momentum) < 0) {
        momentum =
            move_toward(momentum, Vec3{}, m.moves.platformer.counter_steering * std::max(grip, 0.25) * tick_seconds);
    } else if (grip < 0.5 && length(momentum) < length(steering)) {
        // On ice, running builds a momentum that outlasts it.
        momentum = move_toward(momentum, steering, m.moves.platformer.counter_steering / 2 * tick_seconds);
    }
    if (m.motion.grounded) {
        momentum = move_toward(momentum, Vec3{}, m.moves.run.braking * grip * grip * tick_seconds);
    }
    m.motion.states.momentum.velocity = momentum;
}

/// Steering against momentum takes from it at once. Steering with it only makes up what it lacks of a run.
Vec3 with_steering(const Vec3& momentum, const Vec3& steering) {
    const double shared = std::clamp(dot(momentum, direction(steering)), 0.0, length(steering));
    return momentum + steering - direction(steering) * shared;
}

void slip_past_corner(MoveContext& m) {
    Motion& motion = m.motion;
    const bool is_dashing = motion.move == Move::dash && !motion.grounded;
    const bool is_upright = motion.velocity.z > 0 || (is_dashing && motion.velocity.z < 0);
    const Vec3 path = (is_upright ? up * motion.velocity.z : flat(motion.velocity)) * tick_seconds;
    const Touch touch = is_upright || is_dashing ? m.probe(path) : Touch{};
    if (!touch || dot(touch.normal, direction(path)) > -0.9) {
        return;
    }
    const Vec3 aside = is_upright ? m.facing : up;
    for (int units = 1; units <= m.moves.platformer.nudge; ++units) {
        for (const Vec3& nudge : {aside * static_cast<double>(units), aside * static_cast<double>(-units)}) {
            // Never back against its travel, which would feel like a snag.
            if (dot(nudge, motion.velocity) >= 0 && !m.probe(nudge) && !m.space.sweep(m.box().moved(nudge), path)) {
                motion.position += nudge;
                return;
            }
        }
    }
}

} // namespace

void Momentum::start(MoveContext& m) {
    velocity += Vec2{m.motion.velocity} - last_velocity;
    count_down(kick);
}

void Momentum::finish(MoveContext& m) {
    last_velocity = m.motion.velocity;
}

void steer_as_platformer(MoveContext& m, double rise) {
    const Momentum& momentum = m.motion.states.momentum;
    const Vec3 steering = momentum.kick > 0 ? Vec3{} : m.wish * m.hasted(m.moves.run.speed);
    wear_momentum(m, steering);
    m.motion.velocity = with_steering({momentum.velocity, 0}, steering) + up * rise;
}

void travel_as_platformer(MoveContext& m, double gravity) {
    Motion& motion = m.motion;
    slip_past_corner(m);
    travel(m, gravity);
    if (const Vec2 wall = direction(flat(motion.brushed)); std::abs(motion.brushed.z) < 0.7) {
        Vec2& momentum = motion.states.momentum.velocity;
        momentum -= wall * std::min(dot(momentum, wall), 0.0);
    }
}

void PlatformerRunMove::tick(MoveContext& m) {
    steer_as_platformer(m, m.motion.velocity.z);
    travel_as_platformer(m, m.moves.air.gravity);
}

} // namespace kheper
