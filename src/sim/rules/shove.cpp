#include "sim/rules/shove.hpp"

#include "sim/space.hpp"

namespace kheper {
namespace {

void carry(const Sim& sim, Body& body, int machine, const Vec3& travel) {
    Space space(sim, body);
    space.disregard_machine_and_bodies(machine);
    // One axis at a time, so that a wall which stops one does not stop the others.
    for (const int axis : {2, 0, 1}) {
        Vec3 part{};
        part[axis] = travel[axis];
        if (part != Vec3{}) {
            body.motion.position += part * space.sweep(box_of(body, sim.defs), part).fraction;
        }
    }
}

} // namespace

Body* shove(const Sim& sim, int machine, const Vec3& offset) {
    const HullTree& solids = sim.level.machines[machine].solids;
    MachineState& state = sim.world.machines[machine];
    const Vec3 travel = offset - state.offset;
    const auto is_inside = [&](const Body& body) {
        return solids.overlaps(box_of(body, sim.defs).moved(-offset), contents::stops_bodies);
    };

    auto& shoved = sim.scratch.bodies_shoved;
    shoved.clear();
    Body* obstacle = nullptr;
    sim.scratch.crowd.near(solids.bounds().moved(state.offset).swept(travel), [&](int index) {
        Body& body = sim.world.bodies[index];
        const bool rides = body.motion.grounded && body.motion.footing.machine == machine;
        if (obstacle == nullptr && body.alive() && (rides || is_inside(body))) {
            shoved.emplace_back(index, body.motion.position);
            carry(sim, body, machine, travel);
            obstacle = is_inside(body) ? &body : nullptr;
        }
    });
    if (obstacle != nullptr) {
        for (const auto& [index, position] : shoved) {
            sim.world.bodies[index].motion.position = position;
        }
        return obstacle;
    }
    state.offset = offset;
    state.velocity = travel / tick_seconds;
    if (!shoved.empty()) {
        sim.recount_bodies();
    }
    return nullptr;
}

} // namespace kheper
