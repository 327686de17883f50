#include "sim/combat/hit.hpp"

#include "sim/combat/health.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/props.hpp"
#include "sim/move/forces.hpp"
#include "sim/rules/machines.hpp"

namespace kheper {

void strike(const Sim& sim, const Hit& hit, const EffectList& effects) {
    if (hit.touch.machine >= 0) {
        shoot_machine(sim, hit.touch.machine);
    }
    if (hit.touch.projectile >= 0) {
        light_fuse(sim.world.projectiles[hit.touch.projectile], 1);
    }
    for (const auto& effect : effects) {
        effect->apply(sim, hit);
    }
}

void announce_impact(const Sim& sim, const Hit& hit, WeaponId weapon) {
    sim.announce(Event::Type::impact, hit.owner, hit.position,
                 payload::Impact{weapon, hit.touch.body, hit.touch.normal});
}

Hit hit_on_self(const Body& body) {
    Hit hit{.owner = body.id, .position = body.motion.position + up, .line = axes_of(aim_of(body)).forward};
    hit.touch.body = body.id;
    return hit;
}

void hurt(const Sim& sim, const Touch& touch, double amount, BodyId by) {
    if (Body* body = sim.world.find(touch.body)) {
        hurt(sim, *body, amount, by);
    } else if (touch.prop >= 0) {
        hurt(sim, sim.world.props[touch.prop], amount, by);
    }
}

void push(const Sim& sim, const Touch& touch, DefId<ForceDef> force, const Vec3& impulse, BodyId by) {
    if (Body* body = sim.world.find(touch.body)) {
        if (!is_in_hack(sim.world, *body)) {
            push(sim, *body, force, impulse);
        }
    } else if (touch.prop >= 0) {
        Prop& prop = sim.world.props[touch.prop];
        toss(sim, prop, prop.velocity + velocity_from(sim.defs[force], impulse, sim.defs[prop.def].mass), by);
    }
}

} // namespace kheper
