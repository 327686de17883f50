// What shots and blows can find.
#pragma once

#include "sim/space.hpp"

namespace kheper {

/// Calls `visit(touch, box)` for each prop whose box touches `region`.
template <class Visit>
void for_each_prop(const Sim& sim, const Box& region, const Visit& visit) {
    for (int index = 0; index < std::ssize(sim.world.props); ++index) {
        const Prop& prop = sim.world.props[index];
        if (const Box box = box_of(prop, sim.defs); prop.present && box.touches(region)) {
            Touch touch;
            touch.prop = index;
            visit(touch, box);
        }
    }
}

/// Calls `visit(touch, box)` for each living body and each prop whose box touches `region`.
template <class Visit>
void for_each_target(const Sim& sim, const Box& region, const Visit& visit) {
    sim.scratch.crowd.near(region, [&](int index) {
        const Body& body = sim.world.bodies[index];
        if (const Box box = box_of(body, sim.defs); body.alive() && box.touches(region)) {
            Touch touch;
            touch.body = body.id;
            visit(touch, box);
        }
    });
    for_each_prop(sim, region, visit);
}

/// Calls `visit(index)` for each of World::projectiles that a shot or a blast in `region` could set off, and some more.
template <class Visit>
void for_each_explosive(const Sim& sim, const Box& region, const Visit& visit) {
    sim.scratch.explosives_by_place.within(region.grown(sim.scratch.widest_explosive),
                                           [&](int number) { visit(sim.scratch.explosives[number]); });
}

struct ShotPath {
    Vec3 from{};
    Vec3 travel{};
    BodyId owner = BodyId::none; ///< Is never hit.
    double radius = 0;           ///< Against bodies and props. The level is met by the centre line.
    double skip_before = -1;     ///< Bodies and props met by this fraction are already pierced.
    bool hits_explosives = true;
    const Projectile* projectile = nullptr; ///< If the path is one tick of this one's flight.
};

/// The first thing on a shot's path.
Touch cast_shot(const Sim& sim, const ShotPath& path);

inline Box box_of(const BodyDef::HitVolume& volume, const Body& body, const BodyDef& def) {
    const Vec3 centre = place_on(body, def, volume.at);
    return Box{centre, centre}.grown(volume.size * (def.scale / 2));
}

/// The multiplier of the first of the body's hit volumes on a line that meets the body at `position`, or else 1.
double damage_factor_at(const Body& body, const Defs& defs, const Vec3& position, const Vec3& line);

/// The nearest living body that is not of `team`, that a shot from `from` could reach and that is not among `passed`.
const Body* nearest_foe_in_sight(const Sim& sim, Team team, const Vec3& from, double range,
                                 std::span<const BodyId> passed = {});

/// Calls `visit(body)` for the body that was touched or, with a radius, for each in sight within it that is of `team`.
template <class Visit>
void for_each_ally(const Sim& sim, Team team, BodyId touched, const Vec3& place, double radius, const Visit& visit) {
    if (Body* body = sim.world.find(touched); radius == 0 && body != nullptr && body->alive() && body->team == team) {
        visit(*body);
    } else if (radius > 0) {
        for_each_target(sim, Box{place, place}.grown(radius), [&](const Touch& target, const Box& box) {
            Body* ally = sim.world.find(target.body);
            if (ally != nullptr && ally->team == team && distance(box.nearest_to(place), place) <= radius &&
                !cast_at_level(sim.level, sim.world, place, box.centre() - place, contents::stops_shots)) {
                visit(*ally);
            }
        });
    }
}

/// The place on a path where `touch` was met, a little back so as to be in the open; the end, if nothing was.
Vec3 just_short_of(const Touch& touch, const Vec3& from, const Vec3& travel);

} // namespace kheper
