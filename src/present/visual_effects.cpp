#include "present/visual_effects.hpp"

#include "present/body_effects.hpp"

namespace kheper {
namespace {

/// For an event whose place and owner are all that its visual needs.
std::optional<Occasion> plain_occasion_of(const Event& event) {
    constexpr double hard_landing = 450; // units/s
    switch (event.type) {
    case Event::Type::land:
        return event.as<payload::Speed>().speed > hard_landing ? std::optional(Occasion::land) : std::nullopt;
    case Event::Type::double_jump:
    case Event::Type::wall_jump:
        return Occasion::air_jump;
    case Event::Type::dash_jump:
        return Occasion::dash_jump;
    case Event::Type::slam:
        return Occasion::slam;
    case Event::Type::splash:
        return Occasion::splash;
    case Event::Type::boost:
    case Event::Type::teleport:
    case Event::Type::checkpoint:
        return Occasion::boost;
    case Event::Type::hack_ready:
        return Occasion::hack_ready;
    case Event::Type::ricochet:
    case Event::Type::stick:
        return Occasion::ricochet;
    case Event::Type::merge:
    case Event::Type::detonation:
    case Event::Type::bat:
    case Event::Type::shatter:
        return Occasion::shatter;
    case Event::Type::trip:
        return Occasion::trip;
    case Event::Type::mended:
        return Occasion::mended;
    case Event::Type::glitch:
        return Occasion::glitch;
    default:
        return std::nullopt;
    }
}

} // namespace

void VisualEffects::answer(const Event& event) {
    if (const std::optional<Occasion> occasion = plain_occasion_of(event)) {
        visuals_.show(*occasion, visuals_.by(event.body, event.position));
    } else if (const auto* blink = event.get_if<payload::Blink>()) {
        Happening leap = visuals_.by(event.body, event.position);
        leap.line = blink->travel;
        leap.direction = direction(leap.line);
        visuals_.show(Occasion::blink, leap);
    } else if (const auto* mend = event.get_if<payload::Mend>()) {
        Happening beam = visuals_.by(event.body, visuals_.source_of(event.body, {}));
        beam.line = event.position + mend->travel - beam.place;
        beam.direction = direction(beam.line);
        visuals_.show(mend->mended > 0 ? Occasion::mending : Occasion::mend, beam);
    }
}

void VisualEffects::trail_player() {
    constexpr double least_speed = 540;
    const Body& player = viewer_.body();
    const double speed = length(player.motion.velocity);
    Happening rush = visuals_.by(player.id, eye_of(player, viewer_.defs()));
    rush.direction = direction(player.motion.velocity);
    if (speed > least_speed && visuals_.random().chance((speed - least_speed) / 500 + 0.15)) {
        visuals_.show(Occasion::speed, rush);
    }
    if (player.motion.move == Move::slide) {
        rush.place = player.motion.position;
        visuals_.show(Occasion::slide, rush);
    }
}

/// A trigger has no faces to draw, so motes show where the ones worth finding are.
void VisualEffects::mark_volumes() {
    constexpr double seen_from = 3000;
    for (const PendingSpawn& arrival : viewer_.world().arrivals) {
        constexpr double written_width = 32;
        visuals_.show(Occasion::coming, {.place = arrival.place.feet,
                                         .scale = viewer_.defs()[arrival.body].moves.size.width / written_width,
                                         .is_hostile = arrival.team != viewer_.player().team});
    }
    for (std::size_t index = 0; index < viewer_.level().triggers.size(); ++index) {
        const Trigger& trigger = viewer_.level().triggers[index];
        const Box bounds = trigger.volume.bounds();
        const bool shown = trigger.kind != Trigger::Kind::signal && trigger.kind != Trigger::Kind::hurt &&
                           !trigger.dormant && !bounds.empty() && viewer_.world().triggers[index].rest == 0;
        if (shown && distance(bounds.centre(), viewer_.body().motion.position) < seen_from) {
            visuals_.show(trigger.kind == Trigger::Kind::finish ? Occasion::finish : Occasion::volume,
                          {.place = bounds.centre(), .extent = bounds.size()});
        }
    }
}

void VisualEffects::follow(const Camera& lens, const std::optional<HandPlaces>& hands) {
    const BodyEffects bodies{viewer_, visuals_};
    visuals_.follow(lens, hands);
    for (const Event& event : viewer_.events()) {
        answer(event);
        combat_.answer(event);
        bodies.answer(event);
    }
    combat_.trail_projectiles();
    bodies.trail_husks();
    trail_player();
    mark_volumes();
}

void VisualEffects::forget() {
    visuals_.forget();
    combat_.forget();
}

} // namespace kheper
