#include "sim/combat/health.hpp"

#include "sim/mind/senses.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/waves.hpp"
#include "sim/survival/survival.hpp"

namespace kheper {

bool is_in_hack(const World& world, const Body& body) {
    return body.motion.move == Move::hack || body.id == world.hack.flight.target;
}

bool is_untouchable(const World& world, const Body& body) {
    return body.timers.grace > 0 || is_in_hack(world, body);
}

void hurt(const Sim& sim, Body& body, double amount, BodyId by) {
    // The level's own harm and the price of a rocket jump are the same on every difficulty.
    if (body.id == sim.world.player && by != BodyId::none && by != body.id) {
        amount *= sim.world.difficulty.harm;
    }
    amount *= sim.world.boost(body.id, Stat::harm_taken) * (by != body.id ? sim.world.boost(by, Stat::damage) : 1);
    if (amount <= 0 || sim.level.mode == Mode::frieze || !body.alive() || is_untouchable(sim.world, body)) {
        return;
    }
    sim.events.push_back(
        {.type = Event::Type::hurt, .body = body.id, .other = by, .position = body.motion.position, .amount = amount});
    const Body* attacker = sim.world.find(by);
    if (attacker != nullptr && attacker->side != body.side) {
        note_blow(sim.world, body.side == Side::enemy ? body : *attacker);
    }
    if (amount >= body.health) {
        kill(sim, body, by);
        return;
    }
    body.health -= amount;
    if (attacker != nullptr) {
        alarm(sim, body, *attacker);
    }
}

void kill(const Sim& sim, Body& body, BodyId by, Event::Type how) {
    if (!body.alive()) {
        return;
    }
    body.health = 0;
    sim.events.push_back({.type = how,
                          .body = body.id,
                          .other = by,
                          .position = body.motion.position,
                          .vector = body.motion.velocity,
                          .amount = body.command.aim().yaw,
                          .def = body.def});
    if (how == Event::Type::death) {
        reward_kill(sim, body);
    }
    if (body.spawn >= 0) {
        const BodySpawn& spawn = sim.level.spawns[body.spawn];
        sim.world.reforming[body.spawn] = spawn.respawn;
        set_off(sim, spawn.wiring);
    }
}

} // namespace kheper
