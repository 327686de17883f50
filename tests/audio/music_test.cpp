// Written music. Unless a test says otherwise, a bar is one second long, and degree 1 is A at 440 Hz.
#include "support/ears.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

#include <string>

namespace kheper {
namespace {

constexpr double sounding = -35; // dB
constexpr double hushed = -60;   // dB

double hertz_above_a(double semitones) {
    return 440 * ratio_of_semitones(semitones);
}

/// A piece in A major whose part `a` is a dry sine.
std::string study(std::string_view keys) {
    return fmt::format("tempo = 240\nkey = 'A'\nlinger = 1\nparts.a.reverb = 0\n{}{}\n"
                       "scale = [{{at=0}}, {{at=2}}, {{at=4}}, {{at=5}}, {{at=7}}, {{at=9}}, {{at=11}}]",
                       keys.contains("a.synth.wave") ? "" : "parts.a.synth.wave = 'sine'\n", keys);
}

Heard heard_of_study(std::string_view keys, double seconds) {
    const Sandbox mod;
    mod.write("music/study.toml", study(keys));
    return Studio(mod).play_music("study").hear(seconds);
}

std::string fault_in_study(std::string_view keys) {
    const Sandbox mod;
    mod.write("music/study.toml", study(keys));
    const Result<Defs> defs = mod.load_over("data");
    return defs ? "" : defs.error().text();
}

} // namespace

TEST(Music, EveryWaveIsInTuneInAndOutOfTheScale) {
    for (const char* wave : {"sine", "triangle", "saw", "square", "string"}) {
        const Heard heard = heard_of_study(
            fmt::format("parts.a.synth.wave = '{}'\nparts.a.bars = [\"1 3b\", \"5d 8,\", \"2' 4#\"]", wave), 3);
        for (double start = 0; const double semitones : {0.0, 3.0, 6.5, 0.0, 14.0, 6.0}) {
            const Heard note = heard.between(start, start + 0.4);
            const double level = note.tone(hertz_above_a(semitones));
            EXPECT_GT(level,
                      std::max(note.tone(hertz_above_a(semitones - 0.1)), note.tone(hertz_above_a(semitones + 0.1))))
                << wave << " at " << start;
            EXPECT_GT(level, -45) << wave << " at " << start;
            start += 0.5;
        }
    }
}

TEST(Music, AChordIsHeldOverTheBarLineUntilARest) {
    const Heard heard = heard_of_study("parts.a.bars = ['. 1+3+5', '- .']", 2);
    EXPECT_LT(heard.between(0, 0.5).level(), hushed);
    for (const double semitones : {0, 4, 7}) {
        EXPECT_GT(heard.between(1.1, 1.4).tone(hertz_above_a(semitones)), sounding);
    }
    EXPECT_LT(heard.between(1.6, 2).level(), hushed);
}

TEST(Music, ASlidePassesThroughThePitchesBetweenWithNoGap) {
    const auto heard_of = [](std::string_view bar) {
        return heard_of_study(
            fmt::format("parts.a.bars = ['{}']\nparts.a.synth.gate = 0.5\nparts.a.synth.slide = 0.3", bar), 1);
    };
    const Heard slid = heard_of("1 ~8");
    const Heard struck = heard_of("1 8");
    EXPECT_GT(slid.between(0.4, 0.5).level(), sounding);
    EXPECT_LT(struck.between(0.4, 0.5).level(), hushed);
    EXPECT_GT(slid.between(0.55, 0.65).tone(640), struck.between(0.55, 0.65).tone(640) + 20);
}

TEST(Music, AnAccentIsLouderAndBrighter) {
    const Heard heard = heard_of_study("parts.a.bars = ['1! 1 1? .']\nparts.a.synth.wave = 'saw'\n"
                                       "parts.a.synth.filter = { kind = 'steep', cutoff = 700, accent = 2, decay = 2 }",
                                       1);
    const Heard plain = heard.between(0.27, 0.45);
    EXPECT_GT(heard.between(0.02, 0.2).level(), plain.level() + 2);
    EXPECT_GT(heard.between(0.02, 0.2).tone(2200), plain.tone(2200) + 20);
    EXPECT_NEAR(heard.between(0.52, 0.7).level(), plain.level() - 8, 1);
}

TEST(Music, SectionsComeInOrderAndLoopWithoutTheIntro) {
    const Heard heard = heard_of_study("parts.a.bars = ['1']\norder = ['own', 'third', 'raised']\nintro = 1\n"
                                       "sections.own.bars = 1\nsections.third = { bars = 1, notes.a = ['3'] }\n"
                                       "sections.raised = { bars = 1, like = 'third', transpose = 5 }",
                                       5);
    for (double start = 0; const double semitones : {0, 4, 9, 4, 9}) {
        EXPECT_GT(heard.between(start + 0.1, start + 0.8).tone(hertz_above_a(semitones)), sounding) << start;
        ++start;
    }
}

TEST(Music, ANoteRingsOverTheEndOfItsPartIntoTheStart) {
    const Heard heard = heard_of_study("parts.a.sound = 'drone'\nparts.a.bars = ['. 1']", 2);
    EXPECT_GT(heard.between(1, 1.4).level(), hushed);
    EXPECT_LE(heard.between(0.99, 1.01).steepest_step(), heard.between(1.01, 2).steepest_step());
}

TEST(Music, APartWaitsForTheBarLineAndForBothDangerAndStyle) {
    const Sandbox mod;
    mod.write("music/study.toml", study("parts.a.bars = ['1', '-', '-', '-']\nparts.a.danger = 2\nparts.a.rank = 3"));
    Studio studio(mod);
    studio.play_music("study");
    EXPECT_LT(studio.hear(1.5, {.danger = 9, .rank = 2}).level(), hushed);
    studio.hear(1);
    EXPECT_LT(studio.hear(2, {.danger = 1, .rank = 9}).level(), hushed);
    const Heard entrance = studio.hear(1, {.danger = 2, .rank = 3});
    EXPECT_LT(entrance.between(0, 0.5).level(), hushed);
    EXPECT_GT(entrance.between(0.5, 0.55).level(), sounding) << "even in the middle of a long note";
    const Heard exit = studio.hear(3);
    EXPECT_GT(exit.between(1, 1.5).level(), sounding);
    EXPECT_LT(exit.between(2.5, 3).level(), hushed);
}

TEST(Music, ACalmPartMakesWayForAFight) {
    const Sandbox mod;
    mod.write("music/study.toml", study("parts.a.bars = ['1']\nparts.a.danger_to = 0"));
    Studio studio(mod);
    EXPECT_GT(studio.play_music("study").hear(0.5).level(), sounding);
    EXPECT_LT(studio.hear(1.5, {.danger = 1}).between(0.8, 1.5).level(), hushed);
    EXPECT_GT(studio.hear(3).between(2, 2.8).level(), sounding);
}

TEST(Music, APartDucksUnderTheKickAndEchoesInTimeFromSideToSide) {
    const Heard ducked = heard_of_study("kick = 'b'\npump = 1\nparts.a.bars = ['1']\nparts.a.duck = 20\n"
                                        "parts.b = { sound = 'kick', bars = ['. 1'], level = -60 }",
                                        1);
    EXPECT_LT(ducked.between(0.51, 0.55).level(), ducked.between(0.4, 0.5).level() - 12);
    EXPECT_NEAR(ducked.between(0.76, 0.84).level(), ducked.between(0.4, 0.5).level(), 0.5);

    const Heard echoed = heard_of_study("echo.beats = 1\nparts.a.bars = ['1 . . . . . . .']\nparts.a.echo = 1", 1);
    EXPECT_GT(echoed.between(0.26, 0.35).level(Heard::left), echoed.between(0.26, 0.35).level(Heard::right) + 30);
    EXPECT_GT(echoed.between(0.51, 0.6).level(Heard::right), echoed.between(0.51, 0.6).level(Heard::left) + 30);
}

TEST(Music, OnePieceFadesIntoAnotherAndLaterGoesOnFromItsSection) {
    const Sandbox mod;
    mod.write("music/first.toml", study("parts.a.bars = ['1']\nparts.a.synth.gate = 1\norder = ['low', 'high']\n"
                                        "sections.low.bars = 1\nsections.high.notes.a = ['5', '-', '-']"));
    mod.write("music/second.toml", study("resumes = false\nparts.a.bars = ['3', '-', '-']"));
    Studio studio(mod);
    const Heard first = studio.play_music("first").hear(1.5);
    EXPECT_GT(first.between(0, 0.02).level(), sounding) << "with nothing before it, it does not fade in";
    const Heard crossing = studio.play_music("second", 0.5).hear(1);
    for (const double time : {0.0, 0.2, 0.4}) {
        EXPECT_NEAR(crossing.between(time, time + 0.1).level(), first.between(1.2, 1.5).level(), 1.2);
    }
    EXPECT_LT(crossing.steepest_step(), 0.01);
    EXPECT_LT(crossing.between(0.5, 1).tone(hertz_above_a(7)), hushed);
    EXPECT_GT(studio.play_music("first", 0.1).hear(0.5).tone(hertz_above_a(7)), sounding);
}

TEST(Music, AMistakeIsNamed) {
    EXPECT_THAT(fault_in_study("parts.a.bars = ['1', '1+']\nsections.x.notes.a = ['1 2', '3 4q']"),
                HasSubstr("'sections.x.notes.a' has '4q' in bar 2"));
    EXPECT_THAT(fault_in_study("sections.verse.bars = 4\norder = ['vers']"), HasSubstr("unknown section 'vers'"));
    EXPECT_THAT(fault_in_study("sections.x.notes.b = ['1']"), HasSubstr("unknown key"));
    EXPECT_THAT(fault_in_study("kick = 'drum'"), HasSubstr("unknown part 'drum'"));
    EXPECT_THAT(fault_in_study("parts.b.bars = ['1']"), HasSubstr("'parts.b.sound' is needed"));
    EXPECT_THAT(fault_in_study("sections.x.bars = 1\norder = ['x']\nintro = 1"), HasSubstr("must leave some"));
}

TEST(Music, TheMostExtremeInstrumentsLeaveTheNextPieceUnharmed) {
    const Sandbox mod;
    mod.write("music/wild.toml",
              study("parts.a.bars = ['21+-21*4 ~-21,,,! ~21']\nparts.a.transpose = 48\nparts.a.drive = 40\n"
                    "parts.a.synth.fm = { depth = 12, ratio = 16 }\nsections.x = { like = 'x', cutoff.a = [[0, 64], "
                    "[1, -64]] }\n"
                    "parts.a.synth.filter = { kind = 'steep', resonance = 20, envelope = 8 }\norder = ['x']\n"
                    "parts.b = { doubles = 'a', transpose = -48, level = 24, synth = { wave = 'string', octave = 0, "
                    "scoop = 48 } }\n"
                    "parts.c = { doubles = 'a', transpose = 48, sound = 'wind', echo = 1 }"));
    mod.write("music/tame.toml", study("parts.a.bars = ['1']"));
    Studio studio(mod);
    EXPECT_GT(studio.play_music("wild").hear(1).level(), sounding);
    EXPECT_GT(studio.play_music("tame", 0.1).hear(2).between(1.1, 1.8).tone(440), sounding);
}

TEST(Music, TheManualsPiecesPlayAndTheCommandMeasuresThem) {
    const Sandbox here;
    for (const char* file : {"docs/sound.md", "docs/music.md"}) {
        const std::string page = or_throw(read_file(source_folder() / file, 1));
        constexpr std::string_view heading = "```toml\n# ";
        for (std::size_t at = page.find(heading); at != std::string::npos; at = page.find(heading, at)) {
            at += heading.size();
            const std::size_t text = page.find('\n', at);
            const Path name = page.substr(at, page.find_first_of(":\n", at) - at);
            here.write(name, page.substr(text, page.find("```", text) - text));
        }
    }
    for (const char* name : {"sounds/wind.ogg", "music/anthem.ogg"}) {
        here.write(Path("mine") / name,
                   or_throw(read_file(source_folder() / "tests/samples/audio/440-left-660-right.ogg", 1)));
    }
    const Sandbox::Ran ran = here.shell("kheper listen chase --mod mine --section answer --notes -o a.wav");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("1:E4+B4+E5(4)"), HasSubstr("loudness -2")));
    EXPECT_EQ(here.read("a.wav").size(), 44 + 4 * to_samples(6.4));
    EXPECT_THAT(here.shell("kheper listen necropolis --mod mine --part answer --danger 6 --seconds 2").out,
                HasSubstr("\nanswer "));
    EXPECT_THAT(here.shell("kheper listen cannon --mod mine").out, HasSubstr("loudness -"));
    EXPECT_THAT(here.shell("kheper listen necroplis").err, HasSubstr("'necropolis'"));
    EXPECT_THAT(here.shell("kheper listen necropolis --part tuba").err, HasSubstr("unknown part 'tuba'"));
    EXPECT_THAT(here.shell("kheper listen cannon --mod mine -o mine/sounds/wind.ogg").err,
                HasSubstr("will not write over"));
}

TEST(Sound, EveryPieceIsHeardFromItsFirstSecondAndSitsUnderTheGuns) {
    const Sandbox no_mod;
    Studio studio(no_mod);
    for (const std::string& name : shipped_defs()->table<MusicDef>().names) {
        studio.play_music("none", 0.05).hear(0.1);
        EXPECT_GT(studio.play_music(name).hear(1).level(), -35) << name;
        EXPECT_NEAR(studio.hear(8, {Intensity::most, Intensity::most}).between(4, 8).level(), -22, 5) << name;
    }
}

} // namespace kheper
