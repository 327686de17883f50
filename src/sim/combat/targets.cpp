#include "sim/combat/targets.hpp"

namespace kheper {
namespace {

void keep_if_hit(const ShotPath& path, Touch target, const Box& box, const Vec3& own_travel, Touch& nearest) {
    // Seen from the target, so that neither can pass through the other between two ticks.
    if (cast_ray({.bounds = box}, path.from + own_travel, path.travel - own_travel, target) &&
        target.fraction > path.skip_before && target.entry < nearest.entry) {
        nearest = target;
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
    for_each_target(sim, region, [&](const Touch& target, const Box& box) {
        const Body* body = sim.world.find(target.body);
        if (body == nullptr || body->id != path.owner) {
            const bool moved = body != nullptr && path.projectile != nullptr && path.projectile->born != sim.world.tick;
            keep_if_hit(path, target, box.grown(path.radius), moved ? body->motion.velocity * tick_seconds : Vec3{},
                        nearest);
        }
    });
    if (path.hits_explosives) {
        cast_at_explosives(sim, path, nearest);
    }
    return nearest;
}

Vec3 just_short_of(const Touch& touch, const Vec3& from, const Vec3& travel) {
    constexpr double clearance = 0.5;
    return touch ? move_toward(from + travel * touch.fraction, from, clearance) : from + travel;
}

} // namespace kheper
