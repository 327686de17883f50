#include "sim/space.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string barrier(std::string_view texture = "sandstone") {
    return block({100, -200, 0}, {132, 200, 200}, texture);
}

bool is_blocked(Scenario& scenario) {
    return scenario.run("90 forward").feet().x < 100;
}

std::string warnings_of(const Level& level) {
    std::string text;
    for (const Error& warning : level.warnings) {
        text += warning.text() + "\n";
    }
    return text;
}

} // namespace

TEST(Loading, ToolTexturesDecideWhatIsDrawnAndWhatIsStopped) {
    struct Case {
        const char* texture;
        bool drawn;
        bool stops_bodies;
        bool stops_shots;
    };
    for (const Case& tool : std::initializer_list<Case>{{"CLIP", false, true, false},
                                                        {"common/full_clip", false, true, false},
                                                        {"e1u1/clip", false, true, false},
                                                        {"skip", false, true, true},
                                                        {"common/caulk", false, true, true},
                                                        {"common/weapclip", false, true, true},
                                                        {"common/skip", false, false, false},
                                                        {"common/nodraw", false, false, false},
                                                        {"hint", false, false, false},
                                                        {"common/areaportal", false, false, false},
                                                        {"origin", false, false, false},
                                                        {"trigger", false, false, false},
                                                        {"sky4", true, true, true},
                                                        {"{grate", true, true, true},
                                                        {"*water0", true, false, false},
                                                        {"!water", true, false, false},
                                                        {"never_heard_of_it", true, true, true}}) {
        Scenario scenario(map_of(wide_floor() + barrier(tool.texture)));
        EXPECT_EQ(scenario.level.surfaces.size() > 6, tool.drawn) << tool.texture;
        EXPECT_EQ(scenario.run("1 fire").count(Type::impact) == 1, tool.stops_shots) << tool.texture;
        EXPECT_EQ(is_blocked(scenario), tool.stops_bodies) << tool.texture;
    }
}

TEST(Loading, Quake2FlagsMakeWaterOfAnyTexture) {
    std::string pool = barrier("e1u1/brwater");
    for (std::size_t at = pool.find(" 1 1\n"); at != std::string::npos; at = pool.find(" 1 1\n", at)) {
        pool.insert(at + 4, " 32 0 0");
    }
    EXPECT_EQ(Scenario(map_of(wide_floor() + pool)).level.liquids.contents_at({110, 0, 50}), contents::water);
}

TEST(Loading, GroupsAndDetailAreWorldAndIllusionsAreOnlyDrawn) {
    for (const std::string_view name : {"func_group", "func_detail", "func_detail_wall", "func_wall", "func_rotating",
                                        "func_illusionary", "func_detail_illusionary"}) {
        Scenario scenario(map_of(wide_floor(), entity(name, "", barrier())));
        EXPECT_EQ(scenario.level.surfaces.size(), 12) << name;
        EXPECT_EQ(is_blocked(scenario), !name.ends_with("illusionary")) << name;
    }
}

TEST(Loading, AnOmittedLayerGoesWithAllThatIsNestedInIt) {
    for (const bool omitted : {true, false}) {
        const std::string layer =
            fmt::format("_tb_type=_tb_layer; _tb_id=1; _tb_layer_hidden=1; _tb_layer_omit_from_export={:d}", omitted);
        Scenario scenario(
            map_of(wide_floor(), entity("func_group", "_tb_type=_tb_group; _tb_id=3; _tb_group=2", barrier()) +
                                     entity("func_group", "_tb_type=_tb_group; _tb_id=2; _tb_layer=1") +
                                     entity("func_group", layer) + dummy("mason", {0, 300, 0}, "_tb_group=3")));
        EXPECT_EQ(is_blocked(scenario), !omitted);
        EXPECT_EQ(scenario.spawned() == nullptr, omitted);
    }
}

TEST(Loading, AnOmittedDefaultLayerKeepsTheWorldsKeys) {
    Scenario scenario(entity("worldspawn", "message=Kept; _tb_layer_omit_from_export=1", barrier()) +
                      entity("func_group", "_tb_type=_tb_layer; _tb_id=1", wide_floor()) +
                      standing("info_player_start", {}, "_tb_layer=1"));
    EXPECT_EQ(scenario.level.title, "Kept");
    EXPECT_FALSE(is_blocked(scenario));
}

TEST(Loading, AnotherGamesStartStandsInWithItsAngle) {
    for (const char* name : {"info_player_deathmatch", "info_player_race", "team_CTF_redspawn"}) {
        Scenario scenario(entity("worldspawn", "", wide_floor()) + standing(name, {50, 60, 0}, "angle=90"));
        EXPECT_EQ(scenario.feet(), Vec3(50, 60, 0));
        EXPECT_GT(scenario.run("60 forward").feet().y, 200);
    }
}

TEST(Loading, AMapWithNoStartWarnsAndStartsIndoors) {
    Scenario scenario(
        entity("worldspawn", "", block({0, 0, -16}, {400, 400, 0}) + block({-99, -99, 200}, {500, 500, 216})));
    EXPECT_THAT(warnings_of(scenario.level), HasSubstr("no info_player_start"));
    EXPECT_NEAR(distance(scenario.run("60").feet(), Vec3{200, 200, 0}), 0, 1e-6);
}

TEST(Loading, OtherGamesThingsAreSummedUpOnce) {
    const Scenario scenario(
        map_of(wide_floor("city4_2"), entity("item_shells") + entity("item_shells") + entity("weapon_nailgun")));
    EXPECT_EQ(warnings_of(scenario.level),
              "trial.map: entities of other games are left out: 'item_shells', 'weapon_nailgun'\n"
              "trial.map: textures of other games get stand-in materials: 'city4_2'\n");
}

TEST(Loading, ATargetThatNothingBearsIsWarnedOf) {
    const Scenario scenario(map_of(wide_floor(), entity("trigger_once", "target=dor", barrier())));
    EXPECT_THAT(warnings_of(scenario.level), HasSubstr("trial.map:18: no entity has the targetname 'dor'"));
}

TEST(Loading, LikelySlipsAreWarnedOfWithTheirLine) {
    for (const auto& [slip, warning] : std::initializer_list<std::pair<std::string, std::string>>{
             {entity("trigger_finsh", "", barrier()), ":17: 'trigger_finsh' means nothing; is it 'trigger_finish'?"},
             {entity("func_door", "sped=5", barrier()), ":18: 'sped' means nothing; is it 'speed'?"},
             {entity("trigger_finish"), ":17: this trigger has no brush"},
             {entity("body_mason"), ":17: this body has no 'origin'"},
             {dummy("mason", {30000, 0, 0}), ":16: there is no floor under this"}}) {
        EXPECT_THAT(warnings_of(Scenario(map_of(wide_floor(), slip)).level), HasSubstr(warning));
    }
}

TEST(Loading, AWallThatIsOnlyForDeathmatchIsLeftOut) {
    Scenario scenario(map_of(wide_floor(), entity("func_wall", "spawnflags=1792", barrier())));
    EXPECT_FALSE(is_blocked(scenario));
}

TEST(Loading, EveryFaceLooksOutOfItsBrush) {
    const Scenario scenario(map_of(cut_block(Vec3{100}, Vec3{300}, plane_through(Vec3{250}, direction({1, 2, 3})))));
    ASSERT_EQ(scenario.level.surfaces.size(), 7);
    for (const Surface& surface : scenario.level.surfaces) {
        const Vec3& corner = surface.points[0].position;
        const Vec3 winding = cross(surface.points[1].position - corner, surface.points[2].position - corner);
        EXPECT_GT(dot(winding, corner - Vec3{150}), 0);
        EXPECT_GT(dot(winding, surface.points[0].normal), 0);
    }
}

} // namespace kheper
