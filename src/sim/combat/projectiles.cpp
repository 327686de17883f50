#include "sim/combat/projectiles.hpp"

#include "sim/combat/hit.hpp"
#include "sim/combat/homing.hpp"
#include "sim/rules/triggers.hpp"

namespace kheper {
namespace {

using OnContact = WeaponDef::Delivery::Contact;

/// Past this many, a new shot is lost.
constexpr std::size_t most_projectiles = 8192;
/// One with no fuse that has neither hit anything nor gone its range by now is gone.
constexpr Ticks longest_flight = 30 * ticks_per_second;

Hit hit_by(const Sim& sim, const Projectile& shot, const Touch& touch) {
    return {shot.owner,
            touch,
            shot.position,
            direction(shot.velocity),
            sim.defs[shot.weapon].delivery.falloff.at(shot.travelled) * shot.power,
            shot.cause,
            shot.generation};
}

/// Where the thing that it is stuck to is, or nothing if that is gone.
std::optional<Vec3> place_of_host(const Sim& sim, const Projectile::Host& host) {
    if (host.machine >= 0) {
        const MachineState& machine = sim.world.machines[host.machine];
        return machine.removed ? std::nullopt : std::optional(machine.offset);
    }
    if (host.prop >= 0) {
        const Prop& prop = sim.world.props[host.prop];
        return prop.present ? std::optional(prop.position) : std::nullopt;
    }
    if (host.body != BodyId::none) {
        const Body* body = sim.world.find(host.body);
        return body != nullptr && body->alive() ? std::optional(body->motion.position) : std::nullopt;
    }
    return Vec3{};
}

void stick(const Sim& sim, Projectile& shot, const Touch& touch) {
    shot.host = {.stuck = true, .body = touch.body, .prop = touch.prop, .machine = touch.machine};
    shot.host.offset = shot.position - place_of_host(sim, shot.host).value_or(Vec3{});
    sim.announce(Event::Type::stick, shot.owner, shot.position, payload::Stick{touch.body});
}

void ride(const Sim& sim, Projectile& shot) {
    if (const std::optional<Vec3> place = place_of_host(sim, shot.host)) {
        shot.velocity = (*place + shot.host.offset - shot.position) / tick_seconds;
        shot.position = *place + shot.host.offset;
    } else {
        shot.host = {};
    }
}

void rebound(const Sim& sim, Projectile& shot, const Touch& touch) {
    constexpr double audible = 60; // units/s; anything gentler is rolling
    const double into = -dot(shot.velocity, touch.normal);
    const double springiness = sim.defs[shot.weapon].delivery.springiness;
    // What is lost along the surface goes with how hard it lands, so that a rolling grenade rolls on a little.
    const Vec3 along = move_toward(along_plane(shot.velocity, touch.normal), Vec3{}, into * (1 - springiness));
    shot.velocity = along + touch.normal * into * springiness;
    if (into > audible) {
        ++shot.bounces;
        sim.announce(Event::Type::ricochet, shot.owner, shot.position);
    }
}

void meet(const Sim& sim, Projectile& shot, const Touch& touch) {
    const WeaponDef::Delivery& delivery = sim.defs[shot.weapon].delivery;
    const bool may_bounce = delivery.bounces == 0 || shot.bounces < delivery.bounces;
    if (delivery.contact == OnContact::stick && touch.projectile < 0) {
        stick(sim, shot, touch);
    } else if (delivery.return_at > 0 && !shot.is_returning && touch.is_level()) {
        strike(sim, hit_by(sim, shot, touch), {});
        sim.announce(Event::Type::ricochet, shot.owner, shot.position);
        turn_back(shot);
    } else if (delivery.contact == OnContact::bounce && touch.is_level() && may_bounce) {
        strike(sim, hit_by(sim, shot, touch), {});
        rebound(sim, shot, touch);
    } else {
        shot.spent = touch.is_level() || ++shot.pierced > delivery.pierce;
        land(sim, hit_by(sim, shot, touch), shot.weapon);
    }
}

void fly(const Sim& sim, Projectile& shot) {
    const WeaponDef::Delivery& delivery = sim.defs[shot.weapon].delivery;
    if (delivery.return_at > 0 && fly_home(sim, shot)) {
        return;
    }
    home_in(sim, shot);
    shot.velocity.z -= delivery.gravity * tick_seconds;
    const Vec3 from = shot.position;
    const Vec3 travel = shot.velocity * tick_seconds;
    ShotPath path{
        .from = from, .travel = travel, .owner = shot.owner, .radius = radius_of(shot, sim.defs), .projectile = &shot};
    // What it has pierced it may still be inside, and must not hit again.
    path.skip_before = shot.pierced > 0 ? 0 : -1;
    const double travelled = shot.travelled;
    for (bool goes_on = true; goes_on;) {
        const Touch touch = cast_shot(sim, path);
        const int pierced = shot.pierced;
        shot.position = just_short_of(touch, from, travel);
        shot.travelled = travelled + length(travel) * touch.fraction;
        if (touch) {
            meet(sim, shot, touch);
        }
        goes_on = !shot.spent && shot.pierced > pierced;
        path.skip_before = touch.fraction;
    }
    shoot_triggers(sim, from, shot.position - from);
    const bool worn_out = shot.travelled >= delivery.range || sim.world.tick - shot.born > longest_flight;
    shot.spent = shot.spent || (worn_out && shot.fuse == 0);
}

void sense_foes(const Sim& sim, Projectile& shot) {
    const WeaponDef::Delivery::Proximity& proximity = sim.defs[shot.weapon].delivery.proximity;
    const bool is_tripped = shot.fuse > 0 && shot.fuse <= proximity.delay + 1;
    if (proximity.radius > 0 && !shot.spent && !is_tripped && sim.world.tick - shot.born >= proximity.arming &&
        nearest_foe_in_sight(sim, sim.world.team_of(shot.owner), shot.position, proximity.radius) != nullptr) {
        light_fuse(shot, proximity.delay + 1);
        sim.announce(Event::Type::trip, shot.owner, shot.position);
    }
}

void burn_fuse(const Sim& sim, Projectile& shot) {
    if (!shot.spent && count_down(shot.fuse)) {
        shot.spent = true;
        Touch host;
        host.body = shot.host.body;
        host.prop = shot.host.prop;
        strike(sim, hit_by(sim, shot, host), sim.defs[shot.weapon].effects);
    }
}

} // namespace

void add_projectile(const Sim& sim, WeaponId weapon, const Muzzle& muzzle, const Vec3& velocity) {
    const WeaponDef::Delivery& delivery = sim.defs[weapon].delivery;
    if (sim.world.projectiles.size() >= most_projectiles) {
        return;
    }
    const BodyId quarry = delivery.homing > 0
                              ? quarry_for(sim, muzzle.owner, muzzle.position, axes_of(muzzle.aim).forward)
                              : BodyId::none;
    sim.world.projectiles.push_back({.weapon = weapon,
                                     .owner = muzzle.owner,
                                     .position = muzzle.position,
                                     .velocity = velocity,
                                     .born = sim.world.tick,
                                     .fuse = delivery.fuse,
                                     .power = muzzle.power,
                                     .quarry = quarry,
                                     .cause = muzzle.cause,
                                     .generation = muzzle.generation});
}

void light_fuse(Projectile& shot, Ticks ticks) {
    shot.fuse = shot.fuse > 0 ? std::min(shot.fuse, ticks) : ticks;
}

void find_explosives(const Sim& sim) {
    Scratch& scratch = sim.scratch;
    scratch.explosives.clear();
    scratch.explosives_by_place.reset(sim.world.projectiles.size());
    scratch.widest_explosive = 0;
    for (int index = 0; index < std::ssize(sim.world.projectiles); ++index) {
        const Projectile& shot = sim.world.projectiles[index];
        if (const WeaponDef::Delivery& delivery = sim.defs[shot.weapon].delivery; delivery.is_explosive()) {
            // One that is stuck goes as fast as its host.
            const double speed = shot.host.stuck ? 2 * sim.defs.rules.top_speed : length(shot.velocity);
            scratch.explosives.push_back(index);
            scratch.explosives_by_place.add(shot.position);
            scratch.widest_explosive =
                std::max(scratch.widest_explosive, delivery.volatile_radius + speed * tick_seconds + 1);
        }
    }
}

void fly_projectiles(const Sim& sim) {
    std::vector<Projectile>& projectiles = sim.world.projectiles;
    for (Projectile& shot : projectiles) {
        // One that has just been shot bursts where it was hit.
        if (shot.host.stuck) {
            ride(sim, shot);
        } else if (shot.fuse != 1) {
            fly(sim, shot);
        }
    }
    merge_projectiles(sim);
    for (Projectile& shot : projectiles) {
        sense_foes(sim, shot);
        burn_fuse(sim, shot);
    }
    std::erase_if(projectiles, [](const Projectile& shot) { return shot.spent; });
    find_explosives(sim);
}

} // namespace kheper
