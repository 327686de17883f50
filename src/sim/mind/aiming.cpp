#include "sim/mind/aiming.hpp"

#include "sim/combat/deliveries.hpp"
#include "sim/space.hpp"

#include <numbers>

namespace kheper {
namespace {

constexpr double longest_foresight = 2; // s

/// Zero for a weapon whose hit takes no time to arrive.
double flight_speed(const Sim& sim, const Body& body, WeaponSlot slot) {
    const WeaponId weapon = body.kit.in(slot).def;
    const bool flies = weapon && sim.defs[weapon].delivery.kind == WeaponDef::Delivery::Kind::projectile;
    return flies ? shot_speed(sim.defs[weapon], body.team) : 0;
}

Vec3 travel_on_curve(const Vec3& velocity, double turn_rate, double seconds) {
    constexpr double radians_a_degree = std::numbers::pi / 180;
    const double half_turn = turn_rate * seconds / 2;
    const double chord = std::abs(half_turn) < 1 ? 1 : sin_degrees(half_turn) / (half_turn * radians_a_degree);
    return (velocity * cos_degrees(half_turn) - right_of(velocity) * sin_degrees(half_turn)) * (seconds * chord);
}

/// A shot that bursts is best aimed at the floor, where a near miss still tells.
Vec3 floor_near(const Sim& sim, const Vec3& eye, const Vec3& place) {
    const Vec3 drop = -up * 96.0;
    const Touch floor = cast_at_level(sim.level, sim.world, place, drop, contents::stops_shots);
    const Vec3 spot = place + drop * floor.fraction + up * 4.0;
    return floor && !cast_at_level(sim.level, sim.world, eye, spot - eye, contents::stops_shots) ? spot : place;
}

} // namespace

Vec3 foresee_foe(const Sim& sim, const Body& body, double seconds) {
    const Mind& mind = body.mind;
    const Body* foe = sim.world.find(mind.foe);
    if (foe == nullptr || !mind.sees_foe) {
        return mind.foe_at;
    }
    const Moveset& moves = sim.defs[foe->def].moves;
    const double time = std::min(seconds + to_seconds(sim.world.tick - mind.foe_seen_at), longest_foresight);
    const Vec3 travel = travel_on_curve(flat(mind.foe_velocity), mind.foe_turn, time);
    const Touch wall = cast_at_level(sim.level, sim.world, mind.foe_at, travel, contents::stops_bodies);
    // It runs on up a ramp, and along a wall.
    const bool is_ramp = wall.normal.z >= moves.size.least_floor_z;
    Vec3 place =
        wall ? move_toward(mind.foe_at + travel * wall.fraction, mind.foe_at, is_ramp ? 1 : moves.size.width / 2)
             : mind.foe_at + travel;
    if (wall) {
        const Vec3 rest = along_plane(travel * (1 - wall.fraction), wall.normal);
        place += rest * cast_at_level(sim.level, sim.world, place, rest, contents::stops_bodies).fraction * 0.99;
    }
    if (moves.flight.enabled) {
        return place + up * (mind.foe_velocity.z * time);
    }
    // It aims at the part that it can see. One who has jumped is likely to jump again, and a shot at the neck meets a
    // hop as well as a run.
    const double height = height_of(foe->motion, moves);
    const double target_height =
        mind.is_foe_in_air ? 0.92 * height : std::clamp(mind.foe_at.z - foe->motion.position.z, height / 2, height);
    const double rise = (mind.is_foe_in_air ? mind.foe_velocity.z * time : 0) - moves.air.gravity * time * time / 2;
    const Vec3 fall = up * (std::min(rise, 0.0) - (mind.is_foe_in_air ? height / 2 : target_height));
    const Touch floor = cast_at_level(sim.level, sim.world, place, fall, contents::stops_bodies);
    return floor && rise < 0 ? place + fall * floor.fraction + up * target_height
                             : place + up * (mind.is_foe_in_air ? rise : 0);
}

Vec3 lead_foe(const Sim& sim, const Body& body, const Action& action) {
    const double speed = action.speed > 0 ? action.speed : flight_speed(sim, body, action.weapon);
    const Ticks delay = action.time;
    const Vec3 eye = eye_of(body, sim.defs);
    Vec3 ahead = foresee_foe(sim, body, to_seconds(delay));
    for (int guess = 0; speed > 0 && guess < 3; ++guess) {
        ahead = foresee_foe(sim, body, to_seconds(delay) + distance(ahead, eye) / speed);
    }
    return ahead;
}

void mark_foe(const Sim& sim, Body& body, const Action& action) {
    const WeaponId weapon = body.kit.in(action.weapon).def;
    const bool leads = action.lead == 1 || sim.world.random.chance(action.lead * sim.world.difficulty.cunning);
    Vec3 place = leads ? lead_foe(sim, body, action) : foresee_foe(sim, body, 0);
    const Vec3 eye = eye_of(body, sim.defs);
    if (weapon && sim.defs[weapon].delivery.is_explosive()) {
        place = floor_near(sim, eye, place);
    }
    const double speed = action.speed > 0 ? action.speed : flight_speed(sim, body, action.weapon);
    const Ticks flight = speed > 0 ? to_ticks(distance(place, eye) / speed) : 0;
    body.mind.mark = {place, action.weapon, sim.world.tick, sim.world.tick + action.time + flight};
    sim.announce(Event::Type::commit, body.id, eye, payload::Tracer{weapon, place - eye});
}

Aim aim_to_hit(const Sim& sim, const Body& body, WeaponSlot slot, const Vec3& place) {
    const Vec3 line = place - eye_of(body, sim.defs);
    const double speed = flight_speed(sim, body, slot);
    return speed > 0 ? aim_of_throw(sim.defs[body.kit.in(slot).def], speed, line) : aim_along(line);
}

Aim aim_of_throw(const WeaponDef& weapon, double speed, const Vec3& line) {
    const double gravity = weapon.delivery.gravity;
    const double range = length(flat(line));
    if (gravity == 0 || range == 0) {
        return aim_along(line);
    }
    // The lower of the two arcs. Out of range, it is the one that goes farthest.
    const double squared = speed * speed;
    const double root =
        std::sqrt(std::max(squared * squared - gravity * (gravity * range * range + 2 * line.z * squared), 0.0));
    const double pitch = root > 0 ? atan2_degrees(squared - root, gravity * range) : 45;
    return {aim_along(line).yaw, pitch - weapon.pattern.offsets.front().y};
}

} // namespace kheper
