#include "sim/combat/health.hpp"

#include "sim/combat/poise.hpp"
#include "sim/mind/senses.hpp"
#include "sim/modes/mode.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/waves.hpp"

namespace kheper {
namespace {

double attack_factor(const Sim& sim, const Body& victim, BodyId by) {
    const World& world = sim.world;
    const Body* attacker = world.find(by);
    const bool is_surging = attacker != nullptr && attacker->timers.surge > 0;
    const bool is_crossfire = victim.team == world.team_of(by) && !world.is_hero(by);
    return (world.is_hero(victim.id) ? world.difficulty.harm : 1) * world.boost(by, Stat::damage) *
           (is_surging ? sim.defs.rules.surge.damage : 1) * (is_crossfire ? sim.defs.rules.director.crossfire : 1);
}

void credit_kill(const Sim& sim, Player& killer, const Body& victim, Cause cause) {
    ++killer.tally.kills;
    // A husk that bursts would otherwise pay for the hack that left it.
    if (victim.husk.fuse > 0) {
        return;
    }
    killer.strain = cause == Cause::husk ? killer.strain : Player::Strain{};
    if (const Body& body = sim.world.body_of(killer); body.timers.surge > 0 && killer.hack.cooldown > 0) {
        killer.hack.cooldown = 0;
        sim.announce(Event::Type::hack_ready, body);
    }
}

} // namespace

bool is_in_hack(const World& world, const Body& body) {
    return body.motion.move == Move::hack || std::ranges::any_of(world.players, [&](const Player& player) {
               return player.hack.flight.target == body.id;
           });
}

bool is_untouchable(const World& world, const Body& body) {
    return body.timers.grace > 0 || is_in_hack(world, body);
}

void hurt(const Sim& sim, Body& body, double amount, BodyId by, Wound wound) {
    const Body* attacker = sim.world.find(by);
    const bool is_attack = by != BodyId::none && by != body.id;
    // The level's own harm and the price of a rocket jump are the same on every difficulty.
    amount *= sim.world.boost(body.id, Stat::harm_taken) * (is_attack ? attack_factor(sim, body, by) : 1);
    if (amount <= 0 || !sim.mode().allows_harm || !body.alive() || is_untouchable(sim.world, body) ||
        (is_attack && is_dodging(body, sim.defs))) {
        return;
    }
    sim.announce(Event::Type::hurt, body, payload::Hurt{by, amount, wound.cause, wound.is_weak_point});
    const bool is_by_foe = attacker != nullptr && attacker->team != body.team;
    if (is_by_foe) {
        note_blow(sim.world, body.team == Team::enemies ? body : *attacker);
    }
    if (amount >= body.health) {
        kill(sim, body, by, Event::Type::death, wound);
        return;
    }
    body.health -= amount;
    if (attacker != nullptr) {
        alarm(sim, body, *attacker);
    }
    if (is_by_foe) {
        shake(sim, body, amount, by, wound.cause);
    }
}

void kill(const Sim& sim, Body& body, BodyId by, Event::Type how, Wound wound) {
    if (!body.alive()) {
        return;
    }
    body.health = 0;
    sim.announce(how, body,
                 payload::Death{.killer = by,
                                .def = body.def,
                                .velocity = body.motion.velocity,
                                .yaw = body.command.aim().yaw,
                                .cause = wound.cause,
                                .is_weak_point = wound.is_weak_point,
                                .was_in_air = !body.motion.grounded && !sim.defs[body.def].moves.flight.enabled,
                                .was_foe = body.team == Team::enemies});
    if (how == Event::Type::death) {
        if (Player* killer = sim.world.player_in(by); killer != nullptr && killer->team != body.team) {
            credit_kill(sim, *killer, body, wound.cause);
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
