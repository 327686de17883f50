#include "present/projectile_figures.hpp"

#include "present/light.hpp"
#include "present/strokes.hpp"
#include "present/tell.hpp"
#include "sim/combat/homing.hpp"
#include "sim/space.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {

glm::vec3 colour_of(BodyId owner, const Viewer& viewer, double strength) {
    const Body* body = viewer.world().find(owner);
    return linear(body != nullptr && viewer.is_ally(*body) ? palette::spirit : palette::harm, strength);
}

glm::vec3 colour_of(WeaponId weapon, BodyId owner, const Viewer& viewer, double strength) {
    return linear(is_hostile(owner, viewer) ? palette::harm : viewer.defs()[weapon].look.colour, strength);
}

glm::vec3 power_colour_of(BodyId owner, const Viewer& viewer, double strength) {
    return linear(is_hostile(owner, viewer) ? palette::harm : surge_colour, strength);
}

double share_from_hand(const Projectile& shot, double travelled) {
    constexpr double joins_aim = 260;
    return shot.bounces == 0 && shot.generation == 0 && !shot.host.stuck ? std::max(1 - travelled / joins_aim, 0.0) : 0;
}

bool is_surging(BodyId id, const World& world) {
    const Body* body = world.find(id);
    return body != nullptr && body->timers.surge > 0;
}

Vec3 ProjectileFigures::source_of(const Body& body, WeaponId weapon, const std::optional<HandPlaces>& hands) const {
    if (hands && viewer_.is_in(body.id)) {
        return weapon.rack == WeaponId::Rack::gun ? hands->muzzle : hands->palm;
    }
    return figures_.muzzle_of(body.id);
}

void ProjectileFigures::add_projectile(Scene& scene, const Projectile& shot, double lag,
                                       const std::optional<HandPlaces>& hands) const {
    const World& world = viewer_.world();
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    const double gone = std::max(shot.travelled - length(shot.velocity) * lag, 0.0);
    Vec3 head = shot.position - shot.velocity * lag;
    if (const Body* owner = world.find(shot.owner)) {
        head += (source_of(*owner, shot.weapon, hands) - eye_of(*owner, viewer_.defs())) * share_from_hand(shot, gone);
    }
    if (def.look.shot) {
        add_model(scene, shot, head, gone);
        add_reach(scene, shot);
        return;
    }
    const Vec3 back = -direction(shot.velocity) * std::min({gone, length(shot.velocity) / 30, 70.0});
    const double girth = radius_of(shot, viewer_.defs());
    const double range =
        std::min(distance(head, Vec3{scene.camera.eye}), distance(head + back, Vec3{scene.camera.eye}));
    const glm::vec3 colour = colour_of(shot.weapon, shot.owner, viewer_, 1);
    if (def.delivery.homing > 0) {
        scene.lights.push_back({head, static_cast<float>(110 + 8 * girth), colour * 1.5F});
    }
    if (is_hostile(shot.owner, viewer_)) {
        // Only what can hurt the player is a hard orb. It keeps a size on the screen far off, and shrinks as it passes.
        const auto radius = static_cast<float>(std::min(std::max(girth * 1.2, 7.0) + range / 250, range / 12));
        scene.sparks.push_back({head, head + back * 2.0, radius * 1.1F, colour * 1.5F});
        scene.sparks.push_back({head, head + back * 0.25, radius, colour * 1.8F, 1, 0, SparkForm::orb});
        return;
    }
    const auto radius =
        static_cast<float>(1.6 + (def.delivery.homing > 0 ? girth * std::min(gone / 60, 1.5) : girth / 3));
    if (is_surging(shot.owner, world)) {
        scene.sparks.push_back(
            {head, head + back, std::min(radius * 1.5F, static_cast<float>(range / 30)), linear(surge_colour, 3)});
    }
    scene.sparks.push_back({head, head + back, std::min(radius, static_cast<float>(range / 25)), colour * 5.0F});
    if (def.delivery.homing > 0) {
        const Ticks seed = 1 + viewer_.clock() / 6 % 100;
        scene.sparks.push_back(
            {head, head, radius * 1.1F, colour * 3.0F, 1, static_cast<float>(seed), SparkForm::fire, 0.08F});
    }
}

void ProjectileFigures::add_model(Scene& scene, const Projectile& shot, const Vec3& head, double gone) const {
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    const bool is_harm = is_hostile(shot.owner, viewer_);
    const bool spins = def.look.spin > 0;
    const Aim aim = shot.host.stuck ? Aim{} : aim_along(shot.velocity);
    const double tumble = def.delivery.gravity > 0 && !shot.host.stuck ? gone / 40 : -glm::radians(aim.pitch);
    const double range = distance(head, Vec3{scene.camera.eye});
    const double growth = is_harm ? 0.9 : 0.3;
    const bool lies_in_wait = def.delivery.proximity.radius > 0;
    // It grows once it is clear of the eye, to be seen in flight.
    const double size = 1 + (spins ? 1.5 : growth) * glm::smoothstep(40.0, 200.0, range);
    glm::mat4 place = glm::rotate(standing_at(head, aim.yaw), static_cast<float>(tumble), {0, 1, 0});
    place = glm::rotate(place, spins ? 0.6F : 0, {1, -1, 0}); // Tipped, or it would be seen edge on.
    place = glm::scale(place * standing_at({}, 360 * def.look.spin * scene.time), glm::vec3{static_cast<float>(size)});
    // A lit fuse flickers faster as it burns down.
    const double flicker = shot.fuse > 0 ? 0.6 + 0.4 * std::sin(std::sqrt(shot.fuse) * 5) : 1;
    rigs_[def.look.shot].add_to(scene, scene.solids, place,
                                Sheen{.rim = colour_of(shot.owner, viewer_, 1.5 * flicker),
                                      .livery = {colour_of(shot.owner, viewer_, 1), is_harm || lies_in_wait ? 1 : 0}});
    const auto halo = static_cast<float>(std::min(range / 12, 9 * size + range / 120));
    scene.sparks.push_back({head, head, halo, colour_of(shot.weapon, shot.owner, viewer_, 2.5 * flicker)});
    if (is_harm || is_surging(shot.owner, viewer_.world())) {
        scene.sparks.push_back({head, head, halo, power_colour_of(shot.owner, viewer_, 3), 0, 0, SparkForm::hoop});
    }
}

/// For an explosive at rest: the ring within which a mine trips, or else that of a foe's blast as its fuse ends.
void ProjectileFigures::add_reach(Scene& scene, const Projectile& shot) const {
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    const WeaponDef::Delivery::Proximity& proximity = def.delivery.proximity;
    const bool is_harm = is_hostile(shot.owner, viewer_);
    const Vec3 centre = shot.position + up * 2.0;
    const glm::vec3 colour = colour_of(shot.owner, viewer_, is_harm ? 1.5 : 1.1);
    if (!shot.host.stuck) {
        return;
    }
    const Ticks warning = proximity.radius > 0 ? proximity.delay + 1 : ticks_per_second;
    if (shot.fuse > 0 && shot.fuse <= warning && (is_harm || proximity.radius > 0)) {
        stroke_zone(scene, {centre, reach_of(def.effects)}, 1 - share_of(shot.fuse, warning), {colour, 6, true});
    } else if (proximity.radius > 0) {
        const double radius = proximity.radius * share_of(viewer_.world().tick - shot.born, proximity.arming);
        stroke_line(scene, centre, centre + up * 44.0, {colour, 4, true});
        if (is_harm) {
            stroke_zone(scene, {centre, radius}, glm::fract(scene.time), {colour, 5, true});
            return;
        }
        // The player's own ring is broken, and has no fill.
        for (int dash = 0; dash < 8; ++dash) {
            stroke_circle(scene, {centre, radius, 45.0 * dash + 30 * scene.time, 24}, {colour, 4, true});
        }
    }
}

void ProjectileFigures::add_beam(Scene& scene, const Body& body, const Weapon& weapon,
                                 const std::optional<HandPlaces>& hands) const {
    const World& world = viewer_.world();
    const bool seen_from_within = hands && viewer_.is_in(body.id);
    const bool on_crosshair =
        seen_from_within && body.head.yaw == body.command.aim().yaw && body.head.pitch == body.command.aim().pitch;
    const Vec3 eye = seen_from_within ? Vec3{scene.camera.eye} : eye_of(body, viewer_.defs());
    const Vec3 line = (on_crosshair ? Vec3{scene.camera.forward} : axes_of(aim_of(body)).forward) *
                      viewer_.defs()[weapon.def].delivery.range;
    const Vec3 end = eye + line * cast_at_level(viewer_.level(), world, eye, line, contents::stops_shots).fraction;
    const Vec3 start = source_of(body, weapon.def, hands);
    if (weapon.beaming == 0) {
        scene.sparks.push_back(
            {start, end, seen_from_within ? 0.4F : 1.2F, colour_of(weapon.def, body.id, viewer_, 5)});
        return;
    }
    const float width = (seen_from_within ? 2.6F : 5) * (1 + 0.15F * std::sin(scene.time * 70));
    scene.sparks.push_back({start, end, width * 2, colour_of(weapon.def, body.id, viewer_, 4)});
    scene.sparks.push_back({start, end, width * 1.2F, linear(palette::gold, 5) + linear(palette::linen, 5), 1});
    scene.sparks.push_back({end, end, 26, colour_of(weapon.def, body.id, viewer_, 5)});
    scene.lights.push_back({move_toward(end, eye, 24), 240, colour_of(weapon.def, body.id, viewer_, 2)});
}

void ProjectileFigures::add_to(Scene& scene, double lag, const std::optional<HandPlaces>& hands) const {
    const World& world = viewer_.world();
    for (const Projectile& shot : world.projectiles) {
        add_projectile(scene, shot, lag, hands);
    }
    for (const Body& body : world.bodies) {
        for (const Weapon* weapon : body.kit.all()) {
            // A thread shows where a beam is about to be.
            const bool is_sighting =
                weapon->winding > 0 && viewer_.defs()[weapon->def].delivery.kind == WeaponDef::Delivery::Kind::beam;
            if (weapon->beaming > 0 || is_sighting) {
                add_beam(scene, body, *weapon, hands);
            }
        }
        if (const GrappleMove& rope = body.motion.states.grapple; rope.delay > 0 || body.motion.move == Move::grapple) {
            const Vec3 hand = source_of(body, {.rack = WeaponId::Rack::ability}, hands);
            const Vec3 hook = glm::mix(hand, rope.anchor, 1 / (1 + rope.delay / 6.0));
            scene.sparks.push_back({hand, hook, 0.7F, linear(palette::gold, 4)});
            scene.sparks.push_back({hook, hook, 12, linear(palette::gold, 5)});
        }
    }
}

} // namespace kheper
