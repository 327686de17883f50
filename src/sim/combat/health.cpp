#include "sim/combat/health.hpp"

#include "sim/mind/senses.hpp"
#include "sim/modes/mode.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/waves.hpp"

namespace kheper {

bool is_in_hack(const World& world, const Body& body) {
    return body.motion.move == Move::hack || std::ranges::any_of(world.players, [&](const Player& player) {
               return player.hack.flight.target == body.id;
           });
}

bool is_untouchable(const World& world, const Body& body) {
    return body.timers.grace > 0 || is_in_hack(world, body);
}

void hurt(const Sim& sim, Body& body, double amount, BodyId by) {
    // The level's own harm and the price of a rocket jump are the same on every difficulty.
    if (sim.world.is_hero(body.id) && by != BodyId::none && by != body.id) {
        amount *= sim.world.difficulty.harm;
    }
    amount *= sim.world.boost(body.id, Stat::harm_taken) * (by != body.id ? sim.world.boost(by, Stat::damage) : 1);
    if (amount <= 0 || !sim.mode().allows_harm || !body.alive() || is_untouchable(sim.world, body)) {
        return;
    }
    sim.announce(Event::Type::hurt, body, payload::Hurt{by, amount});
    const Body* attacker = sim.world.find(by);
    if (attacker != nullptr && attacker->team != body.team) {
        note_blow(sim.world, body.team == Team::enemies ? body : *attacker);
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
    sim.announce(how, body, payload::Death{by, body.def, body.motion.velocity, body.command.aim().yaw});
    if (how == Event::Type::death) {
        if (Player* killer = sim.world.player_in(by); killer != nullptr && killer->team != body.team) {
            ++killer->tally.kills;
        }
        tell_mode_of_kill(sim, body, by);
    }
    for (const int index : spawns_of(sim.world, sim.level, body)) {
        if (index >= 0) {
            sim.world.reforming[index] = sim.level.spawns[index].respawn;
            set_off(sim, sim.level.spawns[index].wiring);
        }
    }
}

} // namespace kheper
