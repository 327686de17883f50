#include "sim/combat/targets.hpp"

#include "sim/combat/health.hpp"

namespace kheper {
namespace {

void keep_if_hit(const ShotPath& path, Touch target, const Box& box, const Vec3& own_travel, Touch& nearest) {
    // Seen from the target, so that neither can pass through the other between two ticks.
    if (cast_ray({.bounds = box}, path.from + own_travel, path.travel - own_travel, target) &&
        target.fraction > path.skip_before && target.entry < nearest.entry) {
        nearest = target;
    }
}

/// A rider and its carrier shoot through each other while they are on one side.
bool is_mounted_with(const World& world, const Body& body, BodyId shooter) {
    if (body.mount.carrier == BodyId::none && !body.mount.has_riders) {
        return false;
    }
    const Body* other = world.find(shooter);
    return other != nullptr && other->team == body.team &&
           (other->mount.carrier == body.id || body.mount.carrier == shooter);
}

void cast_at_body(const Sim& sim, const ShotPath& path, const Box& region, const Body& body, Touch& nearest) {
    const BodyDef& def = sim.defs[body.def];
    const Box box = box_of(body.motion, def.moves);
    if ((!box.touches(region) && !def.has_outer_volumes) || !body.alive() || body.id == path.owner ||
        is_dodging(body, sim.defs) || is_mounted_with(sim.world, body, path.owner)) {
        return;
    }
    Touch target;
    target.body = body.id;
    const bool has_moved = path.projectile != nullptr && path.projectile->born != sim.world.tick;
    const Vec3 own_travel = has_moved ? body.motion.velocity * tick_seconds : Vec3{};
    // A shot meets a body once, at the first of its boxes, so that one that pierces does not hit each of them.
    const ShotPath whole{.from = path.from, .travel = path.travel};
    Touch first;
    if (def.is_box_hit) {
        keep_if_hit(whole, target, box.grown(path.radius), own_travel, first);
    }
    for (const BodyDef::HitVolume& volume : def.hit_volumes) {
        if (volume.sticks_out) {
            keep_if_hit(whole, target, box_of(volume, body, def).grown(path.radius), own_travel, first);
        }
    }
    if (first && first.fraction > path.skip_before && first.entry < nearest.entry) {
        nearest = first;
    }
}

void cast_at_explosives(const Sim& sim, const ShotPath& path, Touch& nearest) {
    for_each_explosive(sim, Box{path.from, path.from}.swept(path.travel * nearest.fraction), [&](int index) {
        const Projectile& other = sim.world.projectiles[index];
        const Projectile* own = path.projectile;
        // One explosive thrown beside another, or onto it, is not a shot at it.
        const bool is_kin = own != nullptr && own->owner == other.owner && own->weapon == other.weapon;
        // One that is already going off stops no more of the same volley.
        if (!other.spent && other.fuse != 1 && !is_kin) {
            Touch target;
            target.projectile = index;
            const double radius = sim.defs[other.weapon].delivery.volatile_radius;
            const Box box = Box{other.position, other.position}.grown(radius);
            // One still leaving the hand is not in its thrower's line of fire.
            if (other.owner != path.owner || !box.contains({path.from, path.from}) || other.travelled > 2 * radius) {
                keep_if_hit(path, target, box, {}, nearest);
            }
        }
    });
}

} // namespace

Touch cast_shot(const Sim& sim, const ShotPath& path) {
    Touch nearest = cast_at_level(sim.level, sim.world, path.from, path.travel, contents::stops_shots);
    const double stride = path.projectile != nullptr ? sim.defs.rules.top_speed * tick_seconds : 0;
    const Box region = Box{path.from, path.from}.swept(path.travel * nearest.fraction).grown(path.radius + stride);
    sim.scratch.crowd.near(region,
                           [&](int index) { cast_at_body(sim, path, region, sim.world.bodies[index], nearest); });
    for_each_prop(sim, region, [&](const Touch& target, const Box& box) {
        keep_if_hit(path, target, box.grown(path.radius), {}, nearest);
    });
    if (path.hits_explosives) {
        cast_at_explosives(sim, path, nearest);
    }
    return nearest;
}

double damage_factor_at(const Body& body, const Defs& defs, const Vec3& position, const Vec3& line) {
    const BodyDef& def = defs[body.def];
    const Vec3 through = line * (2 * def.hit_reach + def.moves.size.height);
    Contact nearest;
    double factor = 1;
    for (const BodyDef::HitVolume& volume : def.hit_volumes) {
        factor = cast_ray({.bounds = box_of(volume, body, def)}, position, through, nearest) ? volume.damage : factor;
    }
    return factor;
}

const Body* nearest_foe_in_sight(const Sim& sim, Team team, const Vec3& from, double range,
                                 std::span<const BodyId> passed) {
    const Body* nearest = nullptr;
    sim.scratch.crowd.near(Box{from, from}.grown(range), [&](int index) {
        const Body& body = sim.world.bodies[index];
        if (body.team == team || !body.alive()) {
            return;
        }
        const Box box = box_of(body, sim.defs);
        const double gap = distance(box.nearest_to(from), from);
        if (gap < range && std::ranges::count(passed, body.id) == 0 &&
            !cast_at_level(sim.level, sim.world, from, box.centre() - from, contents::stops_shots)) {
            range = gap;
            nearest = &body;
        }
    });
    return nearest;
}

Vec3 just_short_of(const Touch& touch, const Vec3& from, const Vec3& travel) {
    constexpr double clearance = 0.5;
    return touch ? move_toward(from + travel * touch.fraction, from, clearance) : from + travel;
}

} // namespace kheper
