// `check` says a plain "ok" only of what will work as its author meant.
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

std::string doubts_about(const std::string& entities) {
    const Sandbox here;
    here.write("a.map", sprint_map(400, entities));
    return nlohmann::json::parse(here.shell("kheper check a.map --json").out)[0]["warnings"].dump();
}

std::string a_brush(std::string_view texture = "sandstone") {
    return block({200, -64, 0}, {216, 64, 128}, texture);
}

} // namespace

TEST(Check, WarnsOfBrushesThatWillNotDoWhatTheyDidInTheirOwnGame) {
    EXPECT_THAT(doubts_about(entity("func_rotating", "", a_brush())), HasSubstr("'func_rotating' does not work here"));
    EXPECT_THAT(doubts_about(entity("func_ladder", "", a_brush())), HasSubstr("ladders do not work"));
    EXPECT_THAT(doubts_about(entity("func_wall", "", a_brush("common/ladder"))), HasSubstr("ladders do not work"));
    std::string flagged = a_brush();
    flagged.insert(flagged.size() - 3, " 536870912 0 0");
    EXPECT_THAT(doubts_about(entity("func_wall", "", flagged)), HasSubstr("ladders do not work"));
    EXPECT_THAT(doubts_about(entity("func_wall", "", block({0, 900, 0}, {40000, 999, 8}))),
                HasSubstr("TrenchBroom would drop it"));
}

TEST(Check, WarnsOfWhatOnlyAnEntityThatIsLeftOutWouldSetOff) {
    const std::string door = entity("func_door", "targetname=d", a_brush());
    const std::string counter =
        entity("trigger_counter", "targetname=c; target=d") + standing("monster_dog", {90, 0, 0}, "target=c");
    for (const std::string& opener :
         {entity("target_delay", "target=d"), entity("trigger_once", "target=d; spawnflags=512", a_brush()),
          entity("trigger_relay", "targetname=r; target=d") + entity("func_timer", "target=r"),
          counter + standing("monster_fish", {}, "target=c")}) {
        EXPECT_THAT(doubts_about(door + opener),
                    HasSubstr("all that targets 'd' is left out or never fires, so this door never opens"));
    }
    for (const std::string& opener :
         {standing("item_health", {}, "target=d"), entity("trigger_once", "killtarget=d", a_brush()),
          counter + standing("monster_dog", {150, 0, 0}, "target=c")}) {
        EXPECT_THAT(doubts_about(door + opener), testing::Not(HasSubstr("never opens")));
    }
    EXPECT_THAT(doubts_about(entity("func_train", "targetname=t", a_brush())), HasSubstr("this train never moves"));
}

TEST(Check, WarnsOfWhatIsSoundAsWrittenAndCannotBeMeant) {
    const std::string cell =
        entity("func_detail", "", block({-999, 300, 40}, {999, 999, 400}) + block({-999, 300, -400}, {999, 999, 0}));
    for (const auto& [entities, cause] :
         {std::pair{cell + standing("info_null", {0, 600, 0}, "targetname=t") +
                        entity("trigger_teleport", "target=t", a_brush()),
                    "no room for a body"},
          {cell + entity("trigger_finish", "", block({0, 600, 99}, {9, 609, 199})), "finish is inside a solid"},
          {entity("trigger_hurt", "spawnflags=1", a_brush()), "starts off"},
          {entity("trigger_hurt", "", block({-9, -9, 0}, {9, 9, 9})), "starts in a hazard"},
          {dummy("medjay", {9, 0, 0}), "where the player starts"},
          {dummy("medjay", {0, 999, 0}) + entity("func_door", "", a_brush()), "no floor under this"},
          {entity("func_train", "", a_brush()), "nowhere to go"},
          {entity("func_detail", "", a_brush("sandstnoe")), "is it 'sandstone'?"}}) {
        EXPECT_THAT(doubts_about(entities), HasSubstr(cause));
    }
}

TEST(Check, WarnsOfAFileThatMissesTheDefinitionItWasMeantToChange) {
    const Sandbox here;
    here.write("mod/rules/mine.toml", "extends = 'game'");
    here.write("mod/bodies/Medjay.toml", "extends = 'medjay'");
    EXPECT_THAT(here.shell("kheper check mod").err,
                testing::AllOf(HasSubstr("mine.toml: warning: has no effect"), HasSubstr("beside 'medjay'")));
    EXPECT_THAT(here.shell("mkdir empty && kheper check empty").err, HasSubstr("nothing that the game reads"));
    EXPECT_THAT(here.shell("kheper check range").out, testing::EndsWith("range.map: ok\n"));
}

TEST(Check, NamesEveryClassThatIsLeftOut) {
    std::string entities;
    for (int index = 10; index < 40; ++index) {
        entities += entity(fmt::format("misc_{}", index));
    }
    EXPECT_THAT(doubts_about(entities), testing::AllOf(HasSubstr("'misc_10'"), HasSubstr("'misc_39'")));
}

TEST(Check, AClassOrAPictureIsFoundWhateverItsCapitals) {
    const std::string body = dummy("Medjay", {99, 0, 0}).replace(15, 1, "B");
    EXPECT_THAT(doubts_about(body), HasSubstr("'Body_Medjay' is read as 'body_medjay'"));
    EXPECT_NE(ShippedScenario(sprint_map(400, body)).spawned(), nullptr);
    EXPECT_THAT(doubts_about(entity("func_button", "Target=d", a_brush())), HasSubstr("is it 'target'?"));

    const Sandbox mod;
    mod.write("materials/Banner.png", "");
    mod.write("materials/SANDSTONE.png", "");
    const ShippedScenario scenario(map_of(wide_floor("Banner")), "", mod.defs_over_shipped());
    EXPECT_EQ((*scenario.defs)[scenario.level.surfaces.front().material].picture.filename(), "Banner.png");
    EXPECT_EQ((*scenario.defs)[scenario.defs->table<MaterialDef>().find("sandstone")].picture.filename(),
              "SANDSTONE.png");
}

TEST(Check, AModWhoseFilesLieWhereTheyAreNotReadIsNotOk) {
    for (const auto& [file, status, cause] :
         {std::tuple{"mod/storm/levels/a.map", 1, "one folder deeper, in mod/storm"},
          {"mod/storm/bodies/a.toml", 1, "one folder deeper"},
          {"mod/a/b/bodies/a.toml", 1, "is not read"},
          {"mod/maps/a.map", 1, "a mod's maps go in levels/"},
          {"mod/Levels/a.map", 1, "a mod's maps go in levels/"},
          {"mod/Bodies/a.toml", 1, "a .toml file in bodies/"},
          {"mod/textures/a.png", 1, "goes straight in materials/"},
          {"mod/bodies/heavy/a.toml", 0, "warning: is not read"}}) {
        const Sandbox here;
        here.write(file, "");
        const Sandbox::Ran ran = here.shell("kheper check mod");
        EXPECT_EQ(ran.status, status) << file;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
    const Sandbox here;
    here.write("mod/storm/levels/a.map", "");
    EXPECT_THAT(here.shell("kheper sim range --mod mod").err, HasSubstr("one folder deeper"));
}

} // namespace kheper
