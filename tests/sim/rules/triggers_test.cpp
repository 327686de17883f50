#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A curtain across the player's way.
std::string curtain(std::string_view classname, double x, std::string_view keys = "", double thickness = 16) {
    return entity(classname, keys, block({x, -200, 0}, {x + thickness, 200, 200}, "trigger"));
}

Scenario among(std::string_view entities) {
    return Scenario(map_of(wide_floor(), entities));
}

std::string messages_in(const Scenario& scenario) {
    std::string said;
    for (const Event& event : scenario.events) {
        said += event.type == Type::message ? scenario.level.messages[event.as<payload::Message>().index] : "";
    }
    return said;
}

} // namespace

TEST(Triggers, TheFinishStopsTheClock) {
    Scenario scenario = among(curtain("trigger_finish", 400));
    scenario.run("300 forward");
    EXPECT_EQ(scenario.attempt.outcome, Outcome::finished);
    EXPECT_NEAR(scenario.attempt.clock, 121, 1);
    EXPECT_EQ(among(curtain("trigger_changelevel", 400)).run("300 forward").attempt.outcome, Outcome::finished);
}

TEST(Triggers, AnEnemyCannotFinishTheLevel) {
    EXPECT_EQ(among(curtain("trigger_finish", 400) + dummy("mason", {400, 0, 0})).run("10").attempt.outcome,
              Outcome::running);
}

TEST(Faults, ThinTriggersCrossedAtTopSpeedFireInTheOrderMet) {
    for (const double offset : start_offsets) {
        Scenario scenario =
            among(curtain("trigger_once", 204, "message=c", 0.25) + curtain("trigger_once", 200, "message=a", 0.25) +
                  curtain("trigger_once", 208, "message=late", 0.25) + curtain("trigger_finish", 206, "", 0.25) +
                  curtain("trigger_once", 202, "message=b", 0.25));
        EXPECT_EQ(messages_in(scenario.place({offset, 0, 100}, {3500, 0, 0}).run("20")), "abc");
        EXPECT_EQ(scenario.attempt.outcome, Outcome::finished);
    }
}

TEST(Triggers, OnceFiresOnceAndMultipleAfterEachWait) {
    EXPECT_EQ(messages_in(among(curtain("trigger_once", 0, "message=o")).run("300")), "o");
    EXPECT_EQ(messages_in(among(curtain("trigger_multiple", 0, "message=m; wait=1")).run("300")), "mmm");
}

TEST(Triggers, RelaysDelayAndCountersCount) {
    Scenario scenario = among(curtain("trigger_multiple", 0, "target=relay; wait=1") +
                              entity("trigger_relay", "targetname=relay; target=counter; delay=0.5") +
                              entity("trigger_counter", "targetname=counter; count=3; message=done"));
    EXPECT_EQ(messages_in(scenario.run("300")), "");
    EXPECT_EQ(messages_in(scenario.run("1")), "done");
    EXPECT_EQ(messages_in(scenario.run("900")), "");
}

TEST(Triggers, ALoopOfRelaysDoesNotHangTheGame) {
    Scenario scenario =
        among(curtain("trigger_once", 0, "target=a") + entity("trigger_relay", "targetname=a; target=a; message=x") +
              entity("trigger_relay", "targetname=a; target=a; message=y"));
    EXPECT_EQ(messages_in(scenario.run("10")), "xyyx")
        << "each hears the trigger and the other, and never its own echo";
}

TEST(Triggers, OneWithHealthAnswersToShotsNotTouch) {
    Scenario scenario = among(curtain("trigger_once", 100, "health=1; message=hit"));
    EXPECT_EQ(messages_in(scenario.run("90 forward")), "");
    EXPECT_EQ(messages_in(scenario.run("1 fire yaw=180")), "hit");
}

TEST(Triggers, KilltargetRemovesAWall) {
    Scenario scenario = among(curtain("trigger_once", 50, "killtarget=wall") +
                              entity("func_wall", "targetname=wall", block({200, -99, 0}, {232, 99, 99})));
    EXPECT_GT(scenario.run("120 forward").feet().x, 350);
}

TEST(Triggers, HurtHarmsEveryBodyOnceASecond) {
    Scenario scenario = among(curtain("trigger_hurt", 0, "dmg=30") + dummy("mason", {0, 100, 0}));
    EXPECT_EQ(scenario.run("200").player().health, 40);
    EXPECT_EQ(scenario.spawned()->health, 100);
}

TEST(Triggers, ABoostAddsItsSpeedOnceAndASlideKeepsIt) {
    Scenario scenario = among(curtain("trigger_boost", 200, "speed=500", 200));
    EXPECT_NEAR(scenario.run("300 slide").speed(), 1080, 1e-6);
    EXPECT_NEAR(among(curtain("trigger_boost", 200, "speed=500")).run_until("forward", Type::boost).speed(), 900, 1e-6);
    EXPECT_NEAR(among(curtain("trigger_boost", 200, "speed=90000")).run("90 slide").speed(), 3500, 1e-6);
}

TEST(Triggers, APushGoesAlongItsAngle) {
    const auto velocity = [](std::string_view keys) {
        return among(curtain("trigger_push", 0, keys)).run("1").motion().velocity;
    };
    EXPECT_EQ(velocity("angle=-1; speed=60"), Vec3(0, 0, 600));
    EXPECT_EQ(velocity("angle=90; speed=60"), Vec3(0, 600, 0));
}

TEST(Triggers, APushWithATargetThrowsABodyToIt) {
    for (const Vec3& target : {Vec3{600, 300, 400}, Vec3{900, 0, 0}}) {
        Scenario scenario = among(entity("trigger_push", "target=top", block({-32, -32, -8}, {32, 32, 0}, "trigger")) +
                                  standing("info_teleport_destination", target, "targetname=top"));
        EXPECT_FALSE(
            scenario.run("150").always([&](const Motion& motion) { return distance(motion.position, target) > 12; }));
    }
}

TEST(Triggers, ATeleportMovesAndTurnsABodyButNeverIntoASolidOrAnother) {
    Scenario scenario = among(curtain("trigger_teleport", 100, "target=there") + dummy("mason", {5000, 0, 0}) +
                              entity("anything", "targetname=there; origin=5000 0 0; angle=90"));
    scenario.run_until("forward", Type::teleport);
    EXPECT_LT(distance(scenario.feet(), Vec3{5000, 0, 0}), 90);
    EXPECT_FALSE(scenario.is_in_solid(scenario.player()));
    EXPECT_FALSE(
        box_of(scenario.player(), *scenario.defs).grown(-0.1).touches(box_of(*scenario.spawned(), *scenario.defs)));
    EXPECT_EQ(scenario.player().command.aim().yaw, 90);
    EXPECT_EQ(scenario.motion().velocity, Vec3(0, 300, 0));
}

TEST(Triggers, TwinPortalsKeepSpeedAndDoNotBounceABodyBack) {
    Scenario scenario = among(curtain("trigger_teleport", 100, "targetname=a; target=b; keep_speed=1") +
                              curtain("trigger_teleport", 5000, "targetname=b; target=a; keep_speed=1"));
    EXPECT_EQ(scenario.run("120 slide").count(Type::teleport), 1);
    EXPECT_NEAR(scenario.speed(), 580, 1e-6);
}

TEST(Triggers, ANamedTeleportWaitsForItsSignal) {
    Scenario scenario =
        among(curtain("trigger_teleport", 900, "targetname=closet; target=there") + dummy("mason", {900, 0, 0}) +
              standing("info_teleport_destination", {0, 500, 0}, "targetname=there") +
              curtain("trigger_once", 100, "target=closet"));
    EXPECT_EQ(scenario.run("60").count(Type::teleport), 0);
    EXPECT_GT(scenario.run("60 forward").spawned()->motion.position.y, 499);
}

TEST(Checkpoints, DeathReturnsToThingsAsTheyWereWithHalfHealthAndGraceWhileTheClockRuns) {
    Scenario scenario = among(curtain("trigger_checkpoint", 100) + curtain("trigger_hurt", 600, "dmg=999") +
                              dummy("medjay", {300, 100, 0}));
    scenario.player().health = 10;
    const Vec3 saved = scenario.run_until("forward", Type::checkpoint).feet();
    scenario.spawned()->health = 1;
    scenario.run_until("forward", Type::respawn);
    EXPECT_EQ(scenario.feet(), saved);
    EXPECT_EQ(scenario.player().health, 50);
    EXPECT_EQ(scenario.spawned()->health, 80);
    EXPECT_EQ(scenario.attempt.deaths, 1);
    EXPECT_GT(scenario.attempt.clock, 170);
    EXPECT_EQ(scenario.attempt.splits.size(), 1);
    EXPECT_EQ(scenario.place({600, 0, 0}).run("110").count(Type::hurt), 0);
    EXPECT_EQ(scenario.run("20").count(Type::respawn), 1);
}

TEST(Checkpoints, RetryReturnsOncePerPressWithNoShotsInFlightAndIsNoDeath) {
    Scenario scenario(map_of(wide_floor(), curtain("trigger_checkpoint", 100)), "medjay");
    scenario.run("90 forward fire").run("1 retry");
    EXPECT_LT(scenario.feet().x, 100);
    EXPECT_TRUE(scenario.world().projectiles.empty());
    EXPECT_EQ(scenario.run("60 retry forward").count(Type::respawn), 0);
    EXPECT_EQ(scenario.attempt.deaths, 0);
}

TEST(Checkpoints, OneCrossedOverAPitDoesNotSaveTheFall) {
    Scenario scenario(map_of(block({-99, -99, -16}, {100, 99, 0}),
                             entity("trigger_checkpoint", "", block({160, -99, -99}, {170, 99, 99}))));
    EXPECT_EQ(scenario.run_until("forward", Type::respawn).feet(), Vec3(0, 0, 0));
}

} // namespace kheper
