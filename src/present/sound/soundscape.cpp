#include "present/sound/soundscape.hpp"

#include "core/hash.hpp"
#include "present/sound/reading.hpp"

#include <utility>

namespace kheper {

Soundscape::Soundscape(const Viewer& viewer, Mixer& mixer)
    : viewer_(viewer), mixer_(mixer), def_(soundscape_of(viewer)), clips_(mixer.prepare(viewer.defs(), def_)),
      music_(mixer.score_of(viewer.defs(), music_of(viewer), clips_)),
      title_music_(def_.title_music ? mixer.score_of(viewer.defs(), def_.title_music, clips_) : music_),
      results_music_(def_.results_music ? mixer.score_of(viewer.defs(), def_.results_music, clips_) : music_) {}

void Soundscape::follow() {
    const World& world = viewer_.world();
    for (const Event& event : viewer_.events()) {
        answer(event);
        mark(event);
    }
    for (const Body& body : world.bodies) {
        tread(body);
    }
    if (std::exchange(marked_, viewer_.player().hack.marked) != viewer_.player().hack.marked &&
        marked_ != BodyId::none) {
        play(def_.marks.target);
    }
}

void Soundscape::cut() {
    mixer_.voices().cut();
    marked_ = viewer_.player().hack.marked;
}

void Soundscape::listen(const Vec3& eye, Aim aim, double seconds, bool is_playing) {
    const World& world = viewer_.world();
    const bool is_live = is_playing && !viewer_.is_over();
    if (is_live) {
        sustain_motion();
        if (const Ticks left = viewer_.body().timers.surge; left > 0) {
            const double strength = share_of(left, ticks_per_second);
            sustain(def_.marks.surging, 0, {.gain = 0.5 + 0.5 * strength, .pitch = 0.6 + 0.4 * strength});
        }
        for (const Body& body : world.bodies) {
            sustain_weapons(body);
        }
        // The pellets of one shot share a voice.
        for (const Projectile& shot : world.projectiles) {
            sustain(viewer_.defs()[shot.weapon].look.sounds.flight, hash_of_all(shot.owner, shot.born),
                    {.position = shot.position});
        }
    }
    mixer_.music().play(viewer_.is_over() ? results_music_ : music_, def_.crossfade);
    mixer_.update(eye, aim, is_live ? intensity_of(viewer_) : Intensity{}, seconds);
}

void Soundscape::listen_at_title(const Vec3& eye, Aim aim, double seconds) {
    mixer_.music().play(title_music_, def_.crossfade);
    mixer_.update(eye, aim, {}, seconds);
}

void Soundscape::play_menu_sound(MenuSound sound) {
    play(def_.menu[static_cast<std::size_t>(sound)], {.outlasts_cut = true});
}

void Soundscape::play(DefId<SoundDef> sound, const Emission& emission) {
    if (sound) {
        mixer_.voices().play(*clips_[sound.index], emission);
    }
}

void Soundscape::sustain(DefId<SoundDef> sound, std::uint64_t owner, const Emission& emission) {
    if (sound) {
        mixer_.voices().sustain(*clips_[sound.index], owner, emission);
    }
}

Emission Soundscape::from(const Body& body) const {
    return viewer_.is_in(body.id) ? Emission{} : Emission{.position = eye_of(body, viewer_.defs())};
}

void Soundscape::answer(const Event& event) {
    if (is_personal(event.type) && !viewer_.is_in(event.body)) {
        return;
    }
    const Emission emission{.position = place_of_sound(event, viewer_),
                            .gain = event.type == Event::Type::land ? def_.landing.at(event.as<payload::Speed>().speed)
                                                                    : 1};
    play(def_.sound_of(name_of(event.type)), emission);
    play(defined_sound_of(event, viewer_), emission);
}

void Soundscape::mark(const Event& event) {
    if (viewer_.is_in(event.body)) {
        play(event.type == Event::Type::hurt ? def_.marks.hurt : DefId<SoundDef>{});
    } else if (event.type == Event::Type::hurt && viewer_.is_in(event.as<payload::Hurt>().attacker)) {
        play(event.as<payload::Hurt>().is_weak_point && def_.marks.weak_point ? def_.marks.weak_point : def_.marks.hit);
    } else if (event.type == Event::Type::death && viewer_.is_in(event.as<payload::Death>().killer)) {
        play(def_.marks.kill);
    }
}

void Soundscape::tread(const Body& body) {
    const BodyDef& def = viewer_.defs()[body.def];
    // Each body is out of step with the others, or a crowd would march.
    const auto beat = static_cast<std::uint32_t>(viewer_.world().tick) + 17 * static_cast<std::uint32_t>(body.id);
    if (beat % static_cast<std::uint32_t>(def.sounds.step_interval) != 0 || body.mount.carrier != BodyId::none) {
        return;
    }
    Emission emission = from(body);
    emission.gain = effort_of_stride(body.motion, def.moves);
    if (emission.gain > 0) {
        play(def.sounds.step, emission);
    }
}

void Soundscape::sustain_motion() {
    const Motion& motion = viewer_.body().motion;
    const auto rush = [&](const SoundscapeDef::Rush& loop, double speed) {
        sustain(loop.sound, 0, {.gain = loop.gain.at(speed), .pitch = loop.pitch.at(speed)});
    };
    rush(def_.wind, length(velocity_of(viewer_.body(), viewer_.world())));
    if ((motion.move == Move::slide && motion.grounded) || motion.move == Move::wall_run) {
        rush(def_.slide, length(motion.velocity));
    }
}

void Soundscape::sustain_weapons(const Body& body) {
    const auto owner = static_cast<std::uint64_t>(body.id);
    for (const Weapon* weapon : body.kit.all()) {
        if (weapon->beaming > 0) {
            sustain(viewer_.defs()[weapon->def].look.sounds.beam, owner, from(body));
        } else if (weapon->charged > 0 || weapon->winding > 0) {
            const WeaponDef& def = viewer_.defs()[weapon->def];
            Emission emission = from(body);
            emission.pitch = std::exp2(readiness_of(*weapon, def.trigger));
            sustain(def.look.sounds.charge, owner, emission);
        }
    }
}

} // namespace kheper
