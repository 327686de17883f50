#include "present/combat_effects.hpp"

#include "present/body_effects.hpp"
#include "present/light.hpp"
#include "present/projectile_figures.hpp"
#include "present/tell.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {

void CombatEffects::answer_shot(const Event& event, const HandPlaces& hands) const {
    constexpr double near_eye = 24;
    const Body* body = viewer.world().find(event.body);
    const bool own = viewer.is_in(event.body);
    const auto* tracer = event.get_if<payload::Tracer>();
    const WeaponId weapon = tracer != nullptr ? tracer->weapon : event.as<payload::Shot>().weapon;
    const WeaponDef& def = viewer.defs()[weapon];
    // A burst or a chain fires from where it is, and not from its owner's gun.
    const bool is_from_gun = body != nullptr && event.type != Event::Type::chain &&
                             (tracer == nullptr || distance(event.position, eye_of(*body, viewer.defs())) < near_eye);
    const bool is_beam = def.delivery.kind == WeaponDef::Delivery::Kind::beam;
    if (is_from_gun && is_beam) {
        return;
    }
    const Vec3 own_source = weapon.rack == WeaponId::Rack::gun ? hands.muzzle : hands.palm;
    const Vec3 gun = own ? own_source : figures.muzzle_of(event.body);
    if (tracer != nullptr) {
        ShotTrails::Trail trail{is_from_gun ? gun : event.position, event.position + tracer->travel,
                                is_beam ? WeaponDef::Look::Trail::rail : def.look.trail,
                                colour_of(weapon, event.body, viewer, 1), own && is_from_gun ? 0.8 : 1.3};
        if (is_surging(event.body, viewer.world())) {
            trails.add({trail.from, trail.to, {}, power_colour_of(event.body, viewer, 0.5), trail.girth * 1.6});
            trail.girth *= 1.2;
        }
        trails.add(trail);
    } else if (is_from_gun && !own) {
        particles.add({.position = gun,
                       .radius = 13,
                       .colour = colour_of(weapon, event.body, viewer, 8),
                       .life = 0.07,
                       .light_reach = 220});
    }
}

void CombatEffects::answer_impact(const Event& event) const {
    const auto& impact = event.as<payload::Impact>();
    if (viewer.is_in(impact.victim)) {
        return;
    }
    const double size = viewer.defs()[impact.weapon].look.impact;
    const bool is_on_body = impact.victim != BodyId::none;
    const Vec3 place = event.position + impact.normal * 3.0;
    const glm::vec3 colour = colour_of(impact.weapon, event.body, viewer, 5);
    particles.add({.position = place, .radius = 8 * size, .colour = colour, .life = 0.1});
    particles.burst({.position = place,
                     .velocity = impact.normal * 130.0,
                     .radius = 0.9,
                     .colour = colour,
                     .life = 0.35,
                     .gravity = 700},
                    static_cast<int>((is_on_body ? 9 : 5) * size), 190 * std::sqrt(size));
    if (size > 1.4) {
        particles.add({.position = place, .radius = 13 * size, .colour = colour, .life = 0.2, .form = SparkForm::hoop});
    }
    if (!is_on_body) {
        particles.add({.position = place,
                       .velocity = impact.normal * 70.0,
                       .radius = 3 * size,
                       .colour = linear(palette::sand, 0.4),
                       .life = 0.55,
                       .opacity = 0.55,
                       .swell = 2.5});
    }
}

Colour CombatEffects::fire_of(const Event& blast) const {
    constexpr double same_place = 8;
    for (const Event& event : viewer.events()) {
        if (event.type == Event::Type::impact && distance(event.position, blast.position) < same_place) {
            return viewer.defs()[event.as<payload::Impact>().weapon].look.colour;
        }
        // A husk's blast comes next after its burst.
        if (event.type == Event::Type::burst && event.id.number + 1 == blast.id.number) {
            return burst_colour_of(event.body, viewer);
        }
    }
    return rgb(0xff9a14);
}

/// A crescent across the whole of the weapon's arc.
void CombatEffects::answer_swing(const Event& event) const {
    constexpr int pieces = 14;
    const WeaponDef::Delivery& delivery = viewer.defs()[event.as<payload::Shot>().weapon].delivery;
    const Axes axes = axes_of(aim_along(event.as<payload::Shot>().direction));
    const auto at = [&](int piece) {
        const Vec3 round =
            heading_of(delivery.arc * (static_cast<double>(piece) / pieces - 0.5)) * delivery.range * 0.8;
        return event.position + axes.forward * round.x + axes.right * round.y - axes.above * (6 + round.y * 0.25);
    };
    const Body* body = viewer.world().find(event.body);
    const glm::vec3 colour = is_surging(event.body, viewer.world())
                                 ? power_colour_of(event.body, viewer, 3)
                                 : colour_of(event.as<payload::Shot>().weapon, event.body, viewer, 3);
    for (int piece = 0; piece < pieces; ++piece) {
        particles.add({.position = at(piece),
                       .velocity = body != nullptr ? body->motion.velocity : Vec3{},
                       .span = at(piece + 1) - at(piece),
                       .radius = 0.3 + 1.5 * sin_degrees(180.0 * (piece + 0.5) / pieces),
                       .colour = colour,
                       .life = 0.06 + 0.008 * piece});
    }
}

void CombatEffects::answer_blast(const Event& event) const {
    constexpr double life = 0.22; // s
    const double radius = event.as<payload::Blast>().radius;
    const Particles::Particle ring{
        .position = event.position + up * 3.0, .radius = 2, .colour = colour_of(event.body, viewer, 4), .life = life};
    if (event.as<payload::Blast>().pulls) {
        for (int streak = 0; streak < 90; ++streak) {
            const Vec3 out = direction(particles.random().in_cube()) * radius * particles.random().between(0.6, 1);
            particles.add({.position = event.position + out,
                           .velocity = -out / 0.35,
                           .radius = 1.8,
                           .colour = ring.colour,
                           .life = 0.35});
        }
        return;
    }
    // The ring stops at the edge of the blast, so that a player learns its size.
    particles.ring(ring, 56, radius / life);
    if (event.type == Event::Type::blast) {
        const Colour fire = fire_of(event);
        // Smoke goes in first, so that the fire is drawn over it.
        particles.burst({.position = event.position + up * 12.0,
                         .radius = radius * 0.12,
                         .colour = linear(rgb(0x3a3040), 0.9),
                         .life = 1.7,
                         .gravity = -160,
                         .opacity = 0.95,
                         .swell = 1.8},
                        12, radius * 2.6);
        particles.burst({.position = event.position + up * 8.0,
                         .radius = radius * 0.11,
                         .colour = linear(fire, 2.2),
                         .life = 0.5,
                         .gravity = -260,
                         .opacity = 1,
                         .swell = 1.5},
                        12, radius * 3);
        particles.burst({.position = event.position + up * 8.0,
                         .radius = radius * 0.1,
                         .colour = linear(glm::mix(fire, palette::linen, 0.4), 7),
                         .life = 0.26,
                         .swell = 1.4},
                        6, radius * 1.8);
        particles.add({.position = event.position + up * 10.0,
                       .radius = radius * 0.4,
                       .colour = linear(rgb(0xffc890), 12),
                       .life = 0.2,
                       .light_reach = 3.5 * radius});
        particles.burst(
            {.position = event.position, .radius = 1.3, .colour = linear(fire, 7), .life = 0.8, .gravity = 700}, 44,
            radius * 5);
    }
}

void CombatEffects::answer(const Event& event, const HandPlaces& hands) const {
    const Particles::Particle spark{
        .position = event.position, .radius = 0.9, .colour = linear(palette::linen, 4), .life = 0.35, .gravity = 700};
    switch (event.type) {
    case Event::Type::fire:
    case Event::Type::tracer:
    case Event::Type::chain:
        answer_shot(event, hands);
        break;
    case Event::Type::melee:
        answer_swing(event);
        break;
    case Event::Type::blast:
    case Event::Type::shockwave:
        answer_blast(event);
        break;
    case Event::Type::impact:
        answer_impact(event);
        break;
    case Event::Type::ricochet:
    case Event::Type::stick:
        particles.burst(spark, 4, 140);
        break;
    case Event::Type::merge:
    case Event::Type::detonation:
    case Event::Type::bat:
    case Event::Type::shatter:
        particles.burst(spark, 22, 320);
        break;
    case Event::Type::trip:
        particles.add({.position = event.position,
                       .radius = 60,
                       .colour = colour_of(event.body, viewer, 6),
                       .life = 0.15,
                       .form = SparkForm::hoop});
        break;
    case Event::Type::blink:
        for (int height = 4; height < 56; height += 10) {
            particles.add({.position = event.position + up * static_cast<double>(height),
                           .span = event.as<payload::Blink>().travel * 0.85,
                           .radius = 1.2,
                           .colour = colour_of(event.body, viewer, 3),
                           .life = 0.3});
        }
        break;
    case Event::Type::death: {
        const BodyDef& def = viewer.defs()[event.as<payload::Death>().def];
        const Vec3 chest = event.position + up * def.moves.size.height * 0.6;
        const double size = std::min(def.scale, distance(chest, eye_of(viewer.body(), viewer.defs())) / 220);
        particles.add({.position = chest,
                       .radius = 46 * size,
                       .colour = linear(palette::harm, 3),
                       .life = 0.14,
                       .light_reach = 200});
        particles.burst(
            {.position = chest, .radius = 1.5 * size, .colour = linear(palette::harm, 6), .life = 0.45, .gravity = 500},
            28, 360 * std::sqrt(def.scale));
        particles.add({.position = chest,
                       .radius = 52 * size,
                       .colour = linear(palette::linen, 2),
                       .life = 0.15,
                       .form = SparkForm::hoop});
        break;
    }
    default:
        break;
    }
}

void CombatEffects::trail_projectiles() const {
    constexpr double clear_of_eye = 120;
    for (const Projectile& shot : viewer.world().projectiles) {
        const WeaponDef& def = viewer.defs()[shot.weapon];
        if (def.look.shot && shot.travelled > clear_of_eye && !shot.host.stuck && length(shot.velocity) > 100) {
            const bool powered = def.delivery.gravity == 0;
            particles.add(
                {.position = shot.position,
                 .span = -shot.velocity * tick_seconds,
                 .radius = powered ? 3.5 : 1,
                 .colour = colour_of(shot.weapon, shot.owner, viewer, is_hostile(shot.owner, viewer) ? 2.4 : 1.2),
                 .life = powered ? 0.3 : 0.15});
            if (powered && def.delivery.is_explosive() && viewer.clock() % 3 == 0) {
                particles.add({.position = shot.position,
                               .radius = 3,
                               .colour = linear(rgb(0x8a8090), 0.4),
                               .life = 0.7,
                               .gravity = -60,
                               .opacity = 0.5,
                               .swell = 2.5});
            }
        }
    }
}

} // namespace kheper
