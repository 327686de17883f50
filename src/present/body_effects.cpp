#include "present/body_effects.hpp"

#include "present/tell.hpp"

#include <algorithm>

namespace kheper {
namespace {

/// Against a body of a person's size, which visuals on bodies are written for.
double scale_of(const Vec3& extent) {
    constexpr double written_diagonal = 72;
    return length(extent) / written_diagonal;
}

} // namespace

WeaponId weapon_of_husk(BodyId husk, const Viewer& viewer) {
    for (const Event& event : viewer.events()) {
        if (event.type == Event::Type::death && event.body == husk) {
            const BodyDef& def = viewer.defs()[event.as<payload::Death>().def];
            return def.gun ? WeaponId{WeaponId::Rack::gun, def.gun} : WeaponId{WeaponId::Rack::melee, def.melee};
        }
    }
    return {};
}

/// The body has left the world, so all that is known of it is in the event.
void BodyEffects::answer_end(const Event& event) const {
    const auto& death = event.as<payload::Death>();
    const BodyDef& def = viewer.defs()[death.def];
    const Vec3 extent{def.moves.size.width, def.moves.size.width, def.moves.size.height};
    Happening end = visuals.by(event.body, event.position + up * (extent.z / 2));
    end.extent = extent;
    end.scale = scale_of(extent);
    end.velocity = death.velocity;
    if (const Body* killer = viewer.world().find(death.killer)) {
        end.direction = direction(end.place - eye_of(*killer, viewer.defs()));
    }
    if (event.type == Event::Type::death) {
        visuals.show(Occasion::death, end, def.death_visual);
    } else {
        visuals.show(event.type == Event::Type::crumble ? Occasion::crumble : Occasion::form, end);
    }
}

void BodyEffects::answer_burst(const Event& event) const {
    Happening burst = visuals.by(event.body, event.position, weapon_of_husk(event.body, viewer));
    // It is on the side of its thrower, who owns the blast that comes next.
    burst.is_hostile = std::ranges::any_of(viewer.events(), [&](const Event& next) {
        return next.id.number == event.id.number + 1 && next.get_if<payload::Blast>() != nullptr &&
               is_hostile(next.body, viewer);
    });
    visuals.show(Occasion::husk_burst, burst);
}

Happening BodyEffects::from_eye_to_feet(Happening on_body) const {
    const Body& body = *viewer.world().find(on_body.body);
    on_body.place = eye_of(body, viewer.defs());
    on_body.line = body.motion.position - on_body.place;
    return on_body;
}

void BodyEffects::answer_hack(const Event& event, Happening on_body) const {
    if (event.type == Event::Type::hack_start) {
        if (std::optional<Happening> target = visuals.on(event.as<payload::HackStart>().target)) {
            target->scale = scale_of(target->extent);
            target->is_hostile = on_body.is_hostile;
            visuals.show(Occasion::hack_seize, *target);
            on_body.place = visuals.source_of(event.body, {.rack = WeaponId::Rack::ability});
            on_body.line = target->place + up * (target->extent.z / 4) - on_body.place;
            on_body.direction = direction(on_body.line);
            visuals.show(Occasion::hack_thread, on_body);
        }
        return;
    }
    visuals.show(Occasion::hack_arrival, from_eye_to_feet(on_body));
    if (std::optional<Happening> husk = visuals.on(event.as<payload::BodyChange>().left)) {
        husk->scale = scale_of(husk->extent);
        husk->is_hostile = on_body.is_hostile;
        husk->direction = direction(husk->velocity);
        visuals.show(Occasion::husk_thrown, *husk);
    }
}

void BodyEffects::answer_blow(const Event& event, Happening on_body) const {
    const Vec3 eye = eye_of(viewer.body(), viewer.defs());
    const Vec3 crown = move_toward(on_body.place + up * (on_body.extent.z / 2 - 4), eye, on_body.extent.x / 2);
    if (event.type == Event::Type::stagger) {
        on_body.place = crown;
        visuals.show(Occasion::stagger, on_body);
    } else if (on_body.is_own) {
        constexpr double heavy_damage = 40;
        on_body.scale = 0.5 + std::min(event.as<payload::Hurt>().damage / heavy_damage, 1.0);
        visuals.show(Occasion::hurt, on_body);
    } else if (event.as<payload::Hurt>().is_weak_point) {
        on_body.place = crown;
        visuals.show(Occasion::weak_point, on_body);
    }
}

void BodyEffects::answer(const Event& event) const {
    if (event.get_if<payload::Death>() != nullptr) {
        answer_end(event);
        return;
    }
    if (event.type == Event::Type::burst) {
        answer_burst(event);
        return;
    }
    const std::optional<Happening> found = visuals.on(event.body);
    if (!found) {
        return;
    }
    const Body& body = *viewer.world().find(event.body);
    Happening on_body = *found;
    Happening to_scale = on_body;
    to_scale.scale = scale_of(on_body.extent);
    switch (event.type) {
    case Event::Type::commit:
        on_body.place = visuals.source_of(event.body, {});
        visuals.show(Occasion::commit, on_body);
        break;
    case Event::Type::hurt:
    case Event::Type::stagger:
        answer_blow(event, on_body);
        break;
    case Event::Type::ward_break:
        to_scale.is_own = viewer.is_in(event.as<payload::Other>().other);
        visuals.show(Occasion::ward_break, to_scale);
        break;
    case Event::Type::parry:
        on_body.place = eye_of(body, viewer.defs());
        visuals.show(Occasion::parry, on_body);
        break;
    case Event::Type::charm:
        visuals.show(Occasion::charm, to_scale);
        break;
    case Event::Type::form:
        visuals.show(Occasion::form, to_scale);
        break;
    case Event::Type::husk_hit:
        on_body.is_hostile = is_hostile(body.husk.thrower, viewer);
        visuals.show(Occasion::husk_hit, on_body);
        break;
    case Event::Type::hack_start:
    case Event::Type::hack:
        answer_hack(event, on_body);
        break;
    case Event::Type::step_out:
    case Event::Type::respawn:
        visuals.show(Occasion::step_out, from_eye_to_feet(on_body));
        break;
    case Event::Type::surge:
        visuals.show(Occasion::surge, on_body);
        break;
    default:
        break;
    }
}

void BodyEffects::trail_husks() const {
    for (const Body& body : viewer.world().bodies) {
        if (body.husk.flight == 0 || length(body.motion.velocity) <= viewer.defs().rules.husk.harmless_speed) {
            continue;
        }
        if (std::optional<Happening> husk = visuals.on(body.id)) {
            husk->scale = scale_of(husk->extent);
            husk->is_hostile = is_hostile(body.husk.thrower, viewer);
            husk->direction = direction(husk->velocity);
            husk->line = -husk->velocity * tick_seconds;
            visuals.show(Occasion::husk_flight, *husk);
        }
    }
}

} // namespace kheper
