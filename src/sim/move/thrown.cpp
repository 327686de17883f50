// The two moves in which a body has no say.
#include "sim/move/move_context.hpp"

namespace kheper {

void knock_back(const Sim& sim, Body& body, const Vec3& way, double distance) {
    const RulesDef::Hazards& rule = sim.defs.rules.hazards;
    const Ticks length = std::max(rule.knockback, 1);
    launch(sim, body, up * rule.knockback_hop);
    begin_move(body.motion, Move::knockback, way, distance / to_seconds(length));
    body.motion.course.length = length;
    body.timers.knockback = length + rule.knockback_rest;
}

void fire_off(const Sim& sim, Body& body, const Vec3& velocity, double distance) {
    launch(sim, body, velocity);
    const double speed = length(body.motion.velocity);
    begin_move(body.motion, Move::fired, direction(velocity), speed);
    body.motion.course.length = std::max(to_ticks(distance / std::max(speed, 1.0)), 1);
    body.motion.grounded = false;
}

void be_thrown(MoveContext& m) {
    Motion& motion = m.motion;
    Motion::Course& course = motion.course;
    const bool is_knocked = motion.move == Move::knockback;
    const Vec3 along = course.heading * course.speed;
    motion.velocity = is_knocked ? along + up * motion.velocity.z : along;
    motion.jump.late = 0;
    travel(m, is_knocked ? m.moves.air.gravity : 0);
    const bool has_hit = !is_knocked && distance(motion.velocity, along) > 1;
    if (++course.age >= course.length || has_hit) {
        end_move(motion);
        motion.velocity = is_knocked ? up * motion.velocity.z : motion.velocity;
    }
}

} // namespace kheper
