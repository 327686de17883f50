#include "sim/combat/hit.hpp"

#include "sim/combat/health.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/props.hpp"
#include "sim/combat/targets.hpp"
#include "sim/move/forces.hpp"
#include "sim/rules/machines.hpp"

namespace kheper {
namespace {

/// A foe's explosive becomes the shooter's.
void detonate(const Sim& sim, Projectile& explosive, BodyId shooter) {
    light_fuse(explosive, 1);
    if (!sim.world.is_hero(shooter)) {
        return;
    }
    if (sim.world.team_of(explosive.owner) != sim.world.team_of(shooter)) {
        explosive.owner = shooter;
        explosive.power = std::max(explosive.power, 1.0);
    }
    explosive.cause = Cause::detonation;
    if (!explosive.host.stuck) {
        sim.announce(Event::Type::detonation, shooter, explosive.position);
    }
}

} // namespace

void strike(const Sim& sim, const Hit& hit, const EffectList& effects) {
    if (hit.touch.machine >= 0) {
        shoot_machine(sim, hit.touch.machine);
    }
    if (hit.touch.projectile >= 0) {
        detonate(sim, sim.world.projectiles[hit.touch.projectile], hit.owner);
    }
    for (const auto& effect : effects) {
        effect->apply(sim, hit);
    }
}

void land(const Sim& sim, const Hit& hit, WeaponId weapon) {
    const WeaponDef& def = sim.defs[weapon];
    const WeaponDef::Delivery::Chain& chain = def.delivery.chain;
    std::array<BodyId, most_chain_jumps + 1> struck{};
    Hit link = hit;
    for (int jump = 0;; ++jump) {
        sim.announce(Event::Type::impact, link.owner, link.position,
                     payload::Impact{weapon, link.touch.body, link.touch.normal});
        strike(sim, link, def.effects);
        const Body* last = jump < chain.jumps ? sim.world.find(link.touch.body) : nullptr;
        if (last == nullptr) {
            return;
        }
        struck[jump] = last->id;
        const Vec3 from = box_of(*last, sim.defs).centre();
        const Body* next = nearest_foe_in_sight(sim, sim.world.team_of(hit.owner), from, chain.range, struck);
        if (next == nullptr) {
            return;
        }
        link.position = box_of(*next, sim.defs).centre();
        link.line = direction(link.position - from);
        link.touch = {};
        link.touch.body = next->id;
        link.touch.normal = -link.line;
        link.strength *= chain.power;
        sim.announce(Event::Type::chain, link.owner, from, payload::Tracer{weapon, link.position - from});
    }
}

Hit hit_on_self(const Body& body) {
    Hit hit{.owner = body.id, .position = body.motion.position + up, .line = axes_of(aim_of(body)).forward};
    hit.touch.body = body.id;
    return hit;
}

void hurt(const Sim& sim, const Touch& touch, double amount, BodyId by, Wound wound) {
    if (Body* body = sim.world.find(touch.body)) {
        hurt(sim, *body, amount, by, wound);
    } else if (touch.prop >= 0) {
        hurt(sim, sim.world.props[touch.prop], amount, by);
    }
}

void push(const Sim& sim, const Touch& touch, DefId<ForceDef> force, const Vec3& impulse, BodyId by) {
    if (Body* body = sim.world.find(touch.body)) {
        const bool is_dodged = by != body->id && is_dodging(*body, sim.defs);
        if (!is_in_hack(sim.world, *body) && !is_dodged && body->mount.carrier == BodyId::none) {
            push(sim, *body, force, impulse);
        }
    } else if (touch.prop >= 0) {
        Prop& prop = sim.world.props[touch.prop];
        toss(sim, prop, prop.velocity + velocity_from(sim.defs[force], impulse, sim.defs[prop.def].mass), by);
    }
}

} // namespace kheper
