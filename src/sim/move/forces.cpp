#include "sim/move/forces.hpp"

#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

Vec3 shares_left(const ForceDef& force, Ticks age) {
    const double gone = share_of(age, force.duration);
    return gone < 1 ? Vec3{Vec2{force.horizontal.at(gone)}, force.vertical.at(gone)} : Vec3{};
}

} // namespace

Vec3 velocity_from(const ForceDef& force, const Vec3& impulse, double mass) {
    const double speed = std::min(length(impulse) / mass, force.most);
    Vec3 velocity = direction(direction(impulse) + up * force.lift) * speed;
    velocity.z = std::clamp(velocity.z, force.never_down ? 0 : -infinity, force.most_rise);
    return velocity;
}

void push(const Sim& sim, Body& body, DefId<ForceDef> force, const Vec3& impulse) {
    Motion& motion = body.motion;
    const Vec3 added = velocity_from(sim.defs[force], impulse, sim.defs[body.def].mass);
    if (added == Vec3{} || length(added) < sim.defs[force].least) {
        return;
    }
    end_move(motion);
    interrupt_moves(motion, Interruption::push);
    motion.velocity.z = std::max(motion.velocity.z, pushed_velocity(motion).z);

    // It joins a push of the same force, or else takes the weakest's place and what is left of that.
    Motion::Push& slot = *std::ranges::min_element(
        motion.pushes, {}, [&](const Motion::Push& other) { return other.force == force ? -1 : length(other.now); });
    const Vec3 gain = limited(motion.velocity + added, sim.defs.rules.top_speed) - motion.velocity;
    slot = {.force = force, .first = slot.now + gain, .now = slot.now + gain};
    motion.velocity += gain;
    // The moment's grace after leaving the ground stands, so a jump just after a blast still adds to it.
    motion.grounded = motion.grounded && added.z <= 0;
}

Vec3 pushed_velocity(const Motion& motion) {
    Vec3 sum{};
    for (const Motion::Push& push : motion.pushes) {
        sum += push.now;
    }
    return sum;
}

void fade_pushes(Motion& motion, const Defs& defs) {
    for (Motion::Push& push : motion.pushes) {
        if (push.force) {
            const Vec3 left = push.first * shares_left(defs[push.force], push.age++);
            motion.velocity += left - std::exchange(push.now, left);
            push = push.age > defs[push.force].duration ? Motion::Push{} : push;
        }
    }
}

void block_pushes(Motion& motion, const Vec3& normal) {
    for (Motion::Push& push : motion.pushes) {
        if (push.force && (dot(push.now, normal) < 0 || (normal == up && motion.grounded))) {
            push.first = along_plane(push.first, normal);
            push.now = along_plane(push.now, normal);
        }
    }
}

} // namespace kheper
