#include "sim/combat/deliveries.hpp"

#include "sim/combat/arc.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/rules/triggers.hpp"

namespace kheper {
namespace {

bool send_ray(const Sim& sim, const Muzzle& muzzle, WeaponId weapon, const Vec3& line) {
    const WeaponDef& def = sim.defs[weapon];
    const Vec3& from = muzzle.position;
    const Vec3 path = line * def.delivery.range;
    ShotPath shot{.from = from, .travel = path, .owner = muzzle.owner, .radius = def.delivery.radius};
    Touch touch;
    bool landed = false;
    for (int pierced = 0; pierced <= def.delivery.pierce; ++pierced) {
        touch = cast_shot(sim, shot);
        if (!touch) {
            break;
        }
        landed = true;
        land(sim,
             {.owner = muzzle.owner,
              .touch = touch,
              .position = just_short_of(touch, from, path),
              .line = line,
              .strength = muzzle.power * def.delivery.falloff.at(def.delivery.range * touch.fraction),
              .cause = muzzle.cause,
              .generation = muzzle.generation},
             weapon);
        if (touch.is_level()) {
            break;
        }
        shot.skip_before = touch.fraction;
    }
    shoot_triggers(sim, from, path * touch.fraction);
    sim.announce(Event::Type::tracer, muzzle.owner, from, payload::Tracer{weapon, path * touch.fraction});
    return landed;
}

/// `user` is the body whose eye the muzzle is, if it is one.
bool send_shot(const Sim& sim, Muzzle muzzle, WeaponId weapon, double charge, const Body* user) {
    using Kind = WeaponDef::Delivery::Kind;
    const WeaponDef& def = sim.defs[weapon];
    const Axes axes = axes_of(muzzle.aim);
    if (def.delivery.kind == Kind::self) {
        Hit hit = user != nullptr ? hit_on_self(*user)
                                  : Hit{.owner = muzzle.owner, .position = muzzle.position, .line = axes.forward};
        hit.strength = muzzle.power;
        hit.cause = muzzle.cause;
        hit.generation = muzzle.generation;
        strike(sim, hit, def.effects);
        return true;
    }
    if (def.delivery.kind == Kind::arc) {
        return swing(sim, muzzle, weapon);
    }
    const std::span<const Vec2> pellets = def.pattern.pellets;
    const auto count = 1 + static_cast<std::size_t>(charge * static_cast<double>(pellets.size() - 1));
    const double stray = sin_degrees(def.pattern.spread);
    const double speed = shot_speed(def, sim.world.team_of(muzzle.owner));
    muzzle.power *= glm::mix(def.trigger.uncharged, 1.0, charge);
    bool landed = false;
    for (const Vec2& pellet : pellets.first(count)) {
        const Vec2 slope = pellet + sim.world.random.in_disc() * stray;
        // Not of unit length: a grid of projectiles flies as a flat sheet, and so stays evenly spaced.
        const Vec3 line = axes.forward + axes.right * slope.x + axes.above * slope.y;
        if (def.delivery.kind == Kind::projectile) {
            add_projectile(sim, weapon, muzzle, line * speed + muzzle.velocity * def.delivery.inherit);
            landed = true;
        } else {
            landed = send_ray(sim, muzzle, weapon, direction(line)) || landed;
        }
    }
    return landed;
}

} // namespace

bool deliver(const Sim& sim, Body& body, WeaponId weapon, double charge) {
    const Muzzle muzzle{.owner = body.id,
                        .position = eye_of(body, sim.defs),
                        .aim = aim_of(body),
                        .velocity = velocity_of(body, sim.world),
                        .power = body.team == Team::enemies ? sim.defs[weapon].enemy_use.power : 1};
    return send_shot(sim, muzzle, weapon, charge, &body);
}

void order_volley(const Sim& sim, WeaponId weapon, const Muzzle& muzzle) {
    constexpr std::size_t most_a_tick = 256;
    if (sim.scratch.volleys.size() < most_a_tick) {
        sim.scratch.volleys.emplace_back(weapon, muzzle);
    }
}

void fire_volleys(const Sim& sim) {
    auto& volleys = sim.scratch.volleys;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read
    for (std::size_t next = 0; next < volleys.size(); ++next) {
        const auto [weapon, muzzle] = volleys[next];
        send_shot(sim, muzzle, weapon, 1, nullptr);
    }
    volleys.clear();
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
    const Body* foe = sim.world.find(nearest_foe_in(sim, cone, body.team));
    const Vec3 toward = foe != nullptr ? direction(flat(foe->motion.position - body.motion.position)) : Vec3{};
    body.motion.velocity += toward * std::max(weapon.trigger.lunge - dot(body.motion.velocity, toward), 0.0);
}

} // namespace kheper
