// None of these has code of its own: each follows from the general rules.
#include "sim/combat/health.hpp"
#include "sim/move/forces.hpp"
#include "support/sandbox.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string prop_at(std::string_view kind, double x, double y = 0, std::string_view keys = "") {
    return entity(fmt::format("prop_{}", kind), fmt::format("origin={} {} 18; {}", x, y, keys));
}

void shove(Trial& trial, Body& body, const Vec3& impulse, std::string_view force = "shove") {
    push(trial.sim(), body, trial.defs->shelf<ForceDef>().find(force), impulse);
}

/// Has just fired a rocket into a wall at its back, and is flying along +X.
Trial blasted_forward() {
    Trial trial(map_of(wide_floor() + block({-99, -99, 0}, {-30, 99, 200}) + block({-99, -999, 64}, {9000, 999, 99})),
                "bombardier");
    trial.run("1 fire yaw=180 pitch=-20").run_until("yaw=0 pitch=0", Type::blast);
    return trial;
}

} // namespace

TEST(Blasts, ARocketAtYourFeetThrowsYouHigherThanADoubleJumpAndYouSurvive) {
    Trial trial(map_of(wide_floor()), "bombardier");
    EXPECT_GT(trial.run("1 fire pitch=-89; 300").highest(), 2 * 104);
    EXPECT_GT(trial.player().health, 115);
    EXPECT_LT(trial.player().health, 140);
}

TEST(Blasts, AGrenadeShotInMidAirBurstsThereAndThrowsYouWithNoWallNear) {
    Trial trial(map_of(wide_floor()));
    trial.place(up * 3000.0).run("1 ability pitch=-80; 17");
    const Vec3 grenade = trial.world().projectiles.at(0).position;
    const Aim aim = aim_along(grenade - eye_of(trial.player(), *trial.defs));
    trial.run(fmt::format("1 fire yaw={} pitch={}", aim.yaw, aim.pitch));
    ASSERT_EQ(trial.count(Type::blast), 1);
    EXPECT_EQ(std::ranges::find(trial.events, Type::blast, &Event::type)->position, grenade);
    const double height = trial.feet().z;
    EXPECT_GT(trial.run("120").highest(), height + 104);
}

TEST(Blasts, ARifleBoltSetsOffAGrenadeToo) {
    Trial trial(map_of(wide_floor()), "medjay");
    trial.place(up * 3000.0).run("1 ability pitch=-90; 20; 1 fire pitch=-82; 10");
    EXPECT_EQ(trial.count(Type::blast), 1);
}

TEST(Blasts, ASlideOrDashBegunAfterOneKeepsItsSpeedForTheWholeMove) {
    Trial fading = blasted_forward();
    EXPECT_LT(fading.run("240").speed(), 1);

    Trial sliding = blasted_forward();
    const double speed = sliding.run_until("slide", Type::slide).speed();
    EXPECT_GT(speed, 700);
    EXPECT_NEAR(sliding.run("600 slide").speed(), speed, 1e-6);

    Trial dashing = blasted_forward();
    shove(dashing, dashing.player(), {90000, 0, 0}, "blast");
    const double greater = dashing.run("1 dash").speed();
    EXPECT_GT(greater, 1400);
    EXPECT_TRUE(
        dashing.run("18").always([&](const Motion& m) { return std::abs(length(flat(m.velocity)) - greater) < 1e-6; }));
}

TEST(Blasts, AWallShieldsAndHarmFallsOffWithDistance) {
    const auto after_rocket = [](double range, const std::string& wall) {
        Trial trial(map_of(wide_floor() + wall, dummy("mason", {0, range, 0}), {-400, 0, 0}), "bombardier");
        const Body body = *trial.run("1 fire pitch=-7.5; 240").spawned();
        return std::pair(body.health, body.motion.position.y - range);
    };
    EXPECT_LT(after_rocket(60, "").first, after_rocket(140, "").first);
    EXPECT_LT(after_rocket(140, "").first, 160);
    EXPECT_GT(after_rocket(60, "").second, 50);
    EXPECT_EQ(after_rocket(60, block({-99, 20, 0}, {99, 21, 99})), std::pair(160.0, 0.0));
}

TEST(Blasts, AnEnemysHurtsAndThrowsOtherEnemies) {
    Trial trial(map_of(wide_floor(), standing("body_bombardier", {700, 0, 0}, "angle=180; brain=sentry") +
                                         dummy("medjay", {0, 70, 0})));
    trial.run_until("", Type::blast).run("30");
    EXPECT_LT(trial.spawned(1)->health, 80);
    EXPECT_GT(trial.spawned(1)->motion.position.y, 120);
}

TEST(Blasts, TheVortexPullsInward) {
    Trial trial(map_of(wide_floor(), dummy("medjay", {500, 220, 0})), "bombardier");
    trial.run("1 ability2 pitch=2").run_until("", Type::blast).run("60");
    EXPECT_LT(trial.spawned()->motion.position.y, 120);
}

TEST(Forces, TwoPushesAddUpAndAddToSteering) {
    const auto speed_after = [](int pushes, const std::string& script) {
        Trial trial(map_of(wide_floor()));
        trial.place(up * 900.0).run(script);
        for (int given = 0; given < pushes; ++given) {
            shove(trial, trial.player(), {20000, 0, 0}, given == 1 ? "blast" : "shove");
        }
        return trial.run("1").speed();
    };
    const double one = speed_after(1, "1");
    EXPECT_NEAR(speed_after(2, "1"), 2 * one, 10);
    EXPECT_NEAR(speed_after(3, "1"), 3 * one, 10);
    EXPECT_NEAR(speed_after(1, "60 forward"), one + 400, 1e-6);
}

TEST(Forces, AHeavyBodyIsThrownLessFarAndNoneFasterThanTheMaximum) {
    Trial trial(map_of(wide_floor(), dummy("medjay", {0, 200, 0}) + dummy("mason", {0, 400, 0})));
    shove(trial, *trial.spawned(0), {40000, 0, 0});
    shove(trial, *trial.spawned(1), {40000, 0, 0});
    shove(trial, trial.player(), {1e9, 0, 0});
    EXPECT_NEAR(length(trial.motion().velocity), 900, 1e-6);
    trial.run("240");
    EXPECT_NEAR(trial.spawned(0)->motion.position.x / trial.spawned(1)->motion.position.x, 150.0 / 80, 0.01);
}

TEST(Forces, APushEndsTheMoveAndTheFallAndFollowsItsCurves) {
    const Sandbox mod;
    mod.write("forces/mine.toml",
              "most = 999\nnever_down = true\nduration = 1\nhorizontal = [[0, 1], [0.5, 0.2], [1, 0]]");
    Trial trial(map_of(wide_floor()), "", mod.defs());
    trial.place(up * 9000.0).run("5 slide");
    shove(trial, trial.player(), {70 * 300, 0, -70 * 400}, "mine");
    EXPECT_EQ(trial.motion().move, Move::free);
    EXPECT_NEAR(distance(trial.motion().velocity, Vec3{300, 0, 0}), 0, 1e-6);
    EXPECT_NEAR(trial.run("61").speed(), 60, 1e-6);
    EXPECT_NEAR(trial.run("60").speed(), 0, 1e-6);
}

TEST(Forces, APushIntoAWallOrCeilingDoesNotComeBackAsARecoil) {
    Trial trial(map_of(wide_floor() + block({40, -999, 0}, {99, 999, 9000})));
    trial.place(up * 5000.0);
    shove(trial, trial.player(), {60000, 0, 0}, "blast");
    EXPECT_NEAR(trial.run("240").feet().x, 24, 0.05);

    Trial roofed(map_of(wide_floor() + block({-99, -99, 5060}, {99, 99, 5099})));
    roofed.place(up * 5000.0);
    shove(roofed, roofed.player(), up * 70000.0, "blast");
    EXPECT_GT(roofed.run("60").motion().velocity.z, -1100 * 0.5);
}

TEST(Forces, BulletsDoNotBreakAStride) {
    Trial trial(map_of(wide_floor()));
    trial.run("5 slide");
    shove(trial, trial.player(), {0, 2500, 0}, "bullet");
    EXPECT_EQ(trial.motion().move, Move::slide);
}

TEST(Props, APoundThrowsAJarIntoAnEnemyAndItSetsOffTheNextJar) {
    Trial trial(map_of(wide_floor(), prop_at("jar", 50) + prop_at("jar", 330, 150) + dummy("mason", {300, 0, 0})));
    trial.run("5").place(up * 100.0).run("1 slide").run_until("", Type::blast);
    EXPECT_LT(trial.spawned()->health, 60) << "the blow of the jar, and its blast";
    EXPECT_TRUE(trial.world().props[1].present);
    EXPECT_EQ(trial.run("30").count(Type::blast), 1);
    EXPECT_FALSE(trial.world().props[1].present);
    EXPECT_EQ(trial.count(Type::hurt), 1) << "the second blast reaches him too";
}

TEST(Props, TheShockwaveHurtsEnemiesButNotThePounder) {
    Trial trial(map_of(wide_floor(), dummy("medjay", {80, 0, 0})));
    EXPECT_NEAR(trial.place(up * 200.0).run("1 slide; 200").highest(), 250, 0.1);
    EXPECT_LT(trial.spawned()->health, 80);
    EXPECT_EQ(trial.player().health, 100);
}

TEST(Props, AreThrownByShotsBlowsAndBodiesAndComeToRest) {
    for (const char* script : {"1 fire pitch=-25", "1 melee pitch=-25", "30 forward"}) {
        Trial trial(map_of(wide_floor(), prop_at("orb", 60)));
        trial.run("30").run(script).run("1200");
        EXPECT_GT(trial.world().props[0].position.x, 65) << script;
        EXPECT_TRUE(trial.world().props[0].asleep) << script;
        EXPECT_EQ(trial.player().health, 100);
    }
}

TEST(Props, HurtWhatTheyHitAtSpeedAndNotWhatTheyNudge) {
    const auto health_after = [](const char* script) {
        return Trial(map_of(wide_floor(), prop_at("orb", 60) + dummy("mason", {220, 0, 0})))
            .run(script)
            .spawned()
            ->health;
    };
    EXPECT_LT(health_after("1 melee pitch=-10; 240"), 130);
    EXPECT_EQ(health_after("90 move=0,0.4; 240"), 160);
}

TEST(Props, ATargetFiresItsTargetAndReforms) {
    Trial trial(map_of(wide_floor(), prop_at("target", 400, 0, "message=hit; respawn=1")));
    EXPECT_EQ(trial.run("1 fire pitch=-3; 5").count(Type::message), 1);
    EXPECT_FALSE(trial.world().props[0].present);
    EXPECT_TRUE(trial.run("120").world().props[0].present);
}

TEST(Props, APileSleepsAndFallsWhenWhatHoldsItGoes) {
    Trial trial(map_of(wide_floor(), prop_at("target", 400) + entity("prop_urn", "origin=400 0 70") +
                                         entity("prop_urn", "origin=400 0 120")));
    ASSERT_TRUE(std::ranges::all_of(trial.run("240").world().props, &Prop::asleep));
    const double top = trial.world().props[2].position.z;
    EXPECT_NEAR(trial.run("1 fire pitch=-3; 240").world().props[2].position.z, top - 40, 0.1);
}

TEST(Props, RideALift) {
    Trial trial(map_of(wide_floor(),
                       entity("func_plat", "height=200", block({-64, -64, 186}, {128, 64, 202})) + prop_at("urn", 90),
                       up * 2.0));
    EXPECT_NEAR(trial.run("240").world().props[0].position.z, 202, 0.1);
}

} // namespace kheper
