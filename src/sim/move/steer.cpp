#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// Steering is strong enough to climb a slope that cannot be stood on. Only a body fast enough to surf may use that.
Vec3 wish_off_steep_slope(const MoveContext& m) {
    constexpr double slipping = -60; // units/s
    const Vec3 downhill = direction(flat(m.motion.brushed));
    const bool would_climb = m.motion.brushed.z > 0.05 && m.motion.velocity.z > slipping && dot(m.wish, downhill) < 0;
    return would_climb && m.level_speed() <= m.moves.run.speed ? along_plane(m.wish, downhill) : m.wish;
}

void steer_on_ground(MoveContext& m) {
    const Moveset::Run& run = m.moves.run;
    const double grip = m.space.friction_of(m.motion.footing) * tick_seconds;
    const Vec3 velocity = flat(m.motion.velocity);
    if (m.wish == Vec3{}) {
        m.motion.velocity = move_toward(velocity, Vec3{}, run.braking * grip);
        return;
    }
    const double pace =
        std::max(m.hasted(m.motion.low ? run.crawl_speed : run.speed), length(velocity) - run.drag * grip);
    m.motion.velocity = move_toward(velocity, m.wish * pace, m.hasted(run.acceleration) * grip);
}

void steer_in_air(MoveContext& m) {
    const Moveset::Air& air = m.moves.air;
    const Vec3 velocity = flat(m.motion.velocity);
    const double speed = length(velocity);
    const Vec3 wish = wish_off_steep_slope(m);
    // Steering alone only turns a body that is faster than a run. A strafe gains as far as it points across the
    // travel, and since the travel soon swings after it, the gain lasts only while the player keeps turning.
    const double across = std::abs(cross(direction(velocity), wish).z);
    const double gain = m.command.right != 0 && speed < air.strafe_limit ? air.strafe_gain * across * tick_seconds : 0;
    const double most = std::max(m.hasted(m.moves.run.speed) * length(m.wish), speed + gain);
    m.motion.velocity = limited(velocity + wish * air.acceleration * tick_seconds, most) + up * m.motion.velocity.z;
}

} // namespace

void RunMove::tick(MoveContext& m) {
    if (m.is_swimming()) {
        steer_and_travel(m, swim, 0);
    } else if (m.motion.grounded) {
        steer_and_travel(m, steer_on_ground, m.moves.air.gravity);
    } else {
        steer_and_travel(m, steer_in_air, m.moves.air.gravity);
    }
}

} // namespace kheper
