#include "audio/synth.hpp"
#include "present/sound/sound_recorder.hpp"
#include "replay/script.hpp"
#include "support/ears.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/format.h>

#include <complex>
#include <numbers>
#include <numeric>

namespace kheper {
namespace {

using Pairs = std::vector<std::int16_t>;

constexpr Volumes effects_alone{.music = 0};
constexpr Volumes music_alone{.effects = 0};
constexpr double digital_silence = -85; // dB: the lowest bit, and no more

/// The root mean square of one ear, in decibels below full scale.
double level_in_ear(const Pairs& pairs, std::size_t ear) {
    double energy = 1;
    for (std::size_t index = ear; index < pairs.size(); index += 2) {
        energy += std::pow(pairs[index], 2);
    }
    return 10 * std::log10(energy * 2 / static_cast<double>(pairs.size())) - 20 * std::log10(32768);
}

double level_of(const Pairs& pairs) {
    return std::max(level_in_ear(pairs, 0), level_in_ear(pairs, 1));
}

struct Hearing {
    Hearing(std::string_view entities, const Volumes& volumes, std::string_view body = "",
            std::shared_ptr<const Defs> defs = shipped_defs())
        : session(shipped_config_of(map_of(wide_floor(), entities), body, std::move(defs))),
          recorder(session, volumes) {}

    Pairs of(std::string script) {
        std::ranges::replace(script, ';', '\n');
        const Script parsed = or_throw(parse_script(script, "hearing"));
        for (Ticks tick = 0; tick < parsed.length(); ++tick) {
            session.advance(parsed.command_at(tick, session.player_body().command.aim()));
            recorder.follow();
        }
        return recorder.take();
    }

    Pairs of_waiting(double seconds) {
        recorder.wait(to_ticks(seconds));
        return recorder.take();
    }

    Session session;
    SoundRecorder recorder;
};

/// The shipped definitions, with a `tough` body that outlives any fight and a `gunman` that fires at nothing.
std::shared_ptr<const Defs> sparring_defs() {
    const Sandbox mod;
    mod.write("bodies/tough.toml", "extends = 'bombardier'\nhealth = 100000\nmass = 100000");
    mod.write("bodies/gunman.toml", "extends = 'vessel'\nbrain = 'firing'");
    mod.write("brains/firing.toml", "extends = 'guard'\n[states.idle]\nupdate = [{ do = 'fire' }]\ntransitions = []");
    return mod.defs_over_shipped();
}

Pairs gunfire_from(const Vec3& feet, std::string script = "60") {
    return Hearing(standing("body_gunman", feet, "angle=0"), effects_alone, "", sparring_defs()).of(std::move(script));
}

std::string firing_squad(std::string_view body, int count) {
    std::string entities;
    for (int index = 0; index < count; ++index) {
        entities += standing(fmt::format("body_{}", body), heading_of(index * 360.0 / count) * 400.0,
                             fmt::format("angle={}", index * 360 / count + 180));
    }
    return entities;
}

/// How a sound's strength is shared between thirds of an octave from 100 Hz up, as a unit vector.
std::vector<double> spectrum_of(const Samples& samples) {
    std::vector<double> bands;
    for (int band = 0; band < 20; ++band) {
        // Two resonators in a row, each a fifth of its frequency wide.
        const double step = 2 * std::numbers::pi * 100 * std::exp2(band / 3.0) / sample_rate;
        const std::complex<double> pole = std::polar(std::exp(-step / 10), step);
        const double feed = 1 - std::abs(pole);
        std::complex<double> first;
        std::complex<double> second;
        double energy = 0;
        for (const double sample : samples) {
            first = first * pole + sample * feed;
            second = second * pole + first * feed;
            energy += std::norm(second);
        }
        bands.push_back(std::sqrt(energy));
    }
    const double size = std::sqrt(std::inner_product(bands.begin(), bands.end(), bands.begin(), 0.0));
    std::ranges::transform(bands, bands.begin(), [&](double band) { return band / size; });
    return bands;
}

/// The step from a loop's end to its start is like those inside it.
void expect_no_seam(const Samples& lap) {
    const auto bend = [](float before, float at, float after) { return std::abs(before - 2 * at + after); };
    float sharpest = 0;
    for (std::size_t index = 2; index < lap.size(); ++index) {
        sharpest = std::max(sharpest, bend(lap[index - 2], lap[index - 1], lap[index]));
    }
    EXPECT_LE(bend(lap[lap.size() - 2], lap.back(), lap.front()), sharpest * 1.1F);
}

TEST(Sound, AShotIsLouderInTheNearerEar) {
    const Pairs on_left = gunfire_from({0, 300, 0});
    const Pairs on_right = gunfire_from({0, -300, 0});
    const Pairs turned_round = gunfire_from({0, 300, 0}, "60 yaw=180");
    EXPECT_GT(level_in_ear(on_left, 0), level_in_ear(on_left, 1) + 6);
    EXPECT_GT(level_in_ear(on_right, 1), level_in_ear(on_right, 0) + 6);
    EXPECT_GT(level_in_ear(turned_round, 1), level_in_ear(turned_round, 0) + 6);
}

TEST(Sound, AFarShotIsQuieterAndStillHeard) {
    const double far = level_of(gunfire_from({3000, 0, 0}));
    EXPECT_GT(level_of(gunfire_from({300, 0, 0})), far + 10);
    EXPECT_GT(far, -55);
}

TEST(Sound, ASurgeHumsOnlyForThePlayerWhoHasIt) {
    const auto hum_for = [](int hero) {
        Party party(map_of(wide_floor()), 2, shipped_defs());
        Attempt attempt = party.session.attempt();
        attempt.world.player_body().timers.surge = 10 * ticks_per_second;
        party.session.splice(party.session.config(), attempt);
        SoundRecorder recorder(party.hero(hero), effects_alone);
        for (int tick = 0; tick < 60; ++tick) {
            recorder.follow();
        }
        return level_of(recorder.take());
    };
    EXPECT_GT(hum_for(0), -45);
    EXPECT_LT(hum_for(1), digital_silence);
}

TEST(Sound, AHeavyFightIsLoudAndDoesNotClip) {
    Hearing hearing(firing_squad("bombardier", 7) + firing_squad("medjay", 1), {}, "tough", sparring_defs());
    const Pairs fight = hearing.of("1 ability;600 fire pitch=-60");
    EXPECT_GT(level_of(fight), -22);
    // A clipped wave stays at full scale, where a limited one at most touches it.
    for (std::size_t index = 2; index < fight.size(); ++index) {
        ASSERT_FALSE(std::abs(fight[index]) >= 32767 && fight[index - 2] == fight[index]) << index;
    }
}

TEST(Sound, WindRisesWithSpeedAndHushesInAMenu) {
    Session session(shipped_config_of(map_of(wide_floor(), "", {0, 0, 9000})));
    SoundRecorder recorder(session, effects_alone);
    double level = -infinity;
    for (int view = 0; view < 4; ++view) {
        for (Ticks tick = 0; tick < 36; ++tick) {
            session.advance({});
            recorder.follow();
        }
        const double before = std::exchange(level, level_of(recorder.take()));
        EXPECT_GT(level, before + 2) << view;
    }
    recorder.wait(30);
    EXPECT_LT(level_of(recorder.take()), level);
    recorder.wait(30);
    EXPECT_LT(level_of(recorder.take()), digital_silence);
}

TEST(Sound, MusicFollowsTheDanger) {
    const auto music_among = [](int enemies) {
        Hearing hearing(firing_squad("sphinx", enemies), music_alone, "tough", sparring_defs());
        // A bar of `necropolis` is 180 ticks.
        const double first_beats = level_of(hearing.of("180"));
        const double second_bar = level_of(hearing.of("180"));
        hearing.of_waiting(7);
        return std::tuple(first_beats, second_bar, level_of(hearing.of_waiting(2)));
    };
    const auto [calm_start, calm, calm_end] = music_among(0);
    const auto [skirmish_start, skirmish, skirmish_end] = music_among(1);
    const auto [battle_start, battle, battle_end] = music_among(6);
    EXPECT_GT(calm, -45);
    EXPECT_GT(skirmish, calm + 2);
    EXPECT_GT(battle, skirmish + 0.5);
    EXPECT_NEAR(battle_start, calm_start, 0.01) << "parts wait for the bar";
    EXPECT_NEAR(battle_end, calm_end, 0.1) << "and leave in a menu";
}

TEST(Sound, MusicGoesOnFromOneLevelToTheNext) {
    const auto music = [](bool changes_level) {
        const Session session(shipped_config_of(map_of(wide_floor())));
        Mixer mixer = Mixer::loopback();
        auto soundscape = std::make_unique<Soundscape>(session, mixer);
        Pairs pairs(sample_rate);
        soundscape->listen({}, {}, 1, false);
        mixer.render(pairs);
        if (changes_level) {
            soundscape = std::make_unique<Soundscape>(session, mixer);
        }
        mixer.render(pairs);
        return level_of(pairs);
    };
    EXPECT_NEAR(music(true), music(false), 0.01);
}

TEST(Sound, TheTitleALevelAModeAndTheResultsEachNameTheirMusic) {
    const auto note_heard = [](std::string_view level_keys, std::string_view script, bool is_at_title = false) {
        const Sandbox mod;
        for (int octave = 3; octave <= 7; ++octave) {
            mod.write(fmt::format("music/a{}.toml", octave),
                      fmt::format("key = 'A'\nscale = [{{at=0}}, {{at=2}}, {{at=4}}, {{at=7}}, {{at=9}}]\n"
                                  "parts.a = {{ bars = ['1'], synth = {{ wave = 'sine', octave = {} }} }}",
                                  octave));
        }
        mod.write("soundscapes/game.toml", "extends = 'game'\nmusic = 'a3'\ntitle_music = 'a4'\nresults_music = 'a5'");
        mod.write("modes/descent.toml", "extends = 'descent'\nmusic = 'a6'");
        const std::string name = shipped_config_of(sprint_map()).level->name;
        mod.write("soundscapes/" + name + ".toml", fmt::format("extends = 'game'\n{}", level_keys));
        Session session(shipped_config_of(sprint_map(), "", mod.defs_over_shipped()));
        play(session, std::string(script));
        Mixer mixer = Mixer::loopback();
        Soundscape soundscape(session, mixer);
        is_at_title ? soundscape.listen_at_title({}, {}, 0) : soundscape.listen({}, {}, 0, false);
        Heard heard{Pairs(sample_rate / 5)};
        mixer.render(heard.pairs);
        return std::ranges::max({3, 4, 5, 6, 7}, {}, [&](int octave) { return heard.tone(27.5 * std::exp2(octave)); });
    };
    EXPECT_EQ(note_heard("", "1", true), 4);
    EXPECT_EQ(note_heard("reverb.decay = 4", "1"), 6);
    EXPECT_EQ(note_heard("music = 'a7'", "1"), 7);
    EXPECT_EQ(note_heard("", "600 forward"), 5);
}

TEST(Sound, MusicFollowsTheStyleRank) {
    const auto music_at = [](double meter) {
        Hearing hearing("", music_alone);
        Attempt attempt = hearing.session.attempt();
        attempt.world.players.front().style.meter = meter;
        hearing.session.splice(hearing.session.config(), attempt);
        return level_of(hearing.of("180"));
    };
    EXPECT_GT(music_at(1400), music_at(0) + 0.1);
}

TEST(Sound, EveryGunHasABodyAndAWideTail) {
    const Defs& defs = *shipped_defs();
    for (const char* name : {"pistol", "rifle", "shotgun", "rail", "rocket_launcher", "staff", "fireball"}) {
        const auto [mid, side] = synthesise(defs[defs.table<SoundDef>().find(name)]);
        const auto strength = [](const Samples& samples, double from, double to) {
            const std::span part = std::span(samples).first(to_samples(to)).subspan(to_samples(from));
            return decibels_of(
                std::sqrt(std::inner_product(part.begin(), part.end(), part.begin(), 0.0) / (to - from)));
        };
        ASSERT_EQ(side.size(), mid.size()) << name;
        EXPECT_GT(strength(mid, 0, 0.01), strength(mid, 0, 0.1) - 3) << name;
        EXPECT_GT(strength(mid, 0.15, 0.3), strength(mid, 0, 0.1) - 30) << name;
        EXPECT_GT(strength(side, 0.56, 0.7), strength(mid, 0.56, 0.7) - 9) << name;
    }
}

TEST(Sound, ACutStopsAShotButNotAMenusAnswer) {
    const auto after = [](bool cuts, bool chooses) {
        Hearing hearing("", effects_alone, "mason");
        hearing.of("1 fire");
        if (chooses) {
            hearing.recorder.soundscape().play_menu_sound(MenuSound::choose);
        }
        if (cuts) {
            hearing.recorder.soundscape().cut();
        }
        hearing.of_waiting(0.07);
        return hearing.of_waiting(0.1);
    };
    const double cut = level_of(after(true, false));
    EXPECT_LT(cut, level_of(after(false, false)) - 10);
    EXPECT_GT(level_of(after(true, true)), cut + 1);
}

TEST(Sound, AnImportantSoundTakesAVoiceFromACrowdAndKeepsIt) {
    const Defs& defs = *shipped_defs();
    Mixer mixer = Mixer::loopback();
    mixer.set_volumes(effects_alone);
    const std::vector<const SoundClip*> clips = mixer.prepare(defs, defs[defs.table<SoundscapeDef>().find("game")]);
    const auto clip = [&](std::string_view name) { return clips[defs.table<SoundDef>().find(name).index]; };
    const auto crowd = [&](int first) {
        for (int owner = first; owner < first + 2 * Voices::count; ++owner) {
            mixer.voices().sustain(*clip("wind"), owner, {.gain = 0.001});
        }
    };
    crowd(0);
    mixer.voices().play(*clip("ammit_warning"), {});
    crowd(1000);
    Pairs pairs(sample_rate);
    mixer.render(pairs);
    EXPECT_GT(level_of(pairs), -30);
}

TEST(Sound, EveryEnemyHasAWarningOfItsOwnSpectrum) {
    const Defs& defs = *shipped_defs();
    std::map<std::string, std::vector<double>> spectra;
    for (const BodyDef& body : shipped_enemies()) {
        ASSERT_TRUE(body.sounds.warning) << body.name;
        EXPECT_NE(defs[body.sounds.warning].caption, "") << body.name;
        const std::vector<double> spectrum = spectrum_of(synthesise(defs[body.sounds.warning]).mid);
        for (const auto& [other, its_spectrum] : spectra) {
            EXPECT_LT(std::inner_product(spectrum.begin(), spectrum.end(), its_spectrum.begin(), 0.0), 0.85)
                << body.name << " and " << other;
        }
        spectra[body.name] = spectrum;
    }
}

TEST(Sound, NoRecipeClicksDriftsOrPassesFullScale) {
    for (const SoundDef& sound : shipped_defs()->table<SoundDef>().defs) {
        SCOPED_TRACE(sound.name);
        const auto [mid, side] = synthesise(sound);
        for (const double to_ear : {1, -1}) {
            Samples samples = mid;
            mix_into(samples, side, to_ear);
            const auto [least, most] = std::ranges::minmax(samples);
            EXPECT_LT(std::max(-least, most), 1);
            EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0) / std::ssize(samples), 0, 0.001);
            if (sound.loop > 0) {
                expect_no_seam(samples);
            } else {
                EXPECT_EQ(samples.front(), 0);
                EXPECT_EQ(samples.back(), 0);
            }
        }
    }
}

TEST(Sound, EveryEventThatASoundscapeNamesHappensInTheGame) {
    const Defs& defs = *shipped_defs();
    const SoundscapeDef& game = defs[defs.table<SoundscapeDef>().find("game")];
    int answered = 0;
    for (int type = 0; type <= static_cast<int>(Type::finish); ++type) {
        answered += game.sound_of(name_of(static_cast<Type>(type))) ? 1 : 0;
    }
    EXPECT_EQ(answered, std::ssize(game.events));
}

TEST(Sound, AWrongNoteIsRefused) {
    const Sandbox mod;
    mod.write("music/necropolis.toml", "extends = 'necropolis'\nparts.bass.bars = ['1 . x .']");
    const Result<Defs> defs = mod.load_over("data");
    ASSERT_FALSE(defs);
    EXPECT_THAT(defs.error().text(), HasSubstr("necropolis.toml:2: 'parts.bass.bars' has 'x'"));
}

TEST(SoundDeathTest, WithNoDeviceTheGamePlaysOnAndSaysNothing) {
    // ALSA reads its settings once, so this needs a fresh process.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto play_unheard = [] {
        {
            // The real back ends are tried, with no server and no card to find.
            const Sandbox box;
            box.write("alsa.conf", "");
            unsetenv("KHEPER_AUDIO");
            setenv("ALSA_CONFIG_PATH", (box.path() / "alsa.conf").c_str(), 1);
            setenv("PULSE_SERVER", ("unix:" + (box.path() / "absent").string()).c_str(), 1);
            Session session(shipped_config_of(map_of(wide_floor())));
            Mixer mixer = Mixer::on_device();
            Soundscape soundscape(session, mixer);
            play(session, "1 fire");
            soundscape.follow();
            soundscape.listen({}, {}, tick_seconds, true);
        }
        std::exit(0);
    };
    EXPECT_EXIT(play_unheard(), testing::ExitedWithCode(0), "^$");
}

TEST(Sound, ARunIsRenderedToAFileUnlessItIsFromOtherRules) {
    const Sandbox box;
    box.write("inputs", "120 forward fire");
    box.write("mod/guns/pistol.toml", "extends = 'pistol'\ntrigger.interval = 0.5");
    box.write("loud/guns/pistol.toml", "extends = 'pistol'\nlook.sounds.fire = 'shotgun'");
    const Sandbox::Ran ran = box.shell("kheper sim gate --inputs inputs --record a.krun && "
                                       "kheper watch a.krun --wav a.wav && kheper watch a.krun --mod loud --wav b.wav");
    EXPECT_EQ(ran.status, 0) << ran.err;
    const std::string wav = box.read("a.wav");
    EXPECT_TRUE(wav.starts_with("RIFF"));
    EXPECT_EQ(wav.size(), 44U + 4 * sample_rate * (1 + 3));
    EXPECT_TRUE(wav != box.read("b.wav"));

    const Sandbox::Ran refused = box.shell("kheper watch a.krun --mod mod --wav c.wav");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("was set under other rules"));
}

} // namespace
} // namespace kheper
