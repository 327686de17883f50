#include "sim/move/forces.hpp"
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// Two faces too steep to stand on hold a body between them. Returns the floor that they make, if they make one.
Touch wedge_of(const MoveContext& m, const Touch& first, const Touch& second) {
    const Vec3 crease = direction(cross(first.normal, second.normal));
    Touch floor = first;
    floor.normal = direction(along_plane(up, crease));
    const bool opposed = dot(flat(first.normal), flat(second.normal)) < 0;
    return opposed && m.is_floor(floor.normal) ? floor : Touch{};
}

} // namespace

void land(MoveContext& m, const Touch& floor) {
    Motion& motion = m.motion;
    const Footing footing{floor.normal, floor.material, floor.machine};
    if (!motion.grounded) {
        m.announce(Event::Type::land, payload::Speed{std::max(-motion.velocity.z, 0.0)});
        motion.velocity -= flat(m.space.velocity_of(footing));
    }
    motion.grounded = true;
    motion.footing = footing;
    begin_airtime(motion, m.moves);
    motion.states.wall = {};
    block_pushes(motion, up);
}

void leave_ground(MoveContext& m) {
    if (std::exchange(m.motion.grounded, false)) {
        const Vec3 carried = m.space.velocity_of(m.motion.footing);
        m.motion.velocity += flat(carried) + up * std::max(carried.z, 0.0);
    }
}

bool find_footing(MoveContext& m, double depth) {
    Touch floor = m.probe(-up * depth);
    Vec3 drop = -up * depth * floor.fraction;
    if (floor && !m.is_floor(floor.normal)) {
        const Vec3 slip = direction(along_plane(-up, floor.normal)) * depth * (1 - floor.fraction);
        const Touch below = m.space.sweep(m.box().moved(drop), slip);
        drop += slip * below.fraction;
        floor = !below || m.is_floor(below.normal) ? below : wedge_of(m, floor, below);
    } else if (floor.depth > 1e-6) {
        // Rising out of the slack leaves all of it for the next seam.
        const Vec3 rise = up * floor.depth / floor.normal.z;
        drop = rise * m.probe(rise).fraction;
    }
    if (!floor) {
        return false;
    }
    m.motion.position += drop;
    m.motion.stepped += drop.z;
    land(m, floor);
    return true;
}

} // namespace kheper
