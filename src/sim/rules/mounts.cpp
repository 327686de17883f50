#include "sim/rules/mounts.hpp"

namespace kheper {
namespace {

/// A body may list its own kind as a rider.
constexpr int most_riders_at_once = 256;

} // namespace

void add_riders(World& world, const Defs& defs) {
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
            Body& rider = add_body(world, defs, def.mounts[seat].body,
                                   {place_on(carrier, def, def.mounts[seat].at), carrier.facing});
            rider.mount = {.carrier = carrier.id, .seat = seat};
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
    const BodyDef& def = sim.defs[carrier->def];
    // A seat that swings out into a wall stops at the wall.
    const Box seat = box_of(rider, sim.defs);
    const Vec3& start = carrier->motion.position;
    const Vec3 way = place_on(*carrier, def, def.mounts[rider.mount.seat].at) - start;
    const Touch wall = sweep_level(sim.level, sim.world, seat.moved(start - rider.motion.position), way);
    rider.motion.position = start + way * wall.fraction;
    rider.motion.velocity = rider.motion.move == Move::hack ? Vec3{} : velocity_of(*carrier, sim.world);
    rider.motion.grounded = true;
    if (sim.defs[rider.def].neck.turn < 180 && sim.defs[rider.def].neck.body_turn == 0 &&
        sim.world.player_in(rider.id) == nullptr) {
        rider.facing = carrier->facing;
    }
    return true;
}

} // namespace kheper
