#include "bots/human/threats.hpp"

#include "core/hash.hpp"
#include "sim/combat/homing.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

using DeliveryKind = WeaponDef::Delivery::Kind;

constexpr double foresight = 0.9; // s
constexpr double notable_range = 1500;

double blast_radius_of(const WeaponDef& weapon) {
    double radius = 0;
    for (const auto& effect : weapon.effects) {
        radius = std::max(radius, effect->radius());
    }
    return radius;
}

double pellet_harm_of(const WeaponDef& weapon) {
    double harm = 0;
    for (const auto& effect : weapon.effects) {
        harm += effect->harm();
    }
    return harm * weapon.enemy_use.power;
}

/// How far to the side its widest pellet goes, for each unit ahead.
double fan_of(const WeaponDef& weapon) {
    const Vec2 widest =
        std::ranges::max(weapon.pattern.pellets, {}, [](const Vec2& pellet) { return std::abs(pellet.x); });
    return weapon.delivery.homing > 0 ? 0 : std::abs(widest.x);
}

Threat threat_of(const Mind::Mark& mark, const WeaponDef& weapon, const Vec3& eye) {
    const WeaponDef::Delivery& delivery = weapon.delivery;
    const Vec3 line = mark.place - eye;
    const double due = to_seconds(mark.due);
    const double blast = blast_radius_of(weapon);
    const double harm = pellet_harm_of(weapon) * std::min(static_cast<double>(weapon.pattern.pellets.size()), 4.0);
    const double half_length = 0.15 + to_seconds(delivery.duration) / 2;
    Threat threat{.position = mark.place, .begins = due - half_length, .ends = due + half_length + 0.1, .harm = harm};
    if (delivery.kind == DeliveryKind::arc) {
        threat.position -= direction(line) * 30.0;
        threat.radius = delivery.range + 20;
    } else if (delivery.kind == DeliveryKind::self) {
        // A charge.
        threat.position = eye;
        threat.extent = line + direction(line) * 200.0;
        threat.radius = blast;
        threat.begins -= 0.2;
        threat.ends += 0.2;
    } else if (blast > 0 && delivery.homing == 0) {
        threat.radius = 0.8 * blast + fan_of(weapon) * length(line);
    } else {
        threat.position = eye;
        threat.extent = line + direction(line) * 300.0;
        threat.radius = delivery.radius + fan_of(weapon) * length(line);
    }
    return threat;
}

void add_threats_of(const Viewer& viewer, const Projectile& shot, std::vector<Threat>& threats) {
    const WeaponDef& weapon = viewer.defs()[shot.weapon];
    const WeaponDef::Delivery& delivery = weapon.delivery;
    const double now = to_seconds(viewer.world().tick);
    const double blast = 0.8 * blast_radius_of(weapon);
    const double horizon = 2 * foresight;
    const double fuse = shot.fuse > 0 ? to_seconds(shot.fuse) : infinity;
    const Threat base{.position = shot.position,
                      .begins = now,
                      .ends = now + horizon,
                      .harm = pellet_harm_of(weapon),
                      .key = hash_of_all(shot.owner, shot.born)};
    Vec3 end = shot.position;
    double flight = 0;
    if (!shot.host.stuck) {
        // A lob is taken for the straight line to where it will be in a little while.
        Vec3 velocity = shot.velocity - up * (delivery.gravity * foresight / 3);
        if (viewer.is_in(shot.quarry)) {
            // And a homing shot for the line that it will have turned to.
            const Vec3 wanted = direction(box_of(viewer.body(), viewer.defs()).centre() +
                                          viewer.body().motion.velocity * 0.25 - shot.position);
            velocity = direction(move_toward(direction(velocity), wanted,
                                             sin_degrees(std::min(delivery.homing * 0.3, 90.0)))) *
                       length(velocity);
        }
        flight = std::min(horizon, fuse);
        flight *= cast_at_level(viewer.level(), viewer.world(), shot.position, velocity * flight, contents::stops_shots)
                      .fraction;
        end += velocity * flight;
        Threat& flying = threats.emplace_back(base);
        flying.velocity = velocity;
        flying.radius = radius_of(shot, viewer.defs());
        flying.ends = now + flight;
    }
    if (blast == 0 || (flight == horizon && fuse > horizon)) {
        return;
    }
    Threat& burst = threats.emplace_back(base);
    burst.position = end;
    if (delivery.proximity.radius > 0 && shot.fuse > delivery.proximity.delay + 1) {
        burst.radius = delivery.proximity.radius;
        burst.begins = now + flight;
    } else {
        const double time = delivery.contact == WeaponDef::Delivery::Contact::burst ? flight : fuse;
        burst.radius = blast;
        burst.begins = now + time - 0.1;
        burst.ends = now + time + 0.1;
    }
}

double distance_to_segment(const Vec3& point, const Vec3& from, const Vec3& extent) {
    const double along = extent == Vec3{} ? 0 : std::clamp(dot(point - from, extent) / dot(extent, extent), 0.0, 1.0);
    return distance(point, from + extent * along);
}

} // namespace

std::vector<Threat> threats_to(const Viewer& viewer) {
    const World& world = viewer.world();
    const Vec3& feet = viewer.body().motion.position;
    std::vector<Threat> threats;
    for (const Body& body : world.bodies) {
        const std::optional<Mind::Mark>& mark = body.mind.mark;
        if (mark && !viewer.is_ally(body) && body.kit.in(mark->weapon).def &&
            distance(mark->place, feet) < notable_range) {
            threats.push_back(
                threat_of(*mark, viewer.defs()[body.kit.in(mark->weapon).def], eye_of(body, viewer.defs())));
            threats.back().key = hash_of_all(body.id, mark->made_at);
        }
    }
    for (const Projectile& shot : world.projectiles) {
        if (world.team_of(shot.owner) != viewer.player().team && distance(shot.position, feet) < notable_range) {
            add_threats_of(viewer, shot, threats);
        }
    }
    // Any stray shot may set off a jar.
    for (const Prop& prop : world.props) {
        constexpr double risk = 0.03;
        for (const auto& effect : viewer.defs()[prop.def].effects) {
            if (prop.present && distance(prop.position, feet) < 3 * effect->radius()) {
                threats.push_back({.position = prop.position,
                                   .radius = 0.6 * effect->radius(),
                                   .ends = infinity,
                                   .harm = risk * effect->harm(),
                                   .is_certain = false});
            }
        }
    }
    return threats;
}

Danger danger_along(const Viewer& viewer, std::span<const Threat> threats, const Vec3& way, double room) {
    constexpr int steps = 15;
    constexpr double step = foresight / steps;
    constexpr double margin = 30; // A near miss counts for something, since the bot's judgement is rough.
    const Body& body = viewer.body();
    const Moveset& moves = viewer.defs()[body.def].moves;
    const double speed = body.motion.move == Move::fly ? moves.flight.speed : moves.run.speed;
    const double acceleration =
        body.motion.grounded ? moves.run.acceleration : std::max(moves.air.acceleration, moves.flight.acceleration);
    std::array<Vec3, steps> path{};
    Vec3 moved{};
    Vec3 velocity = flat(body.motion.velocity);
    for (Vec3& place : path) {
        const Vec3 next = move_toward(velocity, way * speed, acceleration * step);
        moved += (std::exchange(velocity, next) + next) * (step / 2);
        moved -= way * std::max(dot(moved, way) - room, 0.0);
        place = box_of(body, viewer.defs()).centre() + moved;
    }
    Danger danger;
    const double now = to_seconds(viewer.world().tick);
    for (const Threat& threat : threats) {
        double worst = 0;
        for (int index = 0; index < steps; ++index) {
            const double time = now + step * (index + 1);
            if (time < threat.begins || time - step > threat.ends) {
                continue;
            }
            const Vec3 from = threat.position + threat.velocity * (time - step - threat.begins);
            const double gap = distance_to_segment(path[index], from, threat.extent + threat.velocity * step) -
                               threat.radius - moves.size.width * 0.65;
            worst = std::max(worst, gap < 0 ? 1 - gap / (threat.radius + moves.size.width) : 0.6 * (1 - gap / margin));
            danger.first_hit = gap < 0 && threat.is_certain ? std::min(danger.first_hit, time - now) : danger.first_hit;
        }
        danger.harm += worst * threat.harm;
    }
    return danger;
}

} // namespace kheper
