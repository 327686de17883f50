#include "present/projectile_figures.hpp"

#include "present/light.hpp"
#include "sim/combat/homing.hpp"
#include "sim/space.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {

glm::vec3 colour_of(BodyId owner, const Viewer& viewer, double strength) {
    const Body* body = viewer.world().find(owner);
    return linear(body != nullptr && viewer.is_ally(*body) ? palette::spirit : palette::harm, strength);
}

Vec3 ProjectileFigures::source_of(const Body& body, WeaponId weapon, const std::optional<HandPlaces>& hands) const {
    if (hands && viewer_.is_in(body.id)) {
        return weapon.rack == WeaponId::Rack::gun ? hands->muzzle : hands->palm;
    }
    return figures_.muzzle_of(body.id);
}

void ProjectileFigures::add_projectile(Scene& scene, const Projectile& shot, double lag,
                                       const std::optional<HandPlaces>& hands) const {
    constexpr double joins_aim = 260; // A shot leaves the eye, but is drawn from the hand until it has gone this far.
    const World& world = viewer_.world();
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    const double gone = std::max(shot.travelled - length(shot.velocity) * lag, 0.0);
    Vec3 head = shot.position - shot.velocity * lag;
    if (const Body* owner = world.find(shot.owner);
        owner != nullptr && gone < joins_aim && shot.bounces == 0 && !shot.host.stuck) {
        head += (source_of(*owner, shot.weapon, hands) - eye_of(*owner, viewer_.defs())) * (1 - gone / joins_aim);
    }
    const bool own = viewer_.is_in(shot.owner);
    if (!def.look.shot) {
        const Vec3 tail = head - direction(shot.velocity) * std::min({gone, length(shot.velocity) / 30, 70.0});
        const double girth = radius_of(shot, viewer_.defs());
        const double radius =
            (own ? 1.6 : 4) + (def.delivery.homing > 0 ? girth * std::min(gone / 60, 1.5) : girth / 3);
        scene.sparks.push_back({head, tail, static_cast<float>(radius), colour_of(shot.owner, viewer_, 7)});
        if (def.delivery.homing > 0) {
            // A fireball has a hard, pale heart, so that it is not taken for a warning, which only glows.
            scene.sparks.push_back(
                {head, head, static_cast<float>(radius * 0.75), linear(palette::linen, 3), 1, 1 + scene.time * 6});
            scene.lights.push_back({head, static_cast<float>(90 + 6 * radius), colour_of(shot.owner, viewer_, 1.5)});
        }
        return;
    }
    const Aim aim = shot.host.stuck ? Aim{} : aim_along(shot.velocity);
    const double tumble = def.delivery.gravity > 0 ? gone / 40 : -glm::radians(aim.pitch);
    const glm::mat4 place = glm::rotate(standing_at(head, aim.yaw), static_cast<float>(tumble), {0, 1, 0});
    // A lit fuse flickers faster as it burns down.
    const double flicker = shot.fuse > 0 ? 0.6 + 0.4 * std::sin(std::sqrt(shot.fuse) * 5) : 1;
    rigs_[def.look.shot].add_to(scene, scene.solids, place, {}, {.rim = colour_of(shot.owner, viewer_, 1.5 * flicker)});
    const double range = distance(head, Vec3{scene.camera.eye});
    scene.sparks.push_back({head, head, static_cast<float>(std::min(range / 12, 9 + range / 120)),
                            colour_of(shot.owner, viewer_, 2.5 * flicker)});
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
        scene.sparks.push_back({start, end, seen_from_within ? 0.4F : 1.2F, colour_of(body.id, viewer_, 5)});
        return;
    }
    const float width = (seen_from_within ? 2.6F : 5) * (1 + 0.15F * std::sin(scene.time * 70));
    scene.sparks.push_back({start, end, width * 2, colour_of(body.id, viewer_, 4)});
    scene.sparks.push_back({start, end, width * 1.2F, linear(palette::gold, 5) + linear(palette::linen, 5), 1});
    scene.sparks.push_back({end, end, 26, colour_of(body.id, viewer_, 5)});
    scene.lights.push_back({move_toward(end, eye, 24), 240, colour_of(body.id, viewer_, 2)});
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
