#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string court() {
    return block({-1500, -1500, -64}, {1500, 1500, 0});
}

int count_of(Scenario& scenario, std::string_view body) {
    return static_cast<int>(
        std::ranges::count(scenario.world().bodies, body, [&](const Body& b) { return (*scenario.defs)[b.def].name; }));
}

} // namespace

TEST(Roster, TheBombardierLeadsARunner) {
    Scenario scenario(map_of(block({-999, -3000, -64}, {999, 3000, 0}),
                             standing("body_bombardier", {600, 0, 0}, "angle=200"), {0, -500, 0}));
    EXPECT_GT(scenario.run("480 move=-0.6,0").count(Type::hurt), 0);
}

TEST(Roster, ASphinxIsRootedAndItsHeadHasLimits) {
    Scenario scenario(map_of(court(), standing("body_sphinx", {500, 0, 0}, "angle=0")));
    scenario.run("1 fire; 900");
    EXPECT_EQ(scenario.spawned()->motion.position, Vec3(500, 0, 0));
    EXPECT_EQ(scenario.spawned()->facing, 0);

    Scenario within(map_of(court()), "sphinx");
    EXPECT_EQ(within.run("60 forward jump dash yaw=170 pitch=85").feet(), Vec3(0, 0, 0));
    EXPECT_EQ(aim_of(within.player()).yaw, 110);
    EXPECT_EQ(aim_of(within.player()).pitch, 60);
}

TEST(Roster, ASphinxThatFacedYouIsTakenFacingYourWay) {
    Scenario scenario(map_of(court(), dummy("sphinx", {500, 0, 0}, "angle=180")));
    EXPECT_EQ(aim_of(scenario.run("40 hack").player()).yaw, 0);
}

TEST(Roster, AnIbisFliesUntilItsStaminaIsSpentAndThenGlidesDown) {
    Scenario scenario(map_of(court()), "ibis");
    EXPECT_GT(scenario.run("240 jump").feet().z, 800);
    EXPECT_EQ(move_name(scenario.motion()), "fly");
    EXPECT_GT(scenario.run("300").feet().z, 800);
    scenario.run_until("jump", Type::land);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 0);
}

TEST(Roster, AnAmmitsChargeScattersEnemies) {
    Scenario scenario(map_of(court(), dummy("medjay", {300, 50, 0}) + dummy("medjay", {400, -50, 0})), "ammit");
    EXPECT_GT(scenario.run("1 ability; 150").feet().x, 500);
    EXPECT_GT(scenario.spawned(0)->motion.position.y, 120);
    EXPECT_LT(scenario.spawned(1)->motion.position.y, -120);
}

TEST(Roster, AScarabFitsADuct) {
    const std::string map = map_of(court() + block({100, -99, 22}, {300, 99, 99}));
    EXPECT_GT(Scenario(map, "scarab").run("150 forward").feet().x, 320);
    EXPECT_LT(Scenario(map, "jackal").run("150 forward slide").feet().x, 100);
}

TEST(Lector, TwoFireballsMergeIntoAStrongerOne) {
    Scenario scenario(map_of(court(), dummy("ammit", {1200, 0, 0})), "lector");
    EXPECT_EQ(scenario.run("1 fire; 30").world().projectiles.size(), 2);
    EXPECT_EQ(scenario.run_until("", Type::merge).world().projectiles.size(), 1);
    scenario.run_until("", Type::hurt);
    EXPECT_LT(scenario.spawned()->health, 300 - 2 * 20);
}

TEST(Lector, AFireballFollowsItsQuarryAndOneLedIntoAPillarIsGone) {
    for (const bool has_pillar : {false, true}) {
        Scenario scenario(map_of(court() + (has_pillar ? block({40, 150, 0}, {140, 600, 400}) : ""),
                                 standing("body_lector", {1200, 0, 0}, "angle=180")));
        scenario.spawned()->kit.ability2.cooldown = 9999;
        scenario.run_until("", Type::fire).spawned()->mind.brain = {};
        scenario.run("110 left; 600");
        EXPECT_TRUE(scenario.world().projectiles.empty());
        EXPECT_EQ(scenario.player().health == 100, has_pillar);
    }
}

TEST(Lector, BlinksToAVantageWhenYouCloseIn) {
    Scenario scenario(
        map_of(court() + block({600, 600, 0}, {800, 800, 200}),
               standing("body_lector", {200, 0, 0}, "angle=180") + standing("info_vantage", {630, 630, 200})));
    scenario.run_until("", Type::blink);
    EXPECT_LT(distance(scenario.spawned()->motion.position, Vec3{630, 630, 200}), 1);
}

TEST(Lector, WithNoVantageNeverBlinksOffAnIsland) {
    Scenario scenario(
        map_of(block({-300, -300, -64}, {300, 300, 0}), standing("body_lector", {200, 0, 0}, "angle=180")));
    scenario.player().timers.grace = 9999;
    scenario.spawned()->kit.ability2.cooldown = 9999;
    EXPECT_GT(scenario.run("900").count(Type::blink), 0);
    EXPECT_NE(scenario.spawned(), nullptr);
}

TEST(Lector, SummonsThreeAtATimeAndAtMostSix) {
    Scenario scenario(map_of(court()), "lector");
    EXPECT_EQ(count_of(scenario.run("1 ability2; 120"), "ibis"), 3);
    EXPECT_EQ(count_of(scenario.run("1500; 1 ability2; 1500; 1 ability2; 120"), "ibis"), 6);
    EXPECT_EQ(scenario.player().health, 150);
}

TEST(Lector, YourSummonsFightForYouAndAreFought) {
    Scenario scenario(map_of(court(), dummy("medjay", {500, 0, 0})), "lector");
    scenario.run("1 ability2").run_until("", Type::hurt);
    EXPECT_LT(scenario.spawned()->health, 80);
    EXPECT_EQ(scenario.player().health, 150);

    scenario.spawned()->mind.brain = (*scenario.defs)[scenario.spawned()->def].brain;
    scenario.spawned()->health = 1e6;
    EXPECT_LT(count_of(scenario.run("2400"), "ibis"), 3);
}

TEST(Monsters, BecomeTheNearestOfOurBodies) {
    Scenario scenario(map_of(court(), standing("monster_dog", {300, 0, 0}) + standing("monster_wizard", {400, 0, 0}) +
                                          standing("monster_unheard_of", {500, 0, 0}) +
                                          standing("monster_fish", {600, 0, 0}) +
                                          standing("monster_ogre", {700, 0, 0}, "spawnflags=768")));
    EXPECT_EQ(scenario.world().bodies.size(), 4);
    for (const char* body : {"jackal", "ibis", "medjay"}) {
        EXPECT_EQ(count_of(scenario, body), 1) << body;
    }
}

TEST(Brains, ANewKindOfEnemyIsOneFile) {
    const Sandbox mod;
    mod.write("brains/hopper.toml",
              "extends = 'guard'\n[states.alert]\nenter = [{ do = 'jump' }]\nexit = [{ do = 'dash' }]");
    Scenario scenario(map_of(court(), standing("body_medjay", {900, 0, 0}, "angle=180; brain=hopper")), "", mod.defs());
    scenario.run("120");
    EXPECT_EQ(scenario.count(Type::jump), 1);
    EXPECT_EQ(scenario.count(Type::dash), 1);
}

TEST(Determinism, ASnapshotTakenInMidFightContinuesBitForBit) {
    std::string everyone = entity("info_waypoint", "origin=0 700 200") + standing("info_vantage", {-900, 0, 0});
    double bearing = 0;
    for (const std::string& body : frozen_defs()->table<BodyDef>().names) {
        bearing += 27;
        everyone += standing("body_" + body, heading_of(bearing) * 800.0, fmt::format("angle={}", bearing + 180));
    }
    Scenario scenario(map_of(court() + block({200, -300, 0}, {260, 300, 150}), everyone));
    scenario.player().health = 1e6;
    EXPECT_GT(scenario.run("600 left fire").count(Type::hurt), 3);
    Attempt copy = scenario.attempt;
    Scratch cold;
    Events events;
    for (int tick = 0; tick < 1200; ++tick) {
        const Command command{.ahead = 100, .yaw = static_cast<std::int16_t>(tick * 100 % 18000)};
        scenario.advance(command);
        advance(copy, command, scenario.level, *scenario.defs, cold, events);
    }
    EXPECT_EQ(hash_of(copy), hash_of(scenario.attempt));
}

} // namespace kheper
