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

void KnockbackMove::tick(MoveContext& m) {
    Motion& motion = m.motion;
    motion.velocity = motion.course.heading * motion.course.speed + up * motion.velocity.z;
    motion.states.jump.late = 0;
    travel(m, m.moves.air.gravity);
    if (++motion.course.age >= motion.course.length) {
        end_move(motion);
        motion.velocity = up * motion.velocity.z;
    }
}

void FiredMove::tick(MoveContext& m) {
    Motion& motion = m.motion;
    const Vec3 along = motion.course.heading * motion.course.speed;
    motion.velocity = along;
    motion.states.jump.late = 0;
    travel(m, 0);
    ++motion.course.age;
    if (motion.course.age >= motion.course.length || distance(motion.velocity, along) > 1) {
        end_move(motion);
    }
}

} // namespace kheper
