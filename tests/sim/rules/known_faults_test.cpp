// Each map in samples/faults/ once broke a rule of the level. The tests after each try others of its kind.
#include "level/load.hpp"
#include "level/nav/tile_choice.hpp"
#include "sim/combat/health.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string sample_text(const std::string& file) {
    return or_throw(read_file(source_folder() / "tests/samples/faults" / file, 1));
}

struct SampleTrial : Scenario {
    explicit SampleTrial(const std::string& name) : Scenario(sample_text(name + ".map")) {
        run(sample_text(name + ".txt"));
    }
};

std::string slab_across(double x, double thickness = 16) {
    return block({x, -200, 0}, {x + thickness, 200, 200});
}

std::string round_start() {
    return slab_across(-50, 100);
}

/// With three flags after each face, as Quake 2 and Quake 3 write them.
std::string as_quake3(std::string map) {
    for (std::size_t at = 0; (at = map.find(" 1 1\n", at)) != std::string::npos; at += 10) {
        map.insert(at + 4, " 0 0 0");
    }
    return map;
}

bool do_any_overlap(Scenario& scenario) {
    const std::vector<Body>& bodies = scenario.world().bodies;
    return std::ranges::any_of(bodies, [&](const Body& a) {
        return std::ranges::any_of(bodies, [&](const Body& b) {
            return a.id < b.id && box_of(a, *scenario.defs).grown(-0.2).touches(box_of(b, *scenario.defs));
        });
    });
}

/// It starts with its lowest corner at `from`, and goes once by `travel`.
std::string train_of(const Vec3& from, const Vec3& size, const Vec3& travel) {
    const auto corner = [](const Vec3& at, std::string_view keys) {
        return entity("path_corner", fmt::format("origin={} {} {};{}", at.x, at.y, at.z, keys));
    };
    return entity("func_train", "target=a; speed=150", block(from, from + size)) +
           corner(from, "targetname=a; target=b; wait=0.3") + corner(from + travel, "targetname=b");
}

} // namespace

TEST(OtherGames, AKeyDoorOpensToATouchWhetherOrNotItHasAName) {
    EXPECT_EQ(SampleTrial("named-key-door").attempt.outcome, Outcome::finished);
    const std::string map =
        map_of(wide_floor(), entity("func_door", "angle=-1; spawnflags=8; targetname=d", slab_across(200)) +
                                 entity("func_door", "angle=-1; targetname=e", slab_across(216)));
    EXPECT_GT(Scenario(map).run("300 forward").feet().x, 300);
    EXPECT_LT(Scenario(as_quake3(map)).run("300 forward").feet().x, 200) << "there, the flag is not a key";
}

TEST(OtherGames, PassingOverAnItemFiresItsTargetsOnce) {
    EXPECT_EQ(SampleTrial("item-target").attempt.outcome, Outcome::finished);
    for (const auto& [item, keys, count] :
         {std::tuple{"weapon_nailgun", "", 1}, {"key_red_key", "", 1}, {"ammo_cells", "spawnflags=512", 0}}) {
        Scenario scenario(map_of(wide_floor(), standing(item, {200, 0, 150}, fmt::format("target=r;{}", keys)) +
                                                   entity("trigger_relay", "targetname=r; message=taken")));
        EXPECT_EQ(scenario.run("120 forward; 240 back").count(Type::message), count) << item;
    }
}

TEST(OtherGames, AQuake3PadThrowsAsHighAsItDidThere) {
    const auto height = [](std::string_view target, bool is_quake3) {
        const std::string map =
            map_of(wide_floor(), entity("trigger_push", "target=t", block({-32, -32, 0}, {32, 32, 8})) +
                                     entity(target, "targetname=t; origin=300 0 400"));
        return Scenario(is_quake3 ? as_quake3(map) : map).run("150").highest();
    };
    EXPECT_NEAR(height("info_notnull", false), 376, 1);
    EXPECT_NEAR(height("info_notnull", true), 396, 1);
    EXPECT_NEAR(height("target_position", false), 396, 1);
}

TEST(OtherGames, AQuake3HurtIsQuickAndCanStartOff) {
    const auto harm = [](std::string_view keys, std::string_view others = "") {
        const std::string hurt = entity("trigger_hurt", fmt::format("dmg=2; targetname=h;{}", keys), round_start());
        return 100 - Scenario(as_quake3(map_of(wide_floor(), hurt + std::string(others)))).run("120").player().health;
    };
    EXPECT_EQ(harm(""), 20);
    EXPECT_EQ(harm("spawnflags=16"), 2);
    EXPECT_EQ(harm("spawnflags=1"), 0);
    EXPECT_EQ(harm("spawnflags=1", entity("trigger_once", "target=h; delay=0.5", round_start())), 10);
}

TEST(OtherGames, AQuake2TeleporterWorksAndCanBeSeen) {
    Scenario scenario(map_of(wide_floor(), standing("misc_teleporter", {200, 0, 0}, "target=t") +
                                               standing("misc_teleporter_dest", {0, 900, 0}, "targetname=t")));
    EXPECT_NEAR(scenario.run_until("forward slide", Type::teleport).feet().y, 900, 1);
    EXPECT_GT(scenario.level.surfaces.size(), Scenario(map_of(wide_floor())).level.surfaces.size());
}

TEST(OtherGames, ANamedSecretDoorOpensToAShotOnlyWithItsFlag) {
    for (const int flags : {0, 16}) {
        Scenario scenario(
            map_of(wide_floor(), entity("func_door_secret", fmt::format("targetname=s; angle=90; spawnflags={}", flags),
                                        slab_across(200))));
        EXPECT_EQ(scenario.run("1 fire; 30").count(Type::machine), flags / 16);
    }
}

TEST(OtherGames, ATextureInAFolderOfSkiesIsSky) {
    for (const auto& [texture, is_sky] :
         {std::pair{"oajg_sky/ctf1", true}, {"mine/skies/red", true}, {"skyscraper/wall", false}}) {
        EXPECT_EQ(Scenario(map_of(wide_floor(texture))).level.surfaces.front().sky, is_sky) << texture;
    }
}

TEST(Placing, ATeleportIntoAnOccupiedCellStaysInsideIt) {
    SampleTrial scenario("teleport-through-wall");
    EXPECT_LT(length(scenario.feet()), 25);
    EXPECT_FALSE(do_any_overlap(scenario));
}

TEST(Placing, NothingPutsABodyBeyondAWall) {
    const std::string cell = wide_floor() + block({-33, -33, 60}, {33, 33, 64}) + block({-33, -33, 0}, {-29, 33, 60}) +
                             block({29, -33, 0}, {33, 33, 60}) + block({-33, -33, 0}, {33, -29, 60}) +
                             block({-33, 29, 0}, {33, 33, 60});
    const Box inside{{-29, -29, 0}, {29, 29, 5}};
    const auto is_inside = [&](const Body& body) {
        return inside.touches({body.motion.position, body.motion.position});
    };

    Scenario stepping_out(map_of(cell), "medjay");
    EXPECT_EQ(stepping_out.run("200 hack").count(Type::no_room), 1);
    EXPECT_TRUE(is_inside(stepping_out.player()));

    for (const std::string& body : frozen_defs()->table<BodyDef>().names) {
        EXPECT_TRUE(is_inside(Scenario(map_of(cell), body).player())) << body;
        Scenario spawning(map_of(cell, dummy(body, {24, 0, 0}), {500, 0, 0}));
        EXPECT_TRUE(spawning.spawned() == nullptr || is_inside(*spawning.spawned())) << body;
    }

    Scenario enemy_sent(map_of(cell, dummy("medjay", {500, 0, 0}) +
                                         standing("info_teleport_destination", {}, "targetname=t") +
                                         entity("trigger_teleport", "target=t", slab_across(490))));
    EXPECT_EQ(enemy_sent.run("30").count(Type::teleport), 0) << "it waits for room";
    EXPECT_EQ(enemy_sent.player().health, 100);
}

TEST(Placing, ABodyThatIsBuriedNeverComesOutThroughTheFloor) {
    const std::string thin_floor = block({-999, -999, -16}, {999, 999, 0});
    const std::string pillar = block({400, -100, 0}, {600, 100, 300});
    const std::string teleport = standing("info_teleport_destination", {500, 0, 0}, "targetname=t") +
                                 entity("trigger_teleport", "target=t", round_start());
    for (const std::string& map : {map_of(thin_floor + pillar, teleport),
                                   map_of(thin_floor, teleport + entity("func_wall", "targetname=w", pillar)),
                                   map_of(thin_floor + pillar, "", {500, 0, 0})}) {
        Scenario scenario(map);
        EXPECT_EQ(scenario.run("60").feet().z, 0);
        EXPECT_GT(distance(scenario.feet(), Vec3{}), 300);
    }
}

TEST(Placing, ABodyWaitsToReformUntilThePlayerHasLeftItsPlace) {
    Scenario scenario(map_of(wide_floor(), dummy("scarab", {100, 0, 0}, "respawn=1")));
    kill(scenario.sim(), *scenario.spawned(), BodyId::none);
    EXPECT_EQ(scenario.run("1").place({100, 0, 0}).run("300").count(Type::form), 0);
    EXPECT_EQ(scenario.run("60 forward").count(Type::form), 1);
}

TEST(Hazards, OneGivesNoShelterFromAnother) {
    EXPECT_EQ(SampleTrial("scratch-shields").attempt.deaths, 1);
    const std::string scratch = entity("trigger_hurt", "dmg=1", round_start());
    const auto after_a_tick = [](const std::string& brushes, const std::string& entities) {
        return Scenario(map_of(wide_floor() + brushes, entities)).run("1").player().health;
    };
    const auto pool = [](std::string_view liquid) { return block({-99, -99, 0}, {99, 99, 8}, liquid); };
    EXPECT_EQ(after_a_tick(pool("lava"), scratch), 79);
    EXPECT_EQ(after_a_tick("", scratch + scratch), 98);
    EXPECT_EQ(Scenario(map_of(wide_floor(), scratch + entity("func_hazard", "", slab_across(30))))
                  .run("30 forward")
                  .count(Type::knockback),
              1);

    Scenario crushed(
        map_of(wide_floor(), scratch + entity("func_train", "target=a; dmg=50", block({-50, -50, 60}, {50, 50, 70})) +
                                 entity("path_corner", "targetname=a; target=b; origin=-50 -50 60") +
                                 entity("path_corner", "targetname=b; origin=-50 -50 0")));
    EXPECT_EQ(crushed.run("60").player().health, 49);
}

TEST(Checkpoints, OneCrossedOnTheWayIntoAPitIsNotSavedThere) {
    SampleTrial scenario("checkpoint-in-pit");
    EXPECT_EQ(scenario.feet(), Vec3{});
    EXPECT_EQ(scenario.count(Type::checkpoint), 0);
    EXPECT_EQ(scenario.count(Type::split), 1);
}

TEST(Checkpoints, APitIsAPitHoweverTallOrLowTheTriggersAre) {
    const std::string pit = sample_text("checkpoint-in-pit.map");
    const std::string bare = pit.substr(0, pit.rfind("{\n\"classname\""));
    for (const std::string& map :
         {pit + entity("trigger_finish", "", block({900, -99, -2000}, {916, 99, 200})),
          pit + entity("trigger_finish", "", block({2000, -99, -2000}, {2016, 99, -1900})),
          bare + entity("trigger_checkpoint", "", block({180, -200, -900}, {200, 200, 200}))}) {
        Scenario scenario(map);
        EXPECT_EQ(scenario.run(sample_text("checkpoint-in-pit.txt")).feet(), Vec3{});
        EXPECT_EQ(scenario.count(Type::split), 1);
    }
}

TEST(Checkpoints, OneIsSavedAfterAShortDropAtOnceAndAfterALongOneFartherOn) {
    for (const auto& [depth, least_x, most_x] : {std::tuple{128, 100, 400}, {900, 1400, 1900}}) {
        Scenario scenario(
            map_of(block({-99, -99, -16}, {99, 99, 0}) + block({99, -99, -depth - 16}, {4000, 99, -depth}),
                   entity("trigger_checkpoint", "", block({150, -99, -99}, {160, 99, 99}))));
        EXPECT_THAT(scenario.run_until("forward", Type::checkpoint).feet().x,
                    testing::AllOf(testing::Gt(least_x), testing::Lt(most_x)));
    }
}

TEST(Checkpoints, OneAboveADropIsSavedIfTheLevelGoesOnDownThere) {
    Scenario scenario(sample_text("checkpoint-in-pit.map") +
                      entity("trigger_finish", "", block({700, 150, -900}, {716, 200, -800})));
    EXPECT_EQ(scenario.run(sample_text("checkpoint-in-pit.txt")).feet().z, -900);
}

TEST(Checkpoints, NoneIsSavedInAHazardThatGraceHidesOrOnABodysHead) {
    const std::string checkpoint = entity("trigger_checkpoint", "", slab_across(100));
    Scenario graced(map_of(wide_floor(), checkpoint + entity("trigger_hurt", "dmg=999", slab_across(60, 900))));
    EXPECT_EQ(graced.run("1 retry; 60 forward; 200").count(Type::checkpoint), 0);

    Scenario perched(map_of(wide_floor(), checkpoint + dummy("medjay", {100, 0, 0})));
    EXPECT_EQ(perched.place({100, 0, 90}).run("120").count(Type::checkpoint), 0);
    EXPECT_EQ(perched.run("90 forward").count(Type::checkpoint), 1);
}

TEST(Checkpoints, OneThatKillsAPlayerWhoDoesNothingIsGivenUp) {
    Scenario scenario(map_of(block({-99, -99, -16}, {99, 99, 0}),
                             entity("func_wall", "targetname=bridge", block({99, -99, -16}, {900, 99, 0})) +
                                 entity("trigger_checkpoint", "killtarget=bridge; delay=1", slab_across(200))));
    ASSERT_GT(scenario.run_until("forward", Type::checkpoint).feet().x, 99);
    EXPECT_EQ(scenario.run("1200").feet(), Vec3{});
    EXPECT_EQ(scenario.attempt.deaths, 2);
}

TEST(Checkpoints, HoldingRetryGoesBackOneMoreAndTappingItNever) {
    Scenario scenario(map_of(wide_floor(), entity("trigger_checkpoint", "", slab_across(200)) +
                                               entity("trigger_checkpoint", "", slab_across(600))));
    EXPECT_NEAR(scenario.run("240 forward; 9 retry; 9; 9 retry").feet().x, 590, 20);
    EXPECT_TRUE(scenario.events.back().as<payload::Respawn>().seems_stuck) << "the screen says how to go further back";
    EXPECT_NEAR(scenario.run("1; 130 retry").feet().x, 190, 20);
    EXPECT_EQ(scenario.run("999 retry").feet(), Vec3{});
    EXPECT_EQ(scenario.run("240 forward").count(Type::checkpoint), 2);
}

TEST(TwiceInATick, ARelayPassesOnBoth) {
    EXPECT_EQ(SampleTrial("relay-twice").count(Type::message), 1);
}

TEST(TwiceInATick, TwoCheckpointsAreBothSplitAndAToggledDoorToggles) {
    Scenario scenario(map_of(wide_floor(), entity("trigger_checkpoint", "", round_start()) +
                                               entity("trigger_checkpoint", "", round_start())));
    EXPECT_EQ(scenario.run("1").attempt.splits.size(), 2);

    std::string entities = entity("func_door", "targetname=d; spawnflags=32; angle=-1", slab_across(200)) +
                           entity("func_door", "targetname=d; spawnflags=32; angle=-1", slab_across(216));
    for (int signals = 1; signals <= 3; ++signals) {
        entities += entity("trigger_once", "target=d", round_start());
        EXPECT_EQ(Scenario(map_of(wide_floor(), entities)).run("400 forward").feet().x > 200, signals % 2 == 1);
    }
}

TEST(TwiceInATick, RelaysThatMultiplyTheirSignalsAreBounded) {
    for (const char* delay : {"0", "0.01"}) {
        std::string entities = entity("trigger_once", "target=r", round_start());
        for (int relay = 0; relay < 12; ++relay) {
            entities +=
                entity("trigger_relay", fmt::format("targetname=r; target=r; message={}; delay={}", relay, delay));
        }
        Scenario scenario(map_of(wide_floor(), entities));
        EXPECT_LE(scenario.run("20").run("1").count(Type::message), 12 * 256);
    }
}

TEST(Shoving, ARiderOnARiderIsCarriedToo) {
    EXPECT_NEAR(SampleTrial("rider-on-rider").feet().z, 364, 1e-6);
}

TEST(Shoving, NoMachinePutsOneBodyInsideAnother) {
    const std::string stack = dummy("medjay", {0, 0, 8}) + dummy("medjay", {0, 0, 64});
    const std::string row = dummy("medjay", {40, 0, 0}) + dummy("medjay", {80, 9, 0});
    const Vec3 deck{128, 128, 8};
    const std::vector<std::pair<std::string, std::string>> maps{
        {"a stack, sideways", map_of(wide_floor(), stack + train_of({-64, -64, 0}, deck, {300, 200, 0}), {0, 0, 120})},
        {"a stack, under a ceiling", map_of(wide_floor() + block({-99, -99, 220}, {99, 99, 230}),
                                            stack + train_of({-64, -64, 0}, deck, up * 300.0), {0, 0, 120})},
        {"a row, by a piston", map_of(wide_floor(), row + train_of({-60, -64, 0}, {32, 128, 99}, {300, 0, 0}))},
        {"a row, against a wall",
         map_of(wide_floor() + slab_across(200), row + train_of({-60, -64, 0}, {32, 128, 99}, {300, 0, 0}))},
        {"riders, swept off by a beam",
         map_of(wide_floor() + block({100, -99, 30}, {110, 99, 40}),
                dummy("medjay", {40, 0, 8}) + train_of({-64, -64, 0}, deck, {300, 0, 0}), up * 8.0)}};
    for (const auto& [name, map] : maps) {
        Scenario scenario(map);
        const Vec3 start = scenario.feet();
        for (int tick = 0; tick < 360; ++tick) {
            ASSERT_FALSE(do_any_overlap(scenario.run("1"))) << name << " at tick " << tick;
            ASSERT_FALSE(scenario.is_in_solid(scenario.player())) << name;
        }
        EXPECT_GT(distance(scenario.feet(), start), 30) << name;
    }
    Scenario carried(maps[0].second);
    const auto lead = [&] { return carried.feet() - carried.spawned()->motion.position; };
    carried.run("10");
    const Vec3 once_landed = lead();
    carried.run("400");
    EXPECT_LT(distance(lead(), once_landed), 1e-6);
}

TEST(Navigation, AWalkerFarOutAmongManyStillHasAMesh) {
    Scenario scenario(sample_text("far-navigation.map"));
    double nearest = infinity;
    for (int tick = 0; tick < 900; ++tick) {
        nearest = std::min(nearest, distance(scenario.run("1").feet(), scenario.world().bodies.back().motion.position));
    }
    EXPECT_LT(nearest, 100);
}

TEST(Navigation, PastItsRealLimitTheGroundNearEveryoneIsKeptAndTheLevelSaysSo) {
    std::string scarabs;
    for (int index = 0; index < 81; ++index) {
        scarabs += standing("body_scarab", {7000 * (index / 9 - 4), 7000 * (index % 9 - 4) + 99, 0});
    }
    const Level level = or_throw(
        level_from_text(map_of(block({-32000, -32000, -16}, {32000, 32000, 0}), scarabs), "a.map", *frozen_defs()));
    EXPECT_THAT(level.warnings.at(0).cause, HasSubstr("2048 squares"));
    const TileChoice choice = choose_tiles(level.solids, walkers_places(level));
    for (const BodySpawn& spawn : level.spawns) {
        EXPECT_EQ(std::ranges::count(choice.tiles, glm::ivec2{glm::floor(Vec2{spawn.place.feet} / nav_tile_size)}), 1);
    }
}

} // namespace kheper
