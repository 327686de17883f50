// None of these has code of its own: each follows from the general rules.
#include "sim/combat/health.hpp"
#include "sim/move/forces.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string prop_at(std::string_view kind, double x, double y = 0, std::string_view keys = "") {
    return entity(fmt::format("prop_{}", kind), fmt::format("origin={} {} 18; {}", x, y, keys));
}

void shove(Scenario& scenario, Body& body, const Vec3& impulse, std::string_view force = "shove") {
    push(scenario.sim(), body, scenario.defs->table<ForceDef>().find(force), impulse);
}

/// Has just fired a rocket into a wall at its back, and is flying along +X.
Scenario blasted_forward() {
    Scenario scenario(
        map_of(wide_floor() + block({-99, -99, 0}, {-30, 99, 200}) + block({-99, -999, 64}, {9000, 999, 99})),
        "bombardier");
    scenario.run("1 fire yaw=180 pitch=-20").run_until("yaw=0 pitch=0", Type::blast);
    return scenario;
}

} // namespace

TEST(Blasts, ARocketAtYourFeetThrowsYouHigherThanADoubleJumpAndYouSurvive) {
    Scenario scenario(map_of(wide_floor()), "bombardier");
    EXPECT_GT(scenario.run("1 fire pitch=-89; 300").highest(), 2 * 104);
    EXPECT_GT(scenario.player().health, 115);
    EXPECT_LT(scenario.player().health, 140);
}

TEST(Blasts, AGrenadeShotInMidAirBurstsThereAndThrowsYouWithNoWallNear) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place(up * 3000.0).run("1 ability pitch=-80; 17");
    const Vec3 grenade = scenario.world().projectiles.at(0).position;
    const Aim aim = aim_along(grenade - eye_of(scenario.player(), *scenario.defs));
    scenario.run(fmt::format("1 fire yaw={} pitch={}", aim.yaw, aim.pitch));
    ASSERT_EQ(scenario.count(Type::blast), 1);
    EXPECT_EQ(std::ranges::find(scenario.events, Type::blast, &Event::type)->position, grenade);
    const double height = scenario.feet().z;
    EXPECT_GT(scenario.run("120").highest(), height + 104);
}

TEST(Blasts, ARifleBoltSetsOffAGrenadeToo) {
    Scenario scenario(map_of(wide_floor()), "medjay");
    scenario.place(up * 3000.0).run("1 ability pitch=-90; 20; 1 fire pitch=-82; 10");
    EXPECT_EQ(scenario.count(Type::blast), 1);
}

TEST(Blasts, ASlideOrDashBegunAfterOneKeepsItsSpeedForTheWholeMove) {
    Scenario fading = blasted_forward();
    EXPECT_LT(fading.run("240").speed(), 1);

    Scenario sliding = blasted_forward();
    const double speed = sliding.run_until("slide", Type::slide).speed();
    EXPECT_GT(speed, 700);
    EXPECT_NEAR(sliding.run("600 slide").speed(), speed, 1e-6);

    Scenario dashing = blasted_forward();
    shove(dashing, dashing.player(), {90000, 0, 0}, "blast");
    const double greater = dashing.run("1 dash").speed();
    EXPECT_GT(greater, 1400);
    EXPECT_TRUE(
        dashing.run("18").always([&](const Motion& m) { return std::abs(length(flat(m.velocity)) - greater) < 1e-6; }));
}

TEST(Blasts, AWallShieldsAndHarmFallsOffWithDistance) {
    const auto after_rocket = [](double range, const std::string& wall) {
        Scenario scenario(map_of(wide_floor() + wall, dummy("mason", {0, range, 0}), {-400, 0, 0}), "bombardier");
        const Body body = *scenario.run("1 fire pitch=-7.5; 240").spawned();
        return std::pair(body.health, body.motion.position.y - range);
    };
    EXPECT_LT(after_rocket(60, "").first, after_rocket(140, "").first);
    EXPECT_LT(after_rocket(140, "").first, 160);
    EXPECT_GT(after_rocket(60, "").second, 50);
    EXPECT_EQ(after_rocket(60, block({-99, 20, 0}, {99, 21, 99})), std::pair(160.0, 0.0));
}

TEST(Blasts, AnEnemysHurtsAndThrowsOtherEnemies) {
    Scenario scenario(map_of(wide_floor(), standing("body_bombardier", {700, 0, 0}, "angle=180; brain=sentry") +
                                               dummy("medjay", {0, 70, 0})));
    scenario.run_until("", Type::blast).run("30");
    EXPECT_LT(scenario.spawned(1)->health, 80);
    EXPECT_GT(scenario.spawned(1)->motion.position.y, 120);
}

TEST(Blasts, TheVortexPullsInward) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {500, 220, 0})), "bombardier");
    scenario.run("1 ability2 pitch=2").run_until("", Type::blast).run("60");
    EXPECT_LT(scenario.spawned()->motion.position.y, 120);
}

TEST(Forces, TwoPushesAddUpAndAddToSteering) {
    const auto speed_after = [](int pushes, const std::string& script) {
        Scenario scenario(map_of(wide_floor()));
        scenario.place(up * 900.0).run(script);
        for (int given = 0; given < pushes; ++given) {
            shove(scenario, scenario.player(), {20000, 0, 0}, given == 1 ? "blast" : "shove");
        }
        return scenario.run("1").speed();
    };
    const double one = speed_after(1, "1");
    EXPECT_NEAR(speed_after(2, "1"), 2 * one, 10);
    EXPECT_NEAR(speed_after(3, "1"), 3 * one, 10);
    EXPECT_NEAR(speed_after(1, "60 forward"), one + 400, 1e-6);
}

TEST(Forces, AHeavyBodyIsThrownLessFarAndNoneFasterThanTheMaximum) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {0, 200, 0}) + dummy("mason", {0, 400, 0})));
    shove(scenario, *scenario.spawned(0), {40000, 0, 0});
    shove(scenario, *scenario.spawned(1), {40000, 0, 0});
    shove(scenario, scenario.player(), {1e9, 0, 0});
    EXPECT_NEAR(length(scenario.motion().velocity), 900, 1e-6);
    scenario.run("240");
    EXPECT_NEAR(scenario.spawned(0)->motion.position.x / scenario.spawned(1)->motion.position.x, 150.0 / 80, 0.01);
}

TEST(Forces, APushEndsTheMoveAndTheFallAndFollowsItsCurves) {
    const Sandbox mod;
    mod.write("forces/mine.toml",
              "most = 999\nnever_down = true\nduration = 1\nhorizontal = [[0, 1], [0.5, 0.2], [1, 0]]");
    Scenario scenario(map_of(wide_floor()), "", mod.defs());
    scenario.place(up * 9000.0).run("5 slide");
    shove(scenario, scenario.player(), {70 * 300, 0, -70 * 400}, "mine");
    EXPECT_EQ(scenario.motion().move, Move::free);
    EXPECT_NEAR(distance(scenario.motion().velocity, Vec3{300, 0, 0}), 0, 1e-6);
    EXPECT_NEAR(scenario.run("61").speed(), 60, 1e-6);
    EXPECT_NEAR(scenario.run("60").speed(), 0, 1e-6);
}

TEST(Forces, APushIntoAWallOrCeilingDoesNotComeBackAsARecoil) {
    Scenario scenario(map_of(wide_floor() + block({40, -999, 0}, {99, 999, 9000})));
    scenario.place(up * 5000.0);
    shove(scenario, scenario.player(), {60000, 0, 0}, "blast");
    EXPECT_NEAR(scenario.run("240").feet().x, 24, 0.05);

    Scenario roofed(map_of(wide_floor() + block({-99, -99, 5060}, {99, 99, 5099})));
    roofed.place(up * 5000.0);
    shove(roofed, roofed.player(), up * 70000.0, "blast");
    EXPECT_GT(roofed.run("60").motion().velocity.z, -1100 * 0.5);
}

TEST(Forces, BulletsDoNotBreakAStride) {
    Scenario scenario(map_of(wide_floor()));
    scenario.run("5 slide");
    shove(scenario, scenario.player(), {0, 2500, 0}, "bullet");
    EXPECT_EQ(scenario.motion().move, Move::slide);
}

TEST(Props, APoundThrowsAJarIntoAnEnemyAndItSetsOffTheNextJar) {
    Scenario scenario(
        map_of(wide_floor(), prop_at("jar", 50) + prop_at("jar", 330, 150) + dummy("mason", {300, 0, 0})));
    scenario.run("5").place(up * 100.0).run("1 slide").run_until("", Type::blast);
    EXPECT_LT(scenario.spawned()->health, 60) << "the blow of the jar, and its blast";
    EXPECT_TRUE(scenario.world().props[1].present);
    EXPECT_EQ(scenario.run("30").count(Type::blast), 1);
    EXPECT_FALSE(scenario.world().props[1].present);
    EXPECT_EQ(scenario.count(Type::hurt), 1) << "the second blast reaches him too";
}

TEST(Props, TheShockwaveHurtsEnemiesButNotThePounder) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {80, 0, 0})));
    EXPECT_NEAR(scenario.place(up * 200.0).run("1 slide; 200").highest(), 250, 0.1);
    EXPECT_LT(scenario.spawned()->health, 80);
    EXPECT_EQ(scenario.player().health, 100);
}

TEST(Props, AreThrownByShotsBlowsAndBodiesAndComeToRest) {
    for (const char* script : {"1 fire pitch=-25", "1 melee pitch=-25", "30 forward"}) {
        Scenario scenario(map_of(wide_floor(), prop_at("orb", 60)));
        scenario.run("30").run(script).run("1200");
        EXPECT_GT(scenario.world().props[0].position.x, 65) << script;
        EXPECT_TRUE(scenario.world().props[0].asleep) << script;
        EXPECT_EQ(scenario.player().health, 100);
    }
}

TEST(Props, HurtWhatTheyHitAtSpeedAndNotWhatTheyNudge) {
    const auto health_after = [](const char* script) {
        return Scenario(map_of(wide_floor(), prop_at("orb", 60) + dummy("mason", {220, 0, 0})))
            .run(script)
            .spawned()
            ->health;
    };
    EXPECT_LT(health_after("1 melee pitch=-10; 240"), 130);
    EXPECT_EQ(health_after("90 move=0,0.4; 240"), 160);
}

TEST(Props, ATargetFiresItsTargetAndReforms) {
    Scenario scenario(map_of(wide_floor(), prop_at("target", 400, 0, "message=hit; respawn=1")));
    EXPECT_EQ(scenario.run("1 fire pitch=-3; 5").count(Type::message), 1);
    EXPECT_FALSE(scenario.world().props[0].present);
    EXPECT_TRUE(scenario.run("120").world().props[0].present);
}

TEST(Props, APileSleepsAndFallsWhenWhatHoldsItGoes) {
    Scenario scenario(map_of(wide_floor(), prop_at("target", 400) + entity("prop_urn", "origin=400 0 70") +
                                               entity("prop_urn", "origin=400 0 120")));
    ASSERT_TRUE(std::ranges::all_of(scenario.run("240").world().props, &Prop::asleep));
    const double top = scenario.world().props[2].position.z;
    EXPECT_NEAR(scenario.run("1 fire pitch=-3; 240").world().props[2].position.z, top - 40, 0.1);
}

TEST(Props, RideALift) {
    Scenario scenario(map_of(
        wide_floor(), entity("func_plat", "height=200", block({-64, -64, 186}, {128, 64, 202})) + prop_at("urn", 90),
        up * 2.0));
    EXPECT_NEAR(scenario.run("240").world().props[0].position.z, 202, 0.1);
}

} // namespace kheper
