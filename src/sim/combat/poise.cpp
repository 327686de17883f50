#include "sim/combat/poise.hpp"

#include "sim/mind/brain.hpp"

namespace kheper {
namespace {

void stagger(const Sim& sim, Body& body, BodyId by) {
    const StaggerRules& rule = sim.defs.rules.stagger;
    const bool breaks_ward = body.is_warded();
    const Ticks helpless = breaks_ward ? rule.ward_stagger : rule.duration;
    if (breaks_ward) {
        body.poise.ward_down = std::max(rule.ward_down, 1);
        body.poise.ward_lent = 0;
    }
    body.poise.lost = 0;
    body.poise.steady = helpless + rule.steady;
    body.timers.reel = std::max(body.timers.reel, helpless);
    lower_weapons(body);
    break_off_attack(body, sim.defs);
    sim.announce(breaks_ward ? Event::Type::ward_break : Event::Type::stagger, body, payload::Other{by});
}

} // namespace

void shake(const Sim& sim, Body& body, double damage, BodyId by, Cause cause) {
    const StaggerRules& rule = sim.defs.rules.stagger;
    const BodyDef& def = sim.defs[body.def];
    const bool can_stagger = body.is_warded() || (rule.duration > 0 && body.poise.steady == 0);
    if (!can_stagger || sim.world.is_hero(body.id)) {
        return;
    }
    const bool breaks_at_once = cause == Cause::parry || cause == Cause::pound;
    body.poise.lost += def.poise > 0 ? damage / (def.poise * def.health) : 0;
    body.poise.settle = rule.settle;
    if (breaks_at_once || body.poise.lost >= 1) {
        stagger(sim, body, by);
    }
}

void parry(const Sim& sim, Body& body, BodyId attacker) {
    int& charges = body.motion.states.stamina.charges;
    charges = std::min(charges + sim.defs.rules.parry.stamina, sim.defs[body.def].moves.stamina.charges);
    sim.announce(Event::Type::parry, body, payload::Other{attacker});
}

void recover_poise(Body& body, const StaggerRules& rule) {
    Body::Poise& poise = body.poise;
    for (Ticks* timer : {&poise.settle, &poise.steady, &poise.ward_down, &poise.ward_lent}) {
        count_down(*timer);
    }
    if (poise.lost > 0 && poise.settle == 0) {
        poise.lost = move_toward(poise.lost, 0, rule.recovery * tick_seconds);
    }
}

void lower_weapons(Body& body) {
    for (Weapon* weapon : body.kit.all()) {
        weapon->interrupt();
    }
    body.motion.states.grapple = {};
}

} // namespace kheper
