#include "sim/combat/deliveries.hpp"

#include "sim/combat/arc.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/rules/triggers.hpp"

namespace kheper {
namespace {

bool send_ray(const Sim& sim, BodyId owner, WeaponId weapon, const Vec3& from, const Vec3& line, double power) {
    const WeaponDef& def = sim.defs[weapon];
    const Vec3 path = line * def.delivery.range;
    ShotPath shot{.from = from, .travel = path, .owner = owner};
    Touch touch;
    bool landed = false;
    for (int pierced = 0; pierced <= def.delivery.pierce; ++pierced) {
        touch = cast_shot(sim, shot);
        if (!touch) {
            break;
        }
        landed = true;
        const Hit hit{.owner = owner,
                      .touch = touch,
                      .position = just_short_of(touch, from, path),
                      .line = line,
                      .strength = power * def.delivery.falloff.at(def.delivery.range * touch.fraction)};
        announce_impact(sim, hit, weapon);
        strike(sim, hit, def.effects);
        if (touch.is_level()) {
            break;
        }
        shot.skip_before = touch.fraction;
    }
    shoot_triggers(sim, from, path * touch.fraction);
    sim.announce(Event::Type::tracer, owner, from, payload::Tracer{weapon, path * touch.fraction});
    return landed;
}

} // namespace

bool deliver(const Sim& sim, Body& body, WeaponId weapon, double charge) {
    using Kind = WeaponDef::Delivery::Kind;
    const WeaponDef& def = sim.defs[weapon];
    if (def.delivery.kind == Kind::self) {
        strike(sim, hit_on_self(body), def.effects);
        return true;
    }
    if (def.delivery.kind == Kind::arc) {
        return swing(sim, body, weapon);
    }
    const Vec3 eye = eye_of(body, sim.defs);
    const Axes axes = axes_of(aim_of(body));
    const std::span<const Vec2> pellets = def.pattern.pellets;
    const auto count = 1 + static_cast<std::size_t>(charge * static_cast<double>(pellets.size() - 1));
    const double stray = sin_degrees(def.pattern.spread);
    const double power = glm::mix(def.trigger.uncharged, 1.0, charge);
    bool landed = false;
    for (const Vec2& pellet : pellets.first(count)) {
        const Vec2 slope = pellet + sim.world.random.in_disc() * stray;
        // Not of unit length: a grid of projectiles flies as a flat sheet, and so stays evenly spaced.
        const Vec3 line = axes.forward + axes.right * slope.x + axes.above * slope.y;
        if (def.delivery.kind == Kind::projectile) {
            const Vec3 carried = velocity_of(body, sim.world) * def.delivery.inherit;
            add_projectile(sim, weapon, body.id, eye, line * def.delivery.speed + carried, power);
            landed = true;
        } else {
            landed = send_ray(sim, body.id, weapon, eye, direction(line), power) || landed;
        }
    }
    return landed;
}

void lunge(const Sim& sim, Body& body, const WeaponDef& weapon) {
    constexpr double half_cone = 25; // degrees
    if (weapon.trigger.lunge == 0 || (body.motion.move != Move::free && body.motion.move != Move::fly)) {
        return;
    }
    // Only as far as it will get by the blow, though the ground brakes it.
    const double time = to_seconds(weapon.trigger.wind_up);
    const double gain = std::max(weapon.trigger.lunge - sim.defs[body.def].moves.run.braking * time, 0.0) * time;
    const Cone cone{eye_of(body, sim.defs), axes_of(aim_of(body)).forward, weapon.delivery.range + gain, half_cone};
    const Body* foe = sim.world.find(nearest_foe_in(sim, cone, body));
    const Vec3 toward = foe != nullptr ? direction(flat(foe->motion.position - body.motion.position)) : Vec3{};
    body.motion.velocity += toward * std::max(weapon.trigger.lunge - dot(body.motion.velocity, toward), 0.0);
}

} // namespace kheper
