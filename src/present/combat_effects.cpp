#include "present/combat_effects.hpp"

#include "present/body_effects.hpp"
#include "present/projectile_figures.hpp"

#include <algorithm>
#include <array>

namespace kheper {
namespace {

/// A blast's radius and a swing's range, in the units that their visuals are written in.
constexpr double written_reach = 100;

Occasion trail_of(const WeaponDef& weapon) {
    constexpr std::array occasions{Occasion::streak, Occasion::lightning, Occasion::rail};
    if (weapon.delivery.kind == WeaponDef::Delivery::Kind::beam) {
        return Occasion::rail;
    }
    const Occasion chosen = occasions[static_cast<std::size_t>(weapon.look.trail)];
    return chosen == Occasion::streak && weapon.pattern.pellets.size() > 1 ? Occasion::pellets : chosen;
}

} // namespace

void CombatEffects::answer_shot(const Event& event) const {
    const auto& shot = event.as<payload::Shot>();
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    if (viewer_.world().find(event.body) == nullptr) {
        return;
    }
    Happening flash = visuals_.by(event.body, visuals_.source_of(event.body, shot.weapon), shot.weapon);
    flash.direction = shot.direction;
    flash.weapon = is_surging(event.body, viewer_.world()) ? surge_colour : flash.weapon;
    const bool is_thrown = def.look.shot && def.look.shot == def.look.model;
    if (event.type == Event::Type::fire && !is_thrown) {
        visuals_.show(Occasion::flash, flash, def.look.visuals.flash);
    } else {
        visuals_.show(def.look.visuals.flash, flash);
    }
}

void CombatEffects::answer_ray(const Event& event) const {
    constexpr double near_eye = 24;
    const Body* body = viewer_.world().find(event.body);
    const auto& tracer = event.as<payload::Tracer>();
    const WeaponDef& def = viewer_.defs()[tracer.weapon];
    // A burst or a chain fires from where it is, and not from its owner's gun.
    const bool is_from_gun = body != nullptr && event.type != Event::Type::chain &&
                             distance(event.position, eye_of(*body, viewer_.defs())) < near_eye;
    if (is_from_gun && def.delivery.kind == WeaponDef::Delivery::Kind::beam) {
        return;
    }
    Happening ray = visuals_.by(
        event.body, is_from_gun ? visuals_.source_of(event.body, tracer.weapon) : event.position, tracer.weapon);
    ray.line = event.position + tracer.travel - ray.place;
    ray.direction = direction(ray.line);
    ray.is_first_person = ray.is_first_person && is_from_gun;
    if (is_surging(event.body, viewer_.world())) {
        visuals_.show(Occasion::surge_trail, ray);
    }
    visuals_.show(trail_of(def), ray, def.look.visuals.trail);
}

void CombatEffects::answer_swing(const Event& event) const {
    const auto& shot = event.as<payload::Shot>();
    const WeaponDef& def = viewer_.defs()[shot.weapon];
    Happening swing = visuals_.by(event.body, event.position, shot.weapon);
    swing.direction = shot.direction;
    swing.arc = def.delivery.arc;
    swing.scale = std::min(def.delivery.range / written_reach, 8.0);
    swing.weapon = is_surging(event.body, viewer_.world()) ? surge_colour : swing.weapon;
    visuals_.show(Occasion::swing, swing, def.look.visuals.trail);
}

void CombatEffects::answer_impact(const Event& event) const {
    const auto& impact = event.as<payload::Impact>();
    const WeaponDef::Look& look = viewer_.defs()[impact.weapon].look;
    if (viewer_.is_in(impact.victim) || look.impact == 0) {
        return;
    }
    Happening hit = visuals_.by(event.body, event.position, impact.weapon);
    hit.direction = impact.normal;
    hit.scale = look.impact;
    hit.is_on_body = impact.victim != BodyId::none;
    visuals_.show(Occasion::impact, hit, look.visuals.impact);
}

WeaponId CombatEffects::cause_of(const Event& blast) const {
    constexpr double same_place = 8;
    constexpr double a_ticks_flight = 32;
    for (const Event& event : viewer_.events()) {
        if (event.type == Event::Type::impact && distance(event.position, blast.position) < same_place) {
            return event.as<payload::Impact>().weapon;
        }
        // A husk's blast comes next after its burst.
        if (event.type == Event::Type::burst && event.id.number + 1 == blast.id.number) {
            return weapon_of_husk(event.body, viewer_);
        }
    }
    const auto gap = [&](const Flying& shot) { return distance(shot.position, blast.position); };
    const auto nearest = std::ranges::min_element(flying_, {}, gap);
    return nearest != flying_.end() && gap(*nearest) < a_ticks_flight ? nearest->weapon : WeaponId{};
}

void CombatEffects::answer_blast(const Event& event) const {
    const WeaponId weapon = cause_of(event);
    Happening blast = visuals_.by(event.body, event.position, weapon);
    blast.scale = event.as<payload::Blast>().radius / written_reach;
    const Occasion outward = event.type == Event::Type::blast ? Occasion::blast : Occasion::shockwave;
    visuals_.show(event.as<payload::Blast>().pulls ? Occasion::vortex : outward, blast,
                  weapon ? viewer_.defs()[weapon].look.visuals.blast : DefId<VisualDef>{});
}

void CombatEffects::answer(const Event& event) const {
    switch (event.type) {
    case Event::Type::fire:
    case Event::Type::ability:
        answer_shot(event);
        break;
    case Event::Type::tracer:
    case Event::Type::chain:
        answer_ray(event);
        break;
    case Event::Type::melee:
        answer_shot(event);
        answer_swing(event);
        break;
    case Event::Type::blast:
    case Event::Type::shockwave:
        answer_blast(event);
        break;
    case Event::Type::impact:
        answer_impact(event);
        break;
    default:
        break;
    }
}

void CombatEffects::trail_projectiles() {
    constexpr double clear_of_eye = 60;
    flying_.clear();
    for (const Projectile& shot : viewer_.world().projectiles) {
        flying_.push_back({shot.weapon, shot.position});
        const WeaponDef& def = viewer_.defs()[shot.weapon];
        if (shot.travelled < clear_of_eye || shot.host.stuck || length(shot.velocity) < 100) {
            continue;
        }
        Happening flight = visuals_.by(shot.owner, shot.position, shot.weapon);
        if (const Body* owner = viewer_.world().find(shot.owner)) {
            flight.place += (visuals_.source_of(shot.owner, shot.weapon) - eye_of(*owner, viewer_.defs())) *
                            share_from_hand(shot, shot.travelled);
        }
        flight.velocity = shot.velocity;
        flight.direction = direction(shot.velocity);
        flight.line = -shot.velocity * tick_seconds;
        if (def.look.shot) {
            const bool is_rocket = def.delivery.gravity == 0 && def.delivery.is_explosive();
            visuals_.show(is_rocket ? Occasion::exhaust : Occasion::flight, flight, def.look.visuals.flight);
        } else {
            visuals_.show(def.look.visuals.flight, flight);
        }
    }
}

} // namespace kheper
