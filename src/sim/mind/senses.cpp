#include "sim/mind/senses.hpp"

#include "sim/combat/poise.hpp"
#include "sim/combat/targets.hpp"
#include "sim/mind/brain.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

/// The part of `foe` that `body` can see, if any.
std::optional<Vec3> sighting(const Sim& sim, const Body& body, const Body& foe, bool is_tracked) {
    const BrainDef::Senses& senses = sim.defs[body.mind.brain].senses;
    const Vec3 eye = eye_of(body, sim.defs);
    const Vec3 centre = box_of(foe, sim.defs).centre();
    // A foe already in sight is followed as it runs past, though not behind a neck that cannot turn so far.
    const bool follows = is_tracked && sim.defs[body.def].neck.turn >= 180;
    if (!follows && dot(direction(centre - eye), axes_of(aim_of(body)).forward) < cos_degrees(senses.cone / 2)) {
        return std::nullopt;
    }
    for (const Vec3& point : {centre, eye_of(foe, sim.defs)}) {
        if (!cast_at_level(sim.level, sim.world, eye, point - eye, contents::stops_sight)) {
            return point;
        }
    }
    return std::nullopt;
}

/// Degrees a second, smoothed so that a lap of straight slides reads as a curve. A sharp turn is not expected to go on.
double curve_of(double last_curve, const Vec3& before, const Vec3& now, Ticks between) {
    constexpr double sharpest = 45; // Degrees between two looks.
    constexpr double memory = 0.35; // s
    const double turn = before == Vec3{} || now == Vec3{} ? 180 : atan2_degrees(cross(before, now).z, dot(before, now));
    if (std::abs(turn) > sharpest || between <= 0) {
        return 0;
    }
    return glm::mix(last_curve, turn / to_seconds(between), std::min(to_seconds(between) / memory, 1.0));
}

} // namespace

void look_for_foe(const Sim& sim, Body& body) {
    Mind& mind = body.mind;
    const BrainDef& brain = sim.defs[mind.brain];
    if (!is_on_beat(sim.world, body,
                    brain.states[mind.state].beat == BrainState::Beat::fast ? brain.fast_beat : brain.slow_beat)) {
        return;
    }
    const BodyId tracked = std::exchange(mind.sees_foe, false) ? mind.foe : BodyId::none;
    const Vec3 last_course = flat(mind.foe_velocity);
    const double last_turn = mind.foe_turn;
    const Ticks last_seen = mind.foe_seen_at;
    double nearest = brain.senses.radius;
    sim.scratch.crowd.foes_of(body.team, [&](int index) {
        const Body& foe = sim.world.bodies[index];
        const double range = distance(body.motion.position, foe.motion.position);
        const std::optional<Vec3> seen = foe.alive() && foe.team != body.team && range <= nearest
                                             ? sighting(sim, body, foe, foe.id == tracked)
                                             : std::nullopt;
        if (seen) {
            nearest = range;
            mind.sees_foe = true;
            const Vec3 eye = eye_of(body, sim.defs);
            mind.is_screened =
                static_cast<bool>(cast_at_level(sim.level, sim.world, eye, *seen - eye, contents::stops_shots));
            mind.foe = foe.id;
            mind.foe_at = *seen;
            mind.foe_velocity = velocity_of(foe, sim.world);
            mind.foe_turn = foe.id == tracked
                                ? curve_of(last_turn, last_course, flat(mind.foe_velocity), sim.world.tick - last_seen)
                                : 0;
            mind.foe_seen_at = sim.world.tick;
            mind.is_foe_in_air = !foe.motion.grounded;
        }
    });
}

void alarm(const Sim& sim, Body& body, const Body& source) {
    Mind& mind = body.mind;
    const bool is_foe = source.team != body.team;
    if (mind.sees_foe || (!is_foe && source.mind.foe == BodyId::none)) {
        return;
    }
    mind.alarmed = true;
    mind.foe = is_foe ? source.id : source.mind.foe;
    mind.foe_at = is_foe ? box_of(source, sim.defs).centre() : source.mind.foe_at;
    mind.foe_velocity = {};
    mind.foe_turn = 0;
}

void make_noise(const Sim& sim, const Body& source, double radius) {
    const Vec3& place = source.motion.position;
    sim.scratch.crowd.near(Box{place, place}.grown(radius), [&](int index) {
        Body& listener = sim.world.bodies[index];
        if (listener.id != source.id && listener.mind.brain &&
            distance(listener.motion.position, place) < radius * sim.defs[listener.mind.brain].senses.hearing) {
            alarm(sim, listener, source);
        }
    });
}

void turn_on(const Sim& sim, Body& body, const Body& foe) {
    const DefId<BrainDef> brain = body.mind.brain;
    body.mind = {.brain = brain,
                 .state = brain ? sim.defs[brain].start : 0,
                 .taken_once = body.mind.taken_once,
                 .before_attack = brain ? sim.defs[brain].start : 0,
                 .post = {body.motion.position, body.facing}};
    alarm(sim, body, foe);
}

void change_sides(const Sim& sim, Body& body, Team team, BodyId by) {
    body.team = team;
    lower_weapons(body);
    break_off_attack(body, sim.defs);
    body.mind.sees_foe = false;
    body.mind.foe = BodyId::none;
    if (const Body* foe = nearest_foe_in_sight(sim, team, eye_of(body, sim.defs), sim.defs.rules.hack.range)) {
        alarm(sim, body, *foe);
    }
    sim.announce(Event::Type::charm, body, payload::Other{by});
}

void follow_spirit(const Sim& sim, BodyId left, const Body& taken) {
    for (Body& watcher : sim.world.bodies) {
        if (Mind& mind = watcher.mind; mind.sees_foe && mind.foe == left && watcher.team != taken.team) {
            mind.foe = taken.id;
            mind.foe_at = box_of(taken, sim.defs).centre();
            mind.foe_turn = 0;
        }
    }
}

} // namespace kheper
