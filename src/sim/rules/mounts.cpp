#include "sim/rules/mounts.hpp"

namespace kheper {
namespace {

/// A body may list its own kind as a rider.
constexpr int most_riders_at_once = 256;

/// A seat that swings out into a wall stops at the wall.
Vec3 seat_of(const Body& rider, const Body& carrier, const World& world, const Level& level, const Defs& defs) {
    const BodyDef& def = defs[carrier.def];
    const Vec3& start = carrier.motion.position;
    const Vec3 way = place_on(carrier, def, def.mounts[rider.mount.seat].at) - start;
    const Box box = box_of(rider, defs).moved(start - rider.motion.position);
    return start + way * sweep_level(level, world, box, way).fraction;
}

} // namespace

void add_riders(World& world, const Level& level, const Defs& defs) {
    int budget = most_riders_at_once;
    // The list grows as it is read.
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const BodyDef& def = defs[world.bodies[index].def];
        if (def.mounts.empty() || std::exchange(world.bodies[index].mount.has_riders, true)) {
            continue;
        }
        const Body carrier = world.bodies[index];
        budget = carrier.mount.carrier == BodyId::none ? std::max(budget, static_cast<int>(def.mounts.size())) : budget;
        for (int seat = 0; seat < std::ssize(def.mounts) && budget > 0 && world.bodies.size() < most_bodies;
             ++seat, --budget) {
            Body& rider = add_body(world, defs, def.mounts[seat].body, {carrier.motion.position, carrier.facing});
            rider.mount = {.carrier = carrier.id, .seat = seat};
            rider.motion.position = seat_of(rider, carrier, world, level, defs);
            rider.team = carrier.team;
            rider.room = carrier.room;
            rider.summoner = carrier.summoner;
        }
    }
}

bool ride_carrier(const Sim& sim, Body& rider) {
    const Body* carrier = sim.world.find(rider.mount.carrier);
    const Moveset& moves = sim.defs[rider.def].moves;
    const bool jumps_off = sim.world.is_hero(rider.id) && rider.pressed.has(Button::jump) &&
                           (moves.jump.height > 0 || moves.flight.enabled);
    if (carrier == nullptr || !carrier->alive() || jumps_off ||
        rider.mount.seat >= std::ssize(sim.defs[carrier->def].mounts)) {
        rider.mount.carrier = BodyId::none;
        rider.motion.grounded = jumps_off;
        return false;
    }
    rider.motion.position = seat_of(rider, *carrier, sim.world, sim.level, sim.defs);
    rider.motion.velocity = rider.motion.move == Move::hack ? Vec3{} : velocity_of(*carrier, sim.world);
    rider.motion.grounded = true;
    if (sim.defs[rider.def].neck.turn < 180 && sim.defs[rider.def].neck.body_turn == 0 &&
        sim.world.player_in(rider.id) == nullptr) {
        rider.facing = carrier->facing;
    }
    return true;
}

} // namespace kheper
