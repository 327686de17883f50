#include "sim/combat/shots.hpp"

#include "sim/combat/health.hpp"
#include "sim/move/move_body.hpp"
#include "sim/rules/machines.hpp"
#include "sim/rules/triggers.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

void apply_effects(const Sim& sim, const Projectile& pellet, Body& body) {
    const GunDef& gun = sim.defs[pellet.gun];
    const double strength = gun.delivery.falloff.at(pellet.travelled);
    for (const Effect& effect : gun.effects) {
        const double amount = effect.amount * strength;
        switch (effect.kind) {
        case Effect::Kind::damage:
            hurt(sim, body, amount, pellet.owner);
            break;
        case Effect::Kind::push:
            if (!is_untouchable(sim.world, body)) {
                launch(sim, body, body.motion.velocity + direction(pellet.velocity) * amount / sim.defs[body.def].mass);
            }
            break;
        }
    }
}

/// Moves a pellet along `path`, and returns whether it got to the end without hitting anything.
bool advance(const Sim& sim, Projectile& pellet, const Vec3& path) {
    const Touch touch = cast_shot(sim, pellet.position, path, pellet.owner);
    shoot_triggers(sim, pellet.position, path * touch.fraction);
    pellet.position += path * touch.fraction;
    pellet.travelled += length(path) * touch.fraction;
    if (!touch) {
        return true;
    }
    sim.events.push_back({.type = Event::Type::impact,
                          .body = pellet.owner,
                          .other = touch.body,
                          .position = pellet.position,
                          .vector = touch.normal});
    if (Body* body = sim.world.find(touch.body)) {
        apply_effects(sim, pellet, *body);
    } else if (touch.machine >= 0) {
        shoot_machine(sim, touch.machine);
    }
    return false;
}

} // namespace

void deliver(const Sim& sim, DefId<GunDef> gun, BodyId owner, const Vec3& from, const Vec3& line) {
    const GunDef::Delivery& delivery = sim.defs[gun].delivery;
    Projectile pellet{.gun = gun, .owner = owner, .position = from, .velocity = line};
    if (delivery.kind == GunDef::Delivery::Kind::projectile) {
        pellet.velocity *= delivery.speed;
        sim.world.projectiles.push_back(pellet);
        return;
    }
    advance(sim, pellet, line * delivery.range);
    sim.events.push_back(
        {.type = Event::Type::tracer, .body = owner, .position = from, .vector = pellet.position - from, .def = gun});
}

void fly_projectiles(const Sim& sim) {
    std::vector<Projectile>& projectiles = sim.world.projectiles;
    std::size_t kept = 0;
    for (Projectile& pellet : projectiles) {
        const GunDef::Delivery& delivery = sim.defs[pellet.gun].delivery;
        pellet.velocity.z -= delivery.gravity * tick_seconds;
        if (advance(sim, pellet, pellet.velocity * tick_seconds) && pellet.travelled < delivery.range) {
            projectiles[kept++] = pellet;
        }
    }
    projectiles.resize(kept);
}

} // namespace kheper
