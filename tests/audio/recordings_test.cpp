// Sounds and music from .wav and .ogg files.
#include "support/ears.hpp"
#include "support/offscreen_game.hpp"
#include "support/scenario.hpp"

#include <bit>
#include <chrono>
#include <string>
#include <thread>

namespace kheper {
namespace {

struct WavForm {
    int channels = 1;
    int bits = 16;
    int rate = sample_rate;
    int tag = 1; ///< 3 is floats.
    double seconds = 0.5;
};

/// A tone at half of full scale: `hertz` in the first channel, and half as much again in any other.
std::string wav_of_tone(double hertz, const WavForm& form = {}) {
    std::string bytes;
    const auto put = [&](std::int64_t value, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes.push_back(static_cast<char>(value >> (8 * byte)));
        }
    };
    const std::int64_t frames = std::lround(form.seconds * form.rate);
    const std::int64_t frame_size = form.channels * form.bits / 8;
    bytes += "RIFF";
    put(36 + frames * frame_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(form.tag, 2);
    put(form.channels, 2);
    put(form.rate, 4);
    put(form.rate * frame_size, 4);
    put(frame_size, 2);
    put(form.bits, 2);
    bytes += "data";
    put(frames * frame_size, 4);
    for (int frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < form.channels; ++channel) {
            const double sample =
                std::sin(2 * std::numbers::pi * hertz * (channel == 0 ? 1 : 1.5) * frame / form.rate) / 2;
            const std::int64_t whole = std::llround(std::ldexp(sample, form.bits - 1)) + (form.bits == 8 ? 128 : 0);
            put(form.tag == 3 ? std::bit_cast<std::int32_t>(static_cast<float>(sample)) : whole, form.bits / 8);
        }
    }
    return bytes;
}

std::string audio_sample(const char* name) {
    return or_throw(read_file(source_folder() / "tests/samples/audio" / name, 1));
}

std::string vorbis_sample() {
    return audio_sample("440-left-660-right.ogg");
}

} // namespace

TEST(Recordings, EveryUsualFormPlaysAtItsPitchAndLevelInItsOwnEar) {
    const Sandbox mod;
    const std::vector<WavForm> forms{{1, 8, 8000},    {1, 16, 22050},    {2, 16, 44100}, {2, 24, 96000},
                                     {1, 32, 192000}, {2, 32, 48000, 3}, {2, 16, 44100}};
    for (std::size_t index = 0; index < forms.size(); ++index) {
        const bool is_ogg = index + 1 == forms.size();
        mod.write(fmt::format("sounds/s{}.{}", index, is_ogg ? "ogg" : "WAV"),
                  is_ogg ? vorbis_sample() : wav_of_tone(440, forms[index]));
        mod.write(fmt::format("sounds/s{}.toml", index), "level = -20\nvary = 0\nreverb = 0");
    }
    Studio studio(mod);
    for (std::size_t index = 0; index < forms.size(); ++index) {
        SCOPED_TRACE(index);
        const Heard heard = studio.play_sound(fmt::format("s{}", index)).hear(0.6);
        // Each ear has 4.5 dB less than the sound, which also varies by up to 1.5 dB.
        EXPECT_NEAR(heard.between(0, 0.5).tone(440), -25.25, 1);
        EXPECT_NEAR(heard.between(0, 0.5).tone(forms[index].channels == 2 ? 660 : 440, Heard::right), -25.25, 1);
        EXPECT_LT(heard.between(0, 0.5).tone(660), -60);
        EXPECT_LT(heard.between(0.52, 0.6).level(), -80);
    }
    const Heard aside = studio.play_sound("s2", {.position = Vec3{0, 100, 0}}).hear(0.5);
    EXPECT_GT(aside.level(Heard::left), aside.level(Heard::right) + 30) << "a stereo sound still has a direction";
}

TEST(Recordings, OneReplacesARecipeAndKeepsItsOtherKeys) {
    const Sandbox mod;
    mod.write("sounds/pistol.wav", wav_of_tone(440));
    mod.write("sounds/far_pistol.toml", "extends = 'pistol'\nreach = 2000");
    mod.write("sounds/beep.toml", "extends = 'pistol'\nlayers = [{ decay = 2 }]");
    mod.write("sounds/bare.wav", wav_of_tone(440));
    mod.write("guns/pistol.toml", "extends = 'pistol'\nlook.sounds.fire = 'bare'");
    const Studio studio(mod);
    const SoundDef& shipped = (*shipped_defs())[shipped_defs()->table<SoundDef>().find("pistol")];
    EXPECT_NEAR(studio.clip("pistol").seconds, 0.5, 0.001);
    EXPECT_EQ(studio.clip("pistol").recipe.reach, shipped.reach);
    EXPECT_NEAR(studio.clip("far_pistol").seconds, 0.5, 0.001);
    EXPECT_GT(studio.clip("beep").seconds, 2);
}

TEST(Recordings, APieceLoopsWithNoGapAndASoundCanBeItsInstrument) {
    const Sandbox mod;
    mod.write("music/necropolis.wav", wav_of_tone(440, {.rate = 44100}));
    mod.write("music/anthem.ogg", vorbis_sample());
    mod.write("music/anthem.toml", "level = -6\nloop_from = 0.25");
    mod.write("sounds/pipe.wav", wav_of_tone(440));
    mod.write("music/air.toml",
              "scale = [{at=0}, {at=2}, {at=4}, {at=7}, {at=9}]\nparts.a = { sound = 'pipe', bars = ['6'] }");
    Studio studio(mod);
    const Heard replaced = studio.play_music("necropolis").hear(2);
    EXPECT_NEAR(replaced.between(0.1, 2).level(), -9, 0.2);
    EXPECT_LT(replaced.between(0.1, 2).steepest_step(), 0.03) << "the tone's own is 0.029";
    EXPECT_NEAR(studio.play_music("anthem", 0.05).hear(2).between(0.5, 2).tone(660, Heard::right), -15, 1);
    EXPECT_GT(studio.play_music("air", 0.05).hear(0.25).between(0.05, 0.25).tone(880), -30);
}

TEST(Recordings, AnotherSampleRateAddsNoTones) {
    const Sandbox mod;
    mod.write("music/cd.wav", wav_of_tone(10000, {.rate = 44100}));
    mod.write("music/bat.wav", wav_of_tone(30000, {.rate = 96000}));
    const Heard heard = Studio(mod).play_music("cd").hear(1);
    EXPECT_NEAR(heard.tone(10000), -9, 0.1);
    EXPECT_LT(heard.tone(13900), -75);
    EXPECT_LT(Studio(mod).play_music("bat").hear(1).tone(18000), -75);
}

TEST(Recordings, OneThatCannotBePlayedIsNamedWithItsCause) {
    std::string scratched = vorbis_sample();
    scratched[scratched.size() - 20] ^= 1;
    const std::vector<std::array<std::string, 3>> faults{
        {"sounds/a.ogg", audio_sample("opus.ogg"), "holds Opus, which is not supported"},
        {"music/b.ogg", scratched, "is damaged"},
        {"music/c.ogg", vorbis_sample().substr(0, 3000), "is cut short"},
        {"sounds/d.wav", wav_of_tone(440).substr(0, 1000), "is cut short: it has 956 of its 48000 bytes"},
        {"sounds/e.wav", wav_of_tone(440, {.tag = 0x55}), "is compressed in a way that is not supported"},
        {"sounds/f.wav", wav_of_tone(440, {.channels = 6}), "has 6 channels"},
        {"sounds/g.wav", wav_of_tone(440, {.rate = 2000, .seconds = 31}),
         "is 31.0 s long, and a sound may be at most 30 s"},
        {"sounds/h.wav", "ID3 and so on", "is MP3"},
        {"sounds/i.wav", "", "is empty"},
        {"music/j.wav", wav_of_tone(440, {.seconds = 0.01}), "is 0.01 s long"},
        {"music/k.wav", "", "larger than 64 MB"}};
    const Sandbox here;
    for (const auto& [file, bytes, cause] : faults) {
        here.write("mod/" + file, bytes);
    }
    std::filesystem::resize_file(here.path() / "mod/music/k.wav", std::size_t{65} << 20U);
    here.write("mod/music/l.mp3", "");
    here.write("mod/sounds/guns/m.wav", "");
    const Sandbox::Ran ran = here.shell("kheper check mod");
    EXPECT_EQ(ran.status, 1);
    for (const auto& [file, bytes, cause] : faults) {
        EXPECT_THAT(ran.err, HasSubstr(fmt::format("{}: {}", file, cause)));
    }
    EXPECT_THAT(ran.err, HasSubstr("l.mp3: warning: is not read: a recording is a .wav"));
    EXPECT_THAT(ran.err, HasSubstr("m.wav: warning: is not read: a recording goes straight in sounds/"));
}

TEST(Recordings, NoneChangesARunAndTheGameNamesOneThatIsDamaged) {
    const Sandbox here;
    here.write("inputs", "30 fire");
    here.write("mod/sounds/pistol.wav", wav_of_tone(440));
    here.write("mod/music/anthem.ogg", vorbis_sample());
    here.write("mod/modes/descent.toml", "extends = 'descent'\nmusic = 'anthem'");
    const Sandbox::Ran ran = here.shell("kheper check mod && kheper sim gate --inputs inputs --record a.krun && "
                                        "kheper watch a.krun --mod mod --wav a.wav");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    here.write("mod/music/anthem.ogg", audio_sample("opus.ogg"));
    EXPECT_THAT(here.shell("kheper watch a.krun --mod mod --wav a.wav").err, HasSubstr("anthem.ogg: holds Opus"));
}

class SavedRecordings : public OffscreenGame {
protected:
    [[nodiscard]] AudioFile pistol() const {
        const Defs& defs = game->session().defs();
        return defs[defs.table<SoundDef>().find("pistol")].file;
    }

    /// Whether the game has taken it up, within `frames`.
    bool save_pistol(const std::string& bytes, int frames) {
        const std::uint64_t before = pistol().stamp;
        home.write("mod/sounds/pistol.wav", bytes);
        for (int frame = 0; frame < frames && pistol().stamp == before; ++frame) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            pass(0.01);
        }
        return pistol().stamp != before;
    }
};

TEST_F(SavedRecordings, AreTakenUpInPlayUnlessTheyAreDamaged) {
    home.write("mod/levels/a.map", sprint_map());
    open({.choice = {.level = "a", .mods = {home.path() / "mod"}}});
    EXPECT_TRUE(save_pistol(wav_of_tone(440), 400));
    EXPECT_FALSE(save_pistol("RIFF", 20));
    EXPECT_TRUE(save_pistol(wav_of_tone(660), 400));
}

} // namespace kheper
