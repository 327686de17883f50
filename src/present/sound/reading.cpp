#include "present/sound/reading.hpp"

#include "sim/rules/style.hpp"

namespace kheper {
namespace {

const SoundscapeDef& usual_soundscape(const Defs& defs) {
    return defs[defs.table<SoundscapeDef>().find("game")];
}

} // namespace

const SoundscapeDef& soundscape_of(const Viewer& viewer) {
    const DefId<SoundscapeDef> own = viewer.defs().table<SoundscapeDef>().find(viewer.level().name);
    return own ? viewer.defs()[own] : usual_soundscape(viewer.defs());
}

DefId<MusicDef> music_of(const Viewer& viewer) {
    // A level's soundscape that only changes the reverb still inherits the game's music, which is no choice of its own.
    const DefId<MusicDef> own = soundscape_of(viewer).music;
    return viewer.mode().music && own == usual_soundscape(viewer.defs()).music ? viewer.mode().music : own;
}

DefId<SoundDef> defined_sound_of(const Event& event, const Viewer& viewer) {
    const Defs& defs = viewer.defs();
    const Body* body = viewer.world().find(event.body);
    // The player's own pain is a mark, the same in every body.
    const BodyDef::Sounds cries =
        body != nullptr && !viewer.is_in(body->id) ? defs[body->def].sounds : BodyDef::Sounds{};
    switch (event.type) {
    case Event::Type::fire:
    case Event::Type::melee:
    case Event::Type::ability:
        return defs[event.as<payload::Shot>().weapon].look.sounds.fire;
    case Event::Type::impact:
        return defs[event.as<payload::Impact>().weapon].look.sounds.impact;
    case Event::Type::wind_up:
        return cries.warning;
    case Event::Type::hurt:
        return cries.pain;
    case Event::Type::death:
        return defs[event.as<payload::Death>().def].sounds.death;
    case Event::Type::shatter:
        return defs[event.as<payload::Shatter>().prop].break_sound;
    default:
        return {};
    }
}

std::optional<Vec3> place_of_sound(const Event& event, const Viewer& viewer) {
    const Event::Subject subject = subject_of(event.type);
    const bool is_own =
        subject == Event::Subject::level || (subject != Event::Subject::place && viewer.is_in(event.body));
    return is_own ? std::nullopt : std::optional(event.position);
}

bool is_personal(Event::Type type) {
    return type == Event::Type::feat || type == Event::Type::rank || type == Event::Type::hack_ready ||
           type == Event::Type::surge || type == Event::Type::ward_block;
}

Intensity intensity_of(const Viewer& viewer) {
    const auto danger = static_cast<int>(std::ranges::count_if(viewer.world().bodies, [&](const Body& body) {
        const Mind& mind = body.mind;
        return !viewer.is_ally(body) && mind.brain && mind.foe != BodyId::none &&
               viewer.defs()[mind.brain].states[mind.state].stance != BrainState::Stance::at_ease;
    }));
    return {danger, rank_of(viewer.player().style.meter, viewer.defs().rules.style) + 1};
}

double effort_of_stride(const Motion& motion, const Moveset& moves) {
    if (motion.move == Move::fly || motion.move == Move::wall_run) {
        return 1;
    }
    const bool runs = motion.grounded && motion.move == Move::free && moves.run.speed > 0;
    return runs ? std::min(length(flat(motion.velocity)) / moves.run.speed, 1.0) : 0;
}

double readiness_of(const Weapon& weapon, const WeaponDef::Trigger& trigger) {
    return weapon.charged > 0 ? share_of(weapon.charged, trigger.charge)
                              : 1 - share_of(weapon.winding, trigger.wind_up);
}

} // namespace kheper
