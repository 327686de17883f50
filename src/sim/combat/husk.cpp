#include "sim/combat/husk.hpp"

#include "sim/combat/deliveries.hpp"
#include "sim/combat/health.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"
#include "sim/move/forces.hpp"

namespace kheper {
namespace {

void prime_if_spent(const Sim& sim, Body& husk) {
    const BodyDef& def = sim.defs[husk.def];
    if (husk.alive() && husk.husk.fuse == 0 && husk.health <= def.health * def.husk.bursts_below &&
        sim.mode().allows_harm) {
        husk.husk.fuse = def.husk.fuse + 1;
        husk.timers.reel = std::max(husk.timers.reel, husk.husk.fuse + 1);
        husk.timers.resist = std::max(husk.timers.resist, husk.husk.fuse + 1);
        sim.announce(Event::Type::prime, husk);
    }
}

/// A wall, a prop or a body that is not on the thrower's side. Floors are for skidding on.
Touch thing_ahead(const Sim& sim, const Body& husk) {
    constexpr double margin = 1.5; // On a tick's travel, so that it is found before movement stops at it.
    const Box box = box_of(husk, sim.defs);
    const Vec3 path = husk.motion.velocity * (margin * tick_seconds);
    const Moveset::Size& size = sim.defs[husk.def].moves.size;
    Box above_steps = box;
    above_steps.min.z += std::min(size.step, size.low_height / 2);
    Touch nearest = sweep_level(sim.level, sim.world, above_steps, flat(path));
    nearest = nearest.normal.z < size.least_floor_z ? nearest : Touch{};
    const Team spared = sim.world.team_of(husk.husk.thrower);
    for_each_target(sim, box.swept(path), [&](const Touch& target, const Box& other) {
        const bool is_spared = target.prop < 0 && (target.body == husk.id || target.body == husk.husk.thrower ||
                                                   (spared != husk.team && sim.world.team_of(target.body) == spared));
        if (Touch touch = target;
            !is_spared && sweep_box({.bounds = other}, box, path, touch) && touch.entry < nearest.entry) {
            nearest = touch;
        }
    });
    return nearest;
}

void collide(const Sim& sim, Body& husk) {
    const HuskRules& rule = sim.defs.rules.husk;
    const Touch touch = length(husk.motion.velocity) > rule.harmless_speed ? thing_ahead(sim, husk) : Touch{};
    // A glancing blow on a wall is little, but the side of a body's box is no real surface.
    const double speed = touch.is_level() ? -dot(husk.motion.velocity, touch.normal) : length(husk.motion.velocity);
    if (!touch || speed <= rule.harmless_speed) {
        return;
    }
    const BodyDef& def = sim.defs[husk.def];
    const double harm = (speed - rule.harmless_speed) * def.husk.impact_harm;
    const BodyId thrower = husk.husk.thrower;
    sim.announce(Event::Type::husk_hit, husk, payload::Other{touch.body});
    push(sim, touch, rule.force, husk.motion.velocity * (def.mass / 2), thrower);
    hurt(sim, touch, harm, thrower, {Cause::husk});
    // It is left just alive if it can burst, so that it does.
    const double strongest = std::max(sim.defs.rules.surge.damage, 1.0) * sim.world.boost(thrower, Stat::damage);
    const double spare = def.husk.bursts_below > 0 ? husk.health * 0.9 / strongest : infinity;
    hurt(sim, husk, std::min(harm * rule.rebound, spare), thrower);
    prime_if_spent(sim, husk);
    husk.husk.flight = touch.prop >= 0 ? husk.husk.flight : 0;
}

} // namespace

void throw_husk(const Sim& sim, Body& husk, const Vec3& velocity, BodyId thrower) {
    const BodyDef& def = sim.defs[husk.def];
    husk.husk = {.thrower = thrower};
    if (const DefId<ForceDef> force = sim.defs.rules.husk.force; force && husk.mount.carrier == BodyId::none) {
        husk.motion.velocity = {};
        push(sim, husk, force, velocity * def.mass);
        husk.husk.flight = sim.defs[force].duration;
    }
    prime_if_spent(sim, husk);
}

void collide_husks(const Sim& sim) {
    for (Body& body : sim.world.bodies) {
        if (body.husk.flight > 0 && body.alive()) {
            count_down(body.husk.flight);
            collide(sim, body);
        }
    }
}

void burst_husks(const Sim& sim) {
    const auto is_due = [](const Body& body) { return body.husk.fuse > 0 && !body.alive(); };
    bool is_any_primed = false;
    for (Body& body : sim.world.bodies) {
        is_any_primed = is_any_primed || body.husk.fuse > 0;
        if (body.husk.fuse == 1) {
            kill(sim, body, body.husk.thrower);
        } else {
            count_down(body.husk.fuse);
        }
    }
    // One burst, or what it fires, may kill another husk.
    while (is_any_primed) {
        const auto husk = std::ranges::find_if(sim.world.bodies, is_due);
        if (husk == sim.world.bodies.end()) {
            return;
        }
        husk->husk.fuse = 0;
        sim.announce(Event::Type::burst, *husk);
        strike(sim,
               {.owner = husk->husk.thrower,
                .position = box_of(*husk, sim.defs).centre(),
                .line = heading_of(husk->facing),
                .cause = Cause::husk},
               sim.defs[husk->def].husk.effects);
        fire_volleys(sim);
    }
}

} // namespace kheper
