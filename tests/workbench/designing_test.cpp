// What a designer does from the command line.
#include "core/text.hpp"
#include "level/build/entity_table.hpp"
#include "level/load.hpp"
#include "render/image.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"
#include "workbench/gizmos/gizmos.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

std::string a_finish() {
    return entity("trigger_finish", "", block({300, -99, 0}, {316, 99, 99}));
}

} // namespace

TEST(Check, NamesTheFileAndLineOfEachMistakeInEveryDefinitionAtOnce) {
    const Sandbox here;
    here.write("mod/bodies/a.toml", "extends = 'medjay'\nhelth = 3");
    here.write("mod/bodies/b.toml", "extends = 'medjay'\n\nrun.speed = -3");
    here.write("mod/guns/c.toml", "extends = 'd'");
    here.write("mod/guns/d.toml", "extends = 'c'");
    here.write("mod/brains/e.toml", "extends = 'guard'\n[states.idle]\ntransitions = [{ to = 'chace' }]");
    const Sandbox::Ran ran = here.shell("kheper check mod");
    EXPECT_EQ(ran.status, 1);
    for (const char* fault :
         {"a.toml:2: unknown key 'helth'; the nearest is 'health'", "b.toml:3: 'speed' is -3, but must be from 0",
          "d.toml:1: extending 'c' goes round in a circle",
          "e.toml:3: unknown 'to' value 'chace'; the nearest is 'chase'"}) {
        EXPECT_THAT(ran.err, HasSubstr(fault));
    }
}

TEST(Check, NamesTheLineOfEachMistakeInAMap) {
    const std::string wall = block({-600, -64, 0}, {-536, 64, 128});
    const std::string door = block({900, -64, 0}, {916, 64, 128});
    for (const auto& [map, warning] : std::vector<std::pair<std::string, std::string>>{
             {map_of(wide_floor()), "no trigger_finish"},
             {map_of(wide_floor(), a_finish() + entity("func_button", "target=dor", door)),
              "no entity has the targetname 'dor'"},
             {map_of(wide_floor(), a_finish() + entity("func_door", "targetname=vault", door)),
              "nothing targets 'vault'"},
             {map_of(wide_floor(), a_finish() + entity("func_door", "sped=3", door)), "is it 'speed'"},
             {map_of(wide_floor(), a_finish() + entity("prop_jsr")), "is it 'prop_jar'"},
             {map_of(wide_floor() + wall, a_finish(), {-560, 0, 0}), "the start is inside a solid"},
             {map_of(wide_floor() + wall, a_finish() + dummy("mason", {-560, 0, 0})),
              "this mason is inside a solid"}}) {
        const Sandbox here;
        here.write("a.map", map);
        EXPECT_THAT(here.shell("kheper check a.map").err,
                    testing::ContainsRegex("^a.map:[1-9][0-9]*: warning: .*" + warning));
    }
}

TEST(Check, WarnsOfWhatWouldSilentlyDoNothing) {
    const Sandbox here;
    here.write("saves/kheper/mods/mine/bodies/a.toml", "helth = 3");
    EXPECT_THAT(here.shell("kheper check mine").err, HasSubstr("a.toml:1: unknown key"));
    here.write("mod/guns/a.tml", "");
    here.write("mod/guns/a.toml~", "");
    here.write("mod/brains/b.toml", "extends = 'guard'\n[states.sulk]\ntransitions = [{ to = 'chase' }]");
    const Sandbox::Ran ran = here.shell("kheper check mod");
    EXPECT_THAT(ran.err, HasSubstr("a.tml: warning: is not read"));
    EXPECT_THAT(ran.err, HasSubstr("b.toml:2: warning: no transition leads from the start to 'sulk'"));
    EXPECT_EQ(ran.out, "mod: ok, with 2 warnings\n");
}

TEST(Mods, AChangedDefinitionKeepsItsTitleAndANewOneHasItsOwn) {
    const Sandbox mod;
    mod.write("bodies/mason.toml", "extends = 'mason'\nhealth = 5");
    mod.write("bodies/zealot.toml", "extends = 'mason'");
    const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
    EXPECT_EQ((*defs)[defs->table<BodyDef>().find("mason")].title, "Mason");
    EXPECT_EQ((*defs)[defs->table<BodyDef>().find("zealot")].title, "zealot");
}

TEST(Check, ACampaignMustNameLevelsThatAreThere) {
    const Sandbox here;
    here.write("mod/campaigns/mine.toml", "\nlevels = ['gate', 'quary']");
    EXPECT_THAT(here.shell("kheper check mod").err,
                HasSubstr("mine.toml:2: unknown level 'quary'; the nearest is 'quarry'"));
}

TEST(Mods, OneInThePlayersFolderIsFoundByNameHoweverItWasSaved) {
    const Sandbox here;
    const Path mod = "saves/kheper/mods/Mön mod";
    here.write(mod / "bodies/zealot.toml", "\xEF\xBB\xBF"
                                           "extends = 'medjay'\r\nhealth = 400\r\n");
    here.write(mod / "levels/Île haute.MAP", "\xEF\xBB\xBF" + map_of(wide_floor(), dummy("zealot", {99, 0, 0})));
    EXPECT_THAT(here.shell("kheper list levels").out, HasSubstr("Île haute"));
    EXPECT_THAT(here.shell("kheper sim 'Île haute' --ticks 1 --trace -").out, HasSubstr("\"health\":400"));
    EXPECT_THAT(here.shell("kheper list bodies --mod 'Mön mod'").out, HasSubstr("zealot"));
    EXPECT_THAT(here.shell("kheper list bodies").out, testing::Not(HasSubstr("zealot")));
}

TEST(TrenchBroom, GetsEveryEntityAndMaterialAndAStarterMapThatCanBeFinished) {
    const Sandbox here;
    here.write("mod/bodies/zealot.toml", "extends = 'medjay'\ntitle = 'The \"Zealot\"'");
    ASSERT_EQ(here.shell("HOME=$PWD kheper trenchbroom --mod mod").status, 0);
    const Path folder = here.path() / ".TrenchBroom/games/Kheper";
    const auto config = nlohmann::json::parse(here.read(folder / "GameConfig.cfg"));
    EXPECT_EQ(config["version"], 9);
    EXPECT_EQ(config["filesystem"]["packageformat"]["format"], "zip");
    EXPECT_TRUE(read_image(folder / config["icon"].get<std::string>()));

    const std::string fgd = here.read(folder / config["entities"]["definitions"][0].get<std::string>());
    EXPECT_THAT(fgd, HasSubstr("size(-16 -16 -24, 16 16 32) = body_zealot : \"The 'Zealot', with 80 health\""));
    for (const EntityClass& each : entity_classes()) {
        EXPECT_THAT(fgd, HasSubstr(fmt::format(" = {} : ", each.name)));
    }
    const Path textures =
        folder / config["filesystem"]["searchpath"].get<std::string>() / config["materials"]["root"].get<std::string>();
    for (const MaterialDef& material : shipped_defs()->table<MaterialDef>().defs) {
        EXPECT_EQ(or_throw(read_image(textures / (material.name + ".png"))).size.x, std::lround(material.look.size));
    }
    const Path starter = folder / config["fileformats"][0]["initialmap"].get<std::string>();
    const Sandbox::Ran solved =
        here.shell(fmt::format("kheper check {0} && kheper solve {0} --ticks 100000 -o a.krun", starter.string()));
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.err, "");

    here.write(starter, "mine");
    ASSERT_EQ(here.shell("HOME=$PWD kheper trenchbroom").status, 0);
    EXPECT_EQ(here.read(starter), "mine");
}

TEST(TrenchBroom, HasAPictureForEveryTextureOfTheShippedMapsAndItsLiquidsAreLiquid) {
    const Sandbox here;
    ASSERT_EQ(here.shell("kheper trenchbroom editor").status, 0);
    for (const Path& map : files_in(source_folder() / "data/levels", ".map")) {
        for (const std::string& texture : or_throw(parse_map(here.read(map), "")).textures) {
            EXPECT_TRUE(std::filesystem::exists(here.path() / "editor/data/textures" / (texture + ".png"))) << texture;
        }
    }
    for (const auto& [texture, liquid] :
         {std::pair{"water", contents::water}, {"slime", contents::slime}, {"lava", contents::lava}}) {
        EXPECT_EQ(ShippedScenario(map_of(wide_floor() + block({-99, -99, 0}, {99, 99, 99}, texture)))
                      .run("1")
                      .motion()
                      .liquid,
                  liquid);
    }
}

TEST(TrenchBroom, LaunchOpensTheDesignersOwnMapWhateverItIsCalled) {
    const Sandbox here;
    here.write("editor/GameEngineProfiles.cfg",
               R"({"mine": 1, "profiles": [{"parameters": "edit ${MAP_BASE_NAME}"}]})");
    here.write("my mod/levels/two words.map", "{ mine");
    here.write("saves/kheper/mods/other/levels/arena.map", "{ mine");
    ASSERT_EQ(here.shell("kheper trenchbroom editor --mod 'my mod'").status, 0);
    const auto profiles = nlohmann::json::parse(here.read("editor/GameEngineProfiles.cfg"));
    EXPECT_EQ(profiles["mine"], 1);
    for (const std::string name : {"two words", "arena"}) {
        const std::string parameters = profiles["profiles"][0]["parameters"];
        EXPECT_THAT(here.shell(fmt::format("cd / && MAP_BASE_NAME='{}' && kheper {}", name, parameters)).err,
                    HasSubstr("levels/" + name + ".map:1: expected"));
    }
}

TEST(Tutorial, ShowsTheFilesOfItsExample) {
    const std::string tutorial = or_throw(read_file(source_folder() / "docs/tutorial.md", 1));
    for (const char* file : {"guns/sunburst.toml", "bodies/zealot.toml", "brains/zealot.toml"}) {
        EXPECT_THAT(tutorial, HasSubstr(or_throw(read_file(source_folder() / "examples/tutorial" / file, 1))));
    }
}

TEST(Tutorial, ItsZealotWarnsFiresAndBacksOffAndItsLevelIsFair) {
    const Path mod = source_folder() / "examples/tutorial";
    const Sandbox::Ran ran =
        Sandbox().shell(fmt::format("kheper check '{0}' && kheper trial '{0}/levels/yard.map'", mod.string()));
    EXPECT_EQ(ran.status, 0) << ran.out;
    EXPECT_EQ(ran.err, "");

    ShippedScenario scenario(or_throw(read_file(mod / "levels/yard.map", 1)), "",
                             std::make_shared<const Defs>(or_throw(load_defs({source_folder() / "data", mod}))));
    scenario.run_until("", Type::wind_up).run_until("", Type::hurt);
    EXPECT_EQ(scenario.count(Type::tracer), 7);
    const double range = distance(scenario.spawned(1)->motion.position, scenario.feet());
    scenario.run("90");
    EXPECT_GT(distance(scenario.spawned(1)->motion.position, scenario.feet()), range + 150);
}

TEST(Gizmos, EachAddsToThePicture) {
    const Sandbox here;
    const std::string button = entity("func_button", "target=door", block({400, 200, 0}, {432, 232, 64}));
    here.write("a.map", map_of(block({-900, -900, -16}, {1900, 900, 0}) + block({-130, -400, 0}, {-100, 400, 99}),
                               a_finish() + button +
                                   entity("func_door", "targetname=door", block({400, -232, 0}, {432, -200, 64})) +
                                   standing("body_medjay", {1200, 0, 0}, "angle=180; brain=guard") +
                                   standing("body_scarab", {-300, 0, 0}, "brain=wanderer") +
                                   standing("body_priest", {300, 500, 0}, "angle=240; brain=marker") +
                                   standing("info_waypoint", {200, 0, 64}) + standing("prop_jar", {100, 300, 0})));
    here.write("f.map", frieze_of(wide_floor()));
    here.write("mod/brains/marker.toml",
               "extends = 'guard'\nstates.alert = { enter = [{ do = 'mark_foe' }], transitions = [] }");
    // Over the guard's head, since a hit would stagger it.
    here.write("in", "50 forward fire pitch=20; 1 jump; 40 left");
    const auto picture = [&](std::string_view gizmo) {
        const char* view = gizmo == "camera" || gizmo == "flat" ? "f.map" : "a.map --from -700,-300,330 --look 0,0,0";
        const std::string flag = gizmo == "none" || gizmo == "flat" ? "" : fmt::format("--gizmos={}", gizmo);
        EXPECT_EQ(here.shell(fmt::format("tr ';' '\\n' <in >script && kheper shot {} {} --inputs script --size 320x180 "
                                         "--mod mod --set quality=low -o a.png",
                                         view, flag))
                      .err,
                  "");
        return here.read("a.png");
    };
    const std::string plain = picture("none");
    const std::string flat = picture("flat");
    for (const Gizmo& gizmo : gizmos()) {
        EXPECT_TRUE(picture(gizmo.name) != (gizmo.name == "camera" ? flat : plain)) << gizmo.name;
    }
}

} // namespace kheper
