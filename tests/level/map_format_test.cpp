#include "level/load.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A floor from -256 to 256 with its top at 0, whose faces all end in `tail`.
std::string slab(std::string_view tail) {
    std::string faces;
    for (const char* points : {"( -256 0 0 ) ( -256 1 0 ) ( -256 0 1 )", "( 256 0 0 ) ( 256 0 1 ) ( 256 1 0 )",
                               "( 0 -256 0 ) ( 0 -256 1 ) ( 1 -256 0 )", "( 0 256 0 ) ( 1 256 0 ) ( 0 256 1 )",
                               "( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 )", "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 )"}) {
        faces += fmt::format("{} {}\n", points, tail);
    }
    return "{\n" + faces + "}\n";
}

/// A hump along X, 64 high at x = 200.
constexpr std::string_view hump = R"({
patchDef2
{
stone/floor
( 3 3 0 0 0 )
(
( ( 50 -200 0 0 0 ) ( 50 0 0 0 0 ) ( 50 200 0 0 0 ) )
( ( 200 -200 128 0 0 ) ( 200 0 128 0 0 ) ( 200 200 128 0 0 ) )
( ( 350 -200 0 0 0 ) ( 350 0 0 0 0 ) ( 350 200 0 0 0 ) )
)
}
}
)";

std::string failure_of(std::string_view text) {
    const Result<Level> level = level_from_text(text, "bad.map", *frozen_defs());
    return level ? "loads" : level.error().text();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text = fmt::format("{}{}{}", text.substr(0, at), to, text.substr(at + from.size()));
    }
    return text;
}

TextureAxes top_axes(std::string_view tail) {
    return or_throw(parse_map(map_of(slab(tail)), "a.map")).entities[0].brushes[0].faces[5].axes;
}

} // namespace

TEST(MapFormat, EveryDialectGivesAFloorToStandOn) {
    for (const std::string& floor :
         {slab("stone 0 0 0 1 1"), slab("stone [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"), slab("e1u1/floor 0 0 0 1 1 0 0 0"),
          slab("e1u1/floor [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1 134217728 0 0"), slab("\"old tile 2\" 1e1 -2E-1 0 1 1 //TX1"),
          slab("{fence 0 0 0 0 0"), "{\nbrushDef\n" + slab("( ( 0.01 0 0 ) ( 0 0.01 0 ) ) base/floor 0 0 0") + "}\n"}) {
        Scenario scenario(map_of(floor, "", {0, 0, 40}));
        EXPECT_NEAR(scenario.run("120").feet().z, 0, 1e-6) << floor;
        EXPECT_EQ(scenario.level.surfaces.size(), 6);
    }
}

TEST(MapFormat, AFileReadsTheSameHoweverItWasSaved) {
    const std::string clean = "// Game: Quake\n" + map_of(slab("stone 0 0 0 1 1"), dummy("mason", {100, 0, 0}));
    const std::uint64_t expected = hash_of(Scenario(clean).run("30 forward").attempt);
    for (const std::string& saved :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, clean + "\x1a",
          replaced(clean, "\n", "  \n\n\t"), replaced(clean, "{\n", "; QuArK\n{\n"),
          replaced(replaced(clean, "( ", "("), " )", ")")}) {
        EXPECT_EQ(hash_of(Scenario(saved).run("30 forward").attempt), expected) << saved;
    }
}

TEST(MapFormat, QuotesAndBackslashesInValuesSurvive) {
    const MapEntity world = or_throw(parse_map("{\n\"a\" \"the \\\"long\\\" { // way }\"\n\"wad\" \"D:\\art\\\"\n"
                                               "\"run name\" \"\"\n\"b\" \"caf\xe9\"\n\"c\" \"two\nlines\"\n}",
                                               "a.map"))
                                .entities[0];
    EXPECT_EQ(world.value("a"), "the \"long\" { // way }");
    EXPECT_EQ(world.value("wad"), "D:\\art\\");
    EXPECT_NE(world.find("run name"), nullptr);
    EXPECT_EQ(world.value("b"), "caf\xe9");
    EXPECT_EQ(world.value("c"), "two\nlines");
}

TEST(MapFormat, ValveAxesAreNotTurnedAgainButStandardOnesAre) {
    EXPECT_EQ(top_axes("stone [ 0 1 0 8 ] [ 1 0 0 0 ] 90 2 1").at({10, 40, 0}), Vec2(28, 10));
    EXPECT_EQ(top_axes("stone 0 0 0 1 1").at({10, 40, 0}), Vec2(10, -40));
    EXPECT_EQ(top_axes("stone 0 0 90 1 1").at({10, 40, 0}), Vec2(40, 10));
}

TEST(MapFormat, APatchIsDrawnAndCanBeRunOverAndShot) {
    Scenario scenario(map_of(wide_floor() + std::string(hump)));
    EXPECT_GT(scenario.level.surfaces.size(), 6 + 8);
    scenario.run("150 forward");
    EXPECT_TRUE(scenario.always_grounded());
    EXPECT_NEAR(scenario.highest(), 64, 2);
    EXPECT_GT(scenario.feet().x, 450);
    scenario.run("1 fire yaw=180");
    EXPECT_NEAR(std::ranges::find(scenario.events, Type::impact, &Event::type)->position.x, 275, 5);
}

TEST(MapFormat, UselessPlanesAreDroppedAndTheBrushIsKept) {
    const std::string cube = slab("stone 0 0 0 1 1");
    for (const char* extra :
         {"( 1 1 1 ) ( 1 1 1 ) ( 1 1 1 )", "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 )", "( 256 0 0 ) ( 256 1 0 ) ( 257 0 -1 )"}) {
        const Scenario scenario(map_of(replaced(cube, "}", fmt::format("{} stone 0 0 0 1 1\n}}", extra))));
        EXPECT_EQ(scenario.level.surfaces.size(), 6) << extra;
    }
}

TEST(MapFormat, ATinyBrushFarFromTheOriginSurvives) {
    EXPECT_EQ(Scenario(map_of(block(Vec3{130000}, Vec3{130000.125}))).level.surfaces.size(), 6);
}

TEST(MapFormat, DamageIsReportedWithFileLineAndCause) {
    const std::string good = map_of(slab("stone 0 0 0 1 1"));
    const std::vector<std::pair<std::string, std::string>> damaged{
        {"", "bad.map:1: there is nothing in this map"},
        {replaced(good, "( 256 0 1 )", "( 256 0 x )"), "bad.map:5: expected a number, but found 'x'"},
        {replaced(good, "( 256 0 1 )", "( 256 0 nan )"), "bad.map:5: expected a number, but found 'nan'"},
        {replaced(good, "( 256 0 1 )", "( 256 0 1e300 )"), "bad.map:5: the number '1e300' is too large"},
        {replaced(good, "0 0 0 1 1\n( 256", "0 0\n( 256"), "bad.map:4: the line ends where a number is expected"},
        {replaced(good, "worldspawn\"", "worldspawn"), "bad.map:2: a closing quote is missing"},
        {replaced(good, " \"worldspawn\"", ""), "bad.map:2: the key 'classname' has no value"},
        {good.substr(0, good.size() - 2),
         "bad.map:14: expected a key, a brush or '}' in the entity from line 12, but the file ends"},
        {replaced(good, "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1\n", ""), "bad.map:3: this brush lacks a face"},
        {replaced(good, "0 0 24", "0 zero 24"), "bad.map:14: 'zero' in 'origin' is not a number"},
        {replaced(good, "0 0 24", "0 24"), "bad.map:14: 'origin' needs three numbers"},
        {replaced(good, "worldspawn", "func_group"), "bad.map:1: no entity has the classname 'worldspawn'"},
        {good + dummy("mazon", {}), "bad.map:17: there is no 'mazon' in bodies/; the nearest is 'mason'"},
        {map_of(block({}, Vec3{140000})), "bad.map:3: this brush lacks a face, or reaches beyond ±131072"},
        {map_of(replaced(std::string(hump), "( 3 3 0", "( 4 3 0")), "bad.map:7: a patch's side is 4"},
        {map_of(brush(std::vector(257, Plane{up, 0}))), "a brush has more than 256 faces"},
        {std::string("\x1d\0\0\0binary", 10), "bad.map:1: this is not plain text"},
    };
    for (const auto& [text, expected] : damaged) {
        EXPECT_THAT(failure_of(text), HasSubstr(expected));
    }
}

TEST(MapFormat, NoCutOrScrambledMapCrashesTheGame) {
    const std::string good =
        map_of(slab("stone [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1") + std::string(hump),
               entity("func_door", "angle=-1; speed=50", slab("stone 0 0 0 1 1 0 0 0")) + dummy("medjay", {90, 0, 0}));
    const auto survives = [](const std::string& text) {
        const std::string failure = failure_of(text);
        return failure == "loads" ? std::isfinite(Scenario(text).run("5 forward fire").feet().z)
                                  : failure.starts_with("bad.map:");
    };
    for (std::size_t size = 0; size < good.size(); size += 3) {
        ASSERT_TRUE(survives(good.substr(0, size))) << size;
    }
    Random random{7};
    for (int round = 0; round < 1500; ++round) {
        constexpr std::string_view likely = "0123456789-e.{}()[]\"\n \xff";
        std::string text = good;
        text[random.below(static_cast<int>(text.size()))] = likely[random.below(likely.size())];
        ASSERT_TRUE(survives(text)) << text;
    }
}

} // namespace kheper
