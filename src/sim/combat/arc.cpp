#include "sim/combat/arc.hpp"

#include "sim/combat/hit.hpp"
#include "sim/combat/poise.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/mind/brain.hpp"

namespace kheper {
namespace {

bool is_open_to_parry(const Sim& sim, const Body& foe, const Body& by) {
    return foe.team != by.team && sim.world.player_in(by.id) != nullptr && !sim.world.is_hero(foe.id) &&
           is_winding_up(foe, sim.defs);
}

bool bat_projectiles(const Sim& sim, Body& body, const Cone& cone, double least_speed) {
    // A rocket crosses an arm's reach in a few ticks. What will be there within this time counts as there.
    constexpr double anticipation = 0.1; // s
    bool batted = false;
    BodyId parried = BodyId::none;
    for (Projectile& shot : sim.world.projectiles) {
        const Box coming = Box{shot.position, shot.position}.swept(shot.velocity * anticipation).grown(8);
        const bool is_foes = sim.world.team_of(shot.owner) != body.team;
        // An enemy that batted on an ally's shot, or sent back a whole volley, would be attacking with no tell.
        if (shot.spent || shot.host.stuck || (body.team == Team::enemies && (!is_foes || batted)) ||
            !cone.reaches(sim, coming)) {
            continue;
        }
        // It goes to where the batter aims, from wherever it is.
        const Vec3 far = cone.axis * sim.defs[shot.weapon].delivery.range;
        const Vec3 mark =
            cone.apex +
            far *
                cast_shot(sim, {.from = cone.apex, .travel = far, .owner = body.id, .hits_explosives = false}).fraction;
        shot.velocity = direction(mark - shot.position) * std::max(length(shot.velocity), least_speed);
        const BodyId thrower = std::exchange(shot.owner, body.id);
        shot.quarry = shot.quarry != BodyId::none && thrower != body.id ? thrower : shot.quarry;
        shot.travelled = 0;
        shot.is_returning = false;
        if (body.team == Team::enemies) {
            shot.cause = Cause::shot;
            shot.power = std::min(shot.power, sim.defs[shot.weapon].enemy_use.power);
        } else if (is_foes && sim.world.player_in(body.id) != nullptr) {
            parried = thrower;
            shot.cause = Cause::parry;
            shot.power = std::max(shot.power, sim.defs.rules.parry.power);
        }
        sim.announce(Event::Type::bat, body.id, shot.position, payload::Bat{shot.weapon});
        batted = true;
    }
    if (parried != BodyId::none) {
        parry(sim, body, parried);
    }
    return batted;
}

} // namespace

bool Cone::reaches(const Sim& sim, const Box& box) const {
    const Vec3 nearest = box.nearest_to(apex);
    const Vec3 by_axis = box.nearest_to(apex + axis * distance(apex, box.centre()));
    return distance(apex, nearest) <= reach &&
           (by_axis == apex || dot(direction(by_axis - apex), axis) >= cos_degrees(half_angle)) &&
           !cast_at_level(sim.level, sim.world, apex, nearest - apex, contents::stops_shots);
}

BodyId nearest_foe_in(const Sim& sim, const Cone& cone, Team team) {
    BodyId foe = BodyId::none;
    double nearest = infinity;
    sim.scratch.crowd.near(cone.bounds(), [&](int index) {
        const Body& other = sim.world.bodies[index];
        const Box box = box_of(other, sim.defs);
        const double range = distance(box.centre(), cone.apex);
        if (other.team != team && other.alive() && range < nearest && cone.reaches(sim, box)) {
            nearest = range;
            foe = other.id;
        }
    });
    return foe;
}

bool swing(const Sim& sim, const Muzzle& muzzle, WeaponId weapon) {
    const WeaponDef& def = sim.defs[weapon];
    Body* swinger = muzzle.generation == 0 ? sim.world.find(muzzle.owner) : nullptr;
    const double reach = def.delivery.range + (swinger != nullptr ? sim.defs[swinger->def].added_reach() : 0);
    const Cone cone{muzzle.position, axes_of(muzzle.aim).forward, reach, def.delivery.arc / 2};
    // Swinging on the off chance is no defence.
    Body* parrier = swinger != nullptr && swinger->kit.whiffed == 0 ? swinger : nullptr;
    bool met = parrier != nullptr && def.delivery.bat_speed > 0 &&
               bat_projectiles(sim, *parrier, cone, def.delivery.bat_speed);
    bool has_turned = met;
    const auto land_blow = [&](Touch touch, const Vec3& position) {
        if (Body* foe = sim.world.find(touch.body);
            parrier != nullptr && foe != nullptr && is_open_to_parry(sim, *foe, *parrier)) {
            has_turned = true;
            parry(sim, *parrier, foe->id);
            shake(sim, *foe, 0, parrier->id, Cause::parry);
        }
        touch.normal = -cone.axis;
        const double strength = muzzle.power * def.delivery.falloff.at(distance(cone.apex, position));
        land(sim, {muzzle.owner, touch, position, cone.axis, strength, Cause::blow, muzzle.generation}, weapon);
        met = true;
    };
    const BodyId chosen =
        def.delivery.single_target ? nearest_foe_in(sim, cone, sim.world.team_of(muzzle.owner)) : BodyId::none;
    for_each_target(sim, cone.bounds(), [&](const Touch& target, const Box& box) {
        const bool is_spared = def.delivery.single_target && target.prop < 0 && target.body != chosen;
        if (target.body != muzzle.owner && !is_spared && cone.reaches(sim, box)) {
            land_blow(target, box.nearest_to(cone.apex));
        }
    });
    const Vec3 arm = cone.axis * cone.reach;
    if (const Touch wall = cast_at_level(sim.level, sim.world, cone.apex, arm, contents::stops_shots); wall && !met) {
        land_blow(wall, just_short_of(wall, cone.apex, arm));
    }
    if (swinger != nullptr && !has_turned) {
        swinger->kit.whiffed = sim.defs.rules.parry.whiff;
    }
    return met;
}

} // namespace kheper
