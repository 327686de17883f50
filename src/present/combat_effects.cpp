#include "present/combat_effects.hpp"

#include "present/light.hpp"
#include "present/projectile_figures.hpp"

namespace kheper {

void CombatEffects::answer_shot(const Event& event, const HandPlaces& hands) const {
    const World& world = viewer.world();
    const bool own = viewer.is_in(event.body);
    const auto* tracer = event.get_if<payload::Tracer>();
    const WeaponId weapon = tracer != nullptr ? tracer->weapon : event.as<payload::Shot>().weapon;
    if (world.find(event.body) == nullptr || viewer.defs()[weapon].delivery.kind == WeaponDef::Delivery::Kind::beam) {
        return;
    }
    const Vec3 own_source = weapon.rack == WeaponId::Rack::gun ? hands.muzzle : hands.palm;
    const Vec3 source = own ? own_source : figures.muzzle_of(event.body);
    if (tracer != nullptr) {
        particles.add({.position = source,
                       .span = event.position + tracer->travel - source,
                       .radius = own ? 0.55 : 1.0,
                       .colour = colour_of(event.body, viewer, 4),
                       .life = 0.11});
    } else if (!own) {
        particles.add({.position = source,
                       .radius = 13,
                       .colour = colour_of(event.body, viewer, 8),
                       .life = 0.07,
                       .light_reach = 220});
    }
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
    for (int piece = 0; piece < pieces; ++piece) {
        particles.add({.position = at(piece),
                       .velocity = body != nullptr ? body->motion.velocity : Vec3{},
                       .span = at(piece + 1) - at(piece),
                       .radius = 0.3 + 1.5 * sin_degrees(180.0 * (piece + 0.5) / pieces),
                       .colour = colour_of(event.body, viewer, 3),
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
                         .colour = linear(rgb(0xff9a14), 2.2),
                         .life = 0.5,
                         .gravity = -260,
                         .opacity = 1,
                         .swell = 1.5},
                        12, radius * 3);
        particles.burst({.position = event.position + up * 8.0,
                         .radius = radius * 0.1,
                         .colour = linear(rgb(0xffe060), 7),
                         .life = 0.26,
                         .swell = 1.4},
                        6, radius * 1.8);
        particles.add({.position = event.position + up * 10.0,
                       .radius = radius * 0.4,
                       .colour = linear(rgb(0xffc890), 12),
                       .life = 0.2,
                       .light_reach = 3.5 * radius});
        particles.burst({.position = event.position,
                         .radius = 1.3,
                         .colour = linear(palette::gold, 7),
                         .life = 0.8,
                         .gravity = 700},
                        44, radius * 5);
    }
}

void CombatEffects::answer(const Event& event, const HandPlaces& hands) const {
    const Particles::Particle spark{
        .position = event.position, .radius = 0.9, .colour = linear(palette::linen, 4), .life = 0.35, .gravity = 700};
    switch (event.type) {
    case Event::Type::fire:
    case Event::Type::tracer:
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
        if (const auto& impact = event.as<payload::Impact>(); !viewer.is_in(impact.victim)) {
            Particles::Particle chip = spark;
            chip.position += impact.normal * 3.0;
            chip.velocity = impact.normal * 130.0;
            chip.colour = impact.victim == BodyId::none ? chip.colour : linear(palette::harm, 6);
            particles.add(
                {.position = chip.position, .radius = 7, .colour = colour_of(event.body, viewer, 4), .life = 0.1});
            particles.burst(chip, impact.victim == BodyId::none ? 5 : 10, 190);
            if (impact.victim == BodyId::none) {
                particles.add({.position = chip.position,
                               .velocity = impact.normal * 70.0,
                               .radius = 3,
                               .colour = linear(palette::sand, 0.4),
                               .life = 0.55,
                               .opacity = 0.55,
                               .swell = 2.5});
            }
        }
        break;
    case Event::Type::ricochet:
    case Event::Type::stick:
        particles.burst(spark, 4, 140);
        break;
    case Event::Type::merge:
    case Event::Type::bat:
    case Event::Type::shatter:
        particles.burst(spark, 22, 320);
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
        const Vec3 chest = event.position + up * viewer.defs()[event.as<payload::Death>().def].moves.size.height * 0.6;
        particles.add(
            {.position = chest, .radius = 46, .colour = linear(palette::harm, 5), .life = 0.14, .light_reach = 320});
        particles.burst(
            {.position = chest, .radius = 1.5, .colour = linear(palette::harm, 6), .life = 0.6, .gravity = 500}, 40,
            360);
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
            particles.add({.position = shot.position,
                           .span = -shot.velocity * tick_seconds,
                           .radius = powered ? 3.5 : 1,
                           .colour = colour_of(shot.owner, viewer, 1.2),
                           .life = powered ? 0.3 : 0.15});
            if (powered && viewer.clock() % 3 == 0) {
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
