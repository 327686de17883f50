// Hostile files and broken machines.
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

namespace kheper {
namespace {

std::string repeated(std::string_view text, int count) {
    std::string all;
    all.reserve(text.size() * count);
    for (int copy = 0; copy < count; ++copy) {
        all += text;
    }
    return all;
}

} // namespace

TEST(Limits, WhatIsPastOneIsRefusedByNameWithinAGigabyte) {
    const Sandbox here;
    const std::string cube = block({0, 0, 0}, {8, 8, 8}, "a");
    const std::string face = "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) a 0 0 0 1 1\n";
    here.write("brushes.map", map_of(repeated(cube, 500'001)));
    here.write("faces.map", map_of("{\n" + repeated(face, 257) + "}\n"));
    here.write("far.map", map_of(block({0, 0, 0}, {131'080, 8, 8})));
    here.write("bodies.map", map_of(wide_floor(), repeated(dummy("scarab", {99, 0, 0}), 4096)));
    here.write("entities.map", map_of(wide_floor(), repeated(entity("info_null"), 100'000)));
    here.write("a.map", map_of(wide_floor()));
    here.write("long.txt", "1728001 forward");
    here.write("hail/guns/pistol.toml", "extends = 'pistol'\npattern = { rows = 16, columns = 16 }\neffects = [" +
                                            repeated("{ kind = 'blast', radius = 4096, force = 'blast' },", 256) + "]");
    ASSERT_EQ(here.shell("truncate -s 257M huge.map && truncate -s 2G huge.krun && kheper sim a.map --ticks 1 --record "
                         "a.krun && "
                         "sed 's/\"1\"/\"999999999\"/; s/\"1 /\"999999999 /' a.krun >long.krun")
                  .status,
              0);
    for (const auto& [call, cause] : {std::pair{"check huge.map", "larger than 256 MB"},
                                      {"check brushes.map", "more than 500000 brushes"},
                                      {"check faces.map", "256 faces"},
                                      {"check far.map", "131072"},
                                      {"check bodies.map", "more than 4096 bodies"},
                                      {"check entities.map", "more than 100000 entities"},
                                      {"sim a.map --inputs long.txt", "4 hours"},
                                      {"verify huge.krun", "larger than"},
                                      {"verify long.krun", "4 hours"},
                                      {"check hail", "at most 1,024"}}) {
        const Sandbox::Ran ran = here.shell(fmt::format("ulimit -v 1000000 && kheper {}", call));
        EXPECT_EQ(ran.status, 1) << call;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

TEST(Limits, AModCannotReachOutsideItself) {
    const Sandbox here;
    here.write("secret.toml", "extends = 'medjay'");
    here.write("secret.map", map_of(wide_floor()));
    here.write("d/campaigns/d.toml", "levels = ['../../secret.map']");
    here.write("e/bodies/e.toml", "extends = '../../secret'");
    ASSERT_EQ(here.shell("mkdir -p a/bodies b/materials c/levels f g/guns && ln -s ../../secret.toml a/bodies && ln -s "
                         "../../secret.map c/levels && "
                         "ln -s ../../secret.toml b/materials/b.png && ln -s .. f/bodies && mkfifo g/guns/pipe.toml")
                  .status,
              0);
    for (const auto& [call, cause] : {std::pair{"check a", "within its mod"},
                                      {"check b", "within its mod"},
                                      {"check c", "within its mod"},
                                      {"sim secret --mod c", "within its mod"},
                                      {"check d", "names, not files"},
                                      {"check e", "there is no"},
                                      {"check f", "within its mod"},
                                      {"check g", "not a plain file"}}) {
        const Sandbox::Ran ran = here.shell(fmt::format("kheper {}", call));
        EXPECT_EQ(ran.status, 1) << call;
        EXPECT_THAT(ran.err, HasSubstr(cause)) << call;
    }
}

TEST(Limits, ABodyThatSummonsItsOwnKindDoesNotMultiply) {
    const Sandbox mod;
    mod.write("abilities/brood.toml",
              "delivery.kind = 'self'\neffects = [{ kind = 'summon', body = 'hydra', count = 4, most = 8 }]");
    mod.write("brains/brood.toml",
              "extends = 'guard'\nstates.idle = { update = [{ do = 'ability' }], transitions = [] }");
    mod.write("bodies/hydra.toml", "extends = 'scarab'\nability = 'brood'\nbrain = 'brood'");
    ShippedScenario scenario(map_of(wide_floor(), standing("body_hydra", {900, 0, 0})), "", mod.defs_over_shipped());
    EXPECT_EQ(scenario.run("1200").world().bodies.size(), 10);
}

TEST(BrokenMachine, ADamagedCacheIsMadeAgainAndChangesNothing) {
    const Sandbox here;
    here.write("a.map",
               map_of(block({-500, -500, -16}, {500, 500, 0}), standing("body_jackal", {400, 0, 0}, "angle=180")));
    const std::string call =
        "kheper shot a.map --tick 90 --size 64x36 --set quality=low -o a.png && kheper sim a.map --ticks 240";
    const std::string summary = here.shell(call).out;
    const std::string picture = here.read("a.png");
    for (const char* damage : {"truncate -s 50", "shred -n1 -x"}) {
        const Sandbox::Ran ran =
            here.shell(fmt::format("find cache/kheper -type f | grep . | xargs {} && {}", damage, call));
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.out, summary);
        EXPECT_THAT(ran.err, HasSubstr("is damaged, and is made again"));
        EXPECT_TRUE(here.read("a.png") == picture);
    }
}

TEST(BrokenMachine, WithoutOpenGl33ItSaysSoAndTheOtherCommandsWork) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor()));
    for (const char* call : {"shot a.map -o a.png", "play a.map"}) {
        const Sandbox::Ran ran =
            here.shell(fmt::format("MESA_GL_VERSION_OVERRIDE=3.2 SDL_VIDEODRIVER=offscreen kheper {}", call));
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr("drawing needs OpenGL 3.3"));
    }
    EXPECT_EQ(here.shell("MESA_GL_VERSION_OVERRIDE=3.2 kheper sim a.map --ticks 1").status, 0);
}

TEST(Limits, AHostilePictureDefinitionOrRunIsRefusedByName) {
    using namespace std::string_literals;
    const Sandbox here;
    here.write("grey/materials/a.png", "P5\n0 0\n255\n");
    // 40,000 wide and -40,000 high.
    here.write("tall/materials/a.png",
               "BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x40\x9c\0\0\xc0\x63\xff\xff\x01\0\x18\0"s +
                   std::string(40, '\0'));
    ASSERT_EQ(here.shell("head -c 400M /dev/zero | gzip -9 | tail -c +11 >zeros").status, 0);
    const std::string zeros = "\x78\x9c" + here.read("zeros");
    const std::string length{'\0', static_cast<char>(zeros.size() >> 16U), static_cast<char>(zeros.size() >> 8U),
                             static_cast<char>(zeros.size())};
    here.write("bomb/materials/a.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\2\0\0\0\2\b\2\0\0\0CRC!"s + length +
                                           "IDAT" + zeros + "CRC!\0\0\0\0IENDCRC!"s);
    here.write("dots/bodies/a.toml", repeated("a.", 50'000) + "a = 1");
    here.write("quoted/bodies/a.toml", "\n[" + repeated(R"(",\"=" . )", 50'000) + "a]");
    const std::string nested = repeated("[", 200'000) + repeated("]", 200'000);
    here.write("deep.krun", R"({"version": 1, "level": )" + nested + R"(, "a": 1, "b": 2, "c": 3})");
    std::string keys;
    for (int key = 0; key < 300'000; ++key) {
        keys += fmt::format("\"{}\": 1,", key);
    }
    here.write("wide.krun", "{" + keys + "\"version\": 1}");
    for (const auto& [call, cause] : {std::pair{"check grey", "a.png: is not a PNG"},
                                      {"check tall", "a.png: is not a PNG"},
                                      {"check bomb", "a.png: is damaged"},
                                      {"check dots", "a.toml:1: a key has more than 16 parts"},
                                      {"check quoted", "a.toml:2: a key has more than 16 parts"},
                                      {"verify deep.krun", "deep.krun:1: is not a run: its brackets"},
                                      {"verify wide.krun", "'level' is missing"}}) {
        const Sandbox::Ran ran = here.shell(fmt::format("ulimit -v 1000000 && kheper {}", call));
        EXPECT_EQ(ran.status, 1) << call;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

TEST(Limits, TheSoundOfALongRunTakesNoMoreMemoryThanThatOfAShortOne) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor()));
    const auto most_kilobytes = [&](int seconds) {
        EXPECT_EQ(
            here.shell(fmt::format("kheper sim a.map --ticks {} --record a.krun && kheper watch a.krun --wav a.wav",
                                   seconds * ticks_per_second))
                .status,
            0);
        EXPECT_EQ(std::filesystem::file_size(here.path() / "a.wav"), 44 + (seconds + 3) * 192'000);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return usage.ru_maxrss;
    };
    const long brief = most_kilobytes(5);
    EXPECT_LT(most_kilobytes(300), brief + 20'000) << "five minutes of sound are 57 MB";
}

TEST(Terminal, AStrangersTitleOrFileNameIsPrintedAsPlainText) {
    const Sandbox here;
    const std::string escape = "\x1b]0;owned\x07\xc2\x9b\x9b";
    here.write("mod/levels/" + escape + ".map", entity("worldspawn",
                                                       "message=\x1b[2J\xc2\x9b"
                                                       "caf\xc3\xa9",
                                                       wide_floor()));
    here.write("mod/bodies/" + escape + ".toml", "extends = 'medjay'\ntitle = \"\\u001b[2J\"");
    here.write("bad/bodies/" + escape + ".toml", "health = ");
    for (const char* call : {"list levels", "list bodies", "list levels --json", "kits", "check mod", "check bad",
                             "check bad --json", "sim mod/levels/*", "solve mod/levels/* -o a.krun",
                             "verify mod/levels/*", "kits mod/levels/*", "sim nowhere"}) {
        const Sandbox::Ran ran = here.shell(fmt::format("kheper --mod mod {}", call));
        EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\x07\x9b"), std::string::npos) << call;
    }
    EXPECT_THAT(here.shell("kheper --mod mod list levels").out, HasSubstr("\\x1b[2J\\x9bcaf\xc3\xa9"));
}

} // namespace kheper
