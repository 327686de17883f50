#include "sim/mind/positions.hpp"

#include "sim/mind/aiming.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr Ticks station_life = ticks_per_second * 3 / 4;

/// From 0 for a spot that no ally is near or is making for, upward.
double crowding_at(const Sim& sim, const Body& body, const Vec3& spot) {
    constexpr double room = 220;
    double crowding = 0;
    sim.scratch.crowd.near(Box{spot, spot}.grown(room), [&](int index) {
        const Body& ally = sim.world.bodies[index];
        if (ally.team == body.team && ally.id != body.id) {
            const bool is_moving = sim.world.tick - ally.mind.station.chosen_at < station_life;
            crowding += std::max(
                1 - length(flat((is_moving ? ally.mind.station.spot : ally.motion.position) - spot)) / room, 0.0);
        }
    });
    return crowding;
}

/// Waist high over safe floor with a line to the foe, as far out along `way` as walls allow.
std::optional<Vec3> spot_along(const Sim& sim, const Body& body, const Vec3& way) {
    constexpr double loft = 110; // The search starts this high, so that it finds the tier above too.
    constexpr double deepest = 420;
    const Moveset& moves = sim.defs[body.def].moves;
    const Vec3& foe = body.mind.foe_at;
    const Vec3 ray = way + up * loft;
    const double reach = cast_at_level(sim.level, sim.world, foe, ray, contents::stops_bodies).fraction;
    const Vec3 above = move_toward(foe + ray * reach, foe, reach < 1 ? 2 * moves.size.width : 0);
    if (moves.flight.enabled) {
        return above;
    }
    const Touch floor = cast_at_level(sim.level, sim.world, above, -up * deepest, contents::stops_bodies);
    const Vec3 spot = above + up * (moves.size.height / 2 - deepest * floor.fraction);
    const bool will_do =
        floor && is_safe_ground(sim, spot, moves.size.height) &&
        !cast_at_level(sim.level, sim.world, foe, spot + up * (moves.size.height / 3) - foe, contents::stops_shots);
    return will_do ? std::optional(spot) : std::nullopt;
}

/// The foe's own place, if no spot will do.
Vec3 choose_station(const Sim& sim, const Body& body, double range) {
    const Mind& mind = body.mind;
    const Body* foe = sim.world.find(mind.foe);
    const Vec3 view = foe != nullptr ? heading_of(foe->head.yaw) : Vec3{};
    const double bearing = aim_along(body.motion.position - mind.foe_at).yaw;
    Vec3 best = mind.foe_at;
    double best_worth = -infinity;
    for (const double turn : {22, -22, 50, -50, 0}) {
        const Vec3 way = heading_of(bearing + turn * mind.lean);
        if (const std::optional<Vec3> spot = spot_along(sim, body, way * range)) {
            // It would rather keep on the way that it leans than stand still.
            const double worth = length(flat(*spot - mind.foe_at)) / range + 0.4 * dot(way, view) -
                                 crowding_at(sim, body, *spot) + (turn > 0 ? 0.25 : 0);
            best = worth > best_worth ? *spot : best;
            best_worth = std::max(worth, best_worth);
        }
    }
    return best;
}

/// The nearest upright wall with a length of it to run. It has no normal if there is none.
Mind::Station choose_wall(const Sim& sim, const Body& body, double reach) {
    constexpr double least_run = 260;
    const Vec3 head = eye_of(body, sim.defs) + up * 40.0;
    Mind::Station wall;
    double nearest = 1;
    for (int point = 0; point < 8; ++point) {
        const Vec3 ray = heading_of(45.0 * point) * reach;
        const Touch touch = cast_at_level(sim.level, sim.world, head, ray, contents::stops_bodies);
        if (!touch || touch.fraction >= nearest || std::abs(touch.normal.z) > 0.1) {
            continue;
        }
        const Vec3 beside = head + ray * touch.fraction + touch.normal * 24.0;
        for (const double side : {body.mind.lean, -body.mind.lean}) {
            const Vec3 run = right_of(touch.normal) * (side * least_run);
            if (touch.fraction < nearest && !cast_at_level(sim.level, sim.world, beside, run, contents::stops_bodies) &&
                cast_at_level(sim.level, sim.world, beside + run, touch.normal * -48.0, contents::stops_bodies) &&
                is_safe_ground(sim, beside + run * 2.0, 400)) {
                nearest = touch.fraction;
                wall = {.spot = beside + run, .normal = touch.normal};
            }
        }
    }
    return wall;
}

} // namespace

void surround(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    constexpr double near_enough = 40;
    Mind& mind = body.mind;
    if (!mind.sees_foe || mind.is_screened) {
        intent.add(go_to(sim, body, mind.foe_at, near_enough), action.effort);
        return;
    }
    if (mind.age == 0 || sim.world.tick - mind.station.chosen_at >= station_life) {
        mind.station = {.spot = choose_station(sim, body, action.distance), .chosen_at = sim.world.tick};
    }
    intent.add(go_to(sim, body, mind.station.spot, near_enough), action.effort);
}

void intercept(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    constexpr Ticks beat = ticks_per_second / 8;
    Mind& mind = body.mind;
    if (mind.age == 0 || sim.world.tick - mind.station.chosen_at >= beat) {
        const Moveset& moves = sim.defs[body.def].moves;
        const double speed = std::max(moves.flight.enabled ? moves.flight.speed : moves.run.speed, 1.0);
        const double seconds = std::min(distance(body.motion.position, mind.foe_at) / speed, to_seconds(action.time));
        mind.station = {.spot = foresee_foe(sim, body, seconds), .chosen_at = sim.world.tick};
    }
    const bool has_line = mind.sees_foe && !mind.is_screened;
    intent.add(go_to(sim, body, mind.station.spot, has_line ? action.distance : std::min(action.distance, 48.0)),
               action.effort);
}

void follow_ally(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    Mind& mind = body.mind;
    if (mind.age == 0 || sim.world.tick - mind.station.chosen_at >= station_life) {
        const auto remoteness = [&](const Body& other) {
            const bool will_do = other.team == body.team && other.def != body.def && other.alive();
            return will_do ? distance(other.motion.position, body.motion.position) : infinity;
        };
        const Body& ally = *std::ranges::min_element(sim.world.bodies, {}, remoteness);
        const bool is_near = remoteness(ally) < sim.defs[mind.brain].senses.radius;
        mind.station = {.spot = is_near ? eye_of(ally, sim.defs) : mind.foe_at, .chosen_at = sim.world.tick};
    }
    intent.add(go_to(sim, body, mind.station.spot, action.distance), action.effort);
}

void run_wall(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    Mind& mind = body.mind;
    if (mind.station.chosen_at < sim.world.tick - mind.age || mind.station.chosen_at == 0) {
        mind.station = choose_wall(sim, body, action.distance);
        mind.station.chosen_at = sim.world.tick;
    }
    const auto& [spot, normal, chosen_at] = mind.station;
    if (normal == Vec3{}) {
        mind.progress = Mind::Progress::no_route;
        return;
    }
    const Vec3 line = flat(spot - body.motion.position);
    const Vec3 tangent = right_of(normal);
    const bool is_on_wall = body.motion.move == Move::wall_run;
    const Vec3 along = tangent * (dot(tangent, is_on_wall ? body.motion.velocity : line) < 0 ? -1.0 : 1.0);
    const double gap = -dot(line, normal);
    const Vec3 way = direction(along - normal * (is_on_wall ? 0.1 : std::clamp(gap / 80, 0.35, 2.0)));
    intent.look = aim_along(way);
    intent.add({way}, action.effort);
    if (body.motion.grounded && gap < 50 &&
        dot(body.motion.velocity, along) > sim.defs[body.def].moves.wall_run.entry_speed) {
        intent.buttons.add(Button::jump);
    }
}

} // namespace kheper
