#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// Its edge is at x = 200, over a floor 1,000 below.
std::string cliff_map() {
    return map_of(block({-500, -500, -64}, {200, 500, 0}) + block({-9000, -9000, -1064}, {9000, 9000, -1000}));
}

} // namespace

TEST(Running, ReachesFullSpeedInATenthOfASecondInAnyDirection) {
    for (const char* way : {"forward", "back", "left", "forward right"}) {
        Scenario scenario(map_of(wide_floor()));
        EXPECT_LT(scenario.run(fmt::format("6 {}", way)).speed(), 250);
        EXPECT_NEAR(scenario.run(fmt::format("7 {}", way)).speed(), 400, 1e-6);
        EXPECT_NEAR(scenario.run(fmt::format("100 {}", way)).speed(), 400, 1e-6);
        EXPECT_EQ(scenario.run("15").speed(), 0);
    }
}

TEST(Running, HalfAStickIsHalfTheSpeed) {
    EXPECT_NEAR(Scenario(map_of(wide_floor())).run("60 move=0,0.5").speed(), 200, 1e-6);
}

TEST(Running, IceIsSlowToStartOnAndSlowToStopOn) {
    for (const char* texture : {"ice", "common/slick"}) {
        Scenario scenario(map_of(wide_floor(texture)));
        EXPECT_LT(scenario.run("12 forward").speed(), 60);
        EXPECT_GT(scenario.run("240 forward; 60").speed(), 250);
    }
}

TEST(Running, StepsUpEighteenAndNoMore) {
    EXPECT_GT(Scenario(map_of(wide_floor() + block({100, -99, 0}, {900, 99, 18}))).run("90 forward").feet().x, 270);
    EXPECT_NEAR(Scenario(map_of(wide_floor() + block({100, -99, 0}, {900, 99, 19}))).run("90 forward").feet().x, 84,
                0.05);
}

TEST(Running, ClimbsFortyFiveDegreesButNotFiftyEvenByJumping) {
    EXPECT_GT(Scenario(map_of(wide_floor() + ramp({100, -99, 0}, {1100, 99, 1000}))).run("240 forward").feet().z, 600);
    EXPECT_LT(Scenario(map_of(wide_floor() + ramp({100, -99, 0}, {1100, 99, 1200}))).run("900 forward jump").highest(),
              160);
}

TEST(Running, FitsThroughADoorwayOfExactlyItsOwnSize) {
    const std::string frame = block({100, 16, 0}, {132, 99, 99}) + block({100, -99, 0}, {132, -16, 99}) +
                              block({100, -16, 56}, {132, 16, 99});
    EXPECT_GT(Scenario(map_of(wide_floor() + frame)).run("90 forward").feet().x, 270);
}

TEST(Running, IsStoppedByAnotherBodyAndCanStandOnIt) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {100, 0, 0})));
    EXPECT_NEAR(scenario.run("90 forward").feet().x, 68, 0.05);
    EXPECT_NEAR(scenario.place({100, 0, 100}).run("90").feet().z, 56, 0.05);
    EXPECT_TRUE(scenario.motion().grounded);
}

TEST(Jumping, RisesFiftySixHoweverLongItIsHeld) {
    EXPECT_NEAR(Scenario(map_of(wide_floor())).run("1 jump; 90").highest(), 56, 0.05);
    EXPECT_NEAR(Scenario(map_of(wide_floor())).run("60 jump").highest(), 56, 0.05);
}

TEST(Jumping, AgainAddsFortyEightWheneverInTheRiseButOnlyOnce) {
    for (const int wait : {1, 10, 25, 37}) {
        Scenario scenario(map_of(wide_floor()));
        scenario.run(fmt::format("1 jump; {}; 1 jump; 5; 1 jump; 60", wait));
        EXPECT_NEAR(scenario.highest(), 104, 0.1);
        EXPECT_EQ(scenario.count(Type::double_jump), 1);
        EXPECT_EQ(scenario.run("120; 1 jump; 20; 1 jump").count(Type::double_jump), 1);
    }
}

TEST(Jumping, IsAcceptedATenthOfASecondAfterALedge) {
    for (const int late : {0, 11, 13}) {
        Scenario scenario(cliff_map());
        scenario.run_until("forward", [&] { return !scenario.motion().grounded; }).run(fmt::format("{}; 1 jump", late));
        EXPECT_EQ(scenario.count(Type::jump), late <= 12 ? 1 : 0) << late;
        EXPECT_EQ(scenario.count(Type::double_jump), late <= 12 ? 0 : 1) << late;
    }
}

TEST(Jumping, JustBeforeLandingWaitsForTheGroundAndKeepsTheDoubleJump) {
    const auto airtime = std::ssize(Scenario(map_of(wide_floor())).run("1 jump").run_until("", Type::land).motions);
    for (const int early : {1, 6, 11}) {
        Scenario scenario(map_of(wide_floor()));
        scenario.run(fmt::format("1 jump; {}", airtime - early)).run("1 jump; 80");
        EXPECT_EQ(scenario.count(Type::jump), 1) << early;
        EXPECT_EQ(scenario.count(Type::double_jump), 0) << early;
    }
}

TEST(Jumping, HeldHopsAgainAndKeepsSpeed) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place({0, 0, 10}, {900, 0, 0}).run("400 forward jump");
    EXPECT_GE(scenario.count(Type::jump), 5);
    EXPECT_NEAR(scenario.speed(), 900, 1e-6);
}

TEST(Air, StrafingWhileTurningGainsSpeedAndHoldingForwardDoesNot) {
    const auto speed_after = [](std::string_view keys, double degrees_a_tick, int ticks = 360) {
        Scenario scenario(map_of(wide_floor()));
        scenario.run("30 forward");
        for (int tick = 0; tick < ticks; ++tick) {
            scenario.run(fmt::format("1 jump {} yaw={}", keys, tick * degrees_a_tick));
        }
        return scenario.speed();
    };
    EXPECT_GT(speed_after("left", 1), 550);
    EXPECT_GT(speed_after("forward right", -1), 550);
    EXPECT_NEAR(speed_after("forward left", 0), speed_after("forward left", 0, 180), 1) << "no turning, no more gain";
    EXPECT_NEAR(speed_after("forward", 1), 400, 1);
}

TEST(Air, AFallHasATerminalSpeedAndNeverHurts) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place({0, 0, 6000}).run_until("", Type::land);
    EXPECT_TRUE(scenario.always([](const Motion& motion) { return motion.velocity.z >= -1800; }));
    EXPECT_EQ(scenario.events.front().as<payload::Speed>().speed, 1800);
    EXPECT_EQ(scenario.player().health, 100);
}

TEST(Water, SlowsABodyWhichSinksSwimsUpAndClimbsOut) {
    Scenario scenario(map_of(wide_floor() + block({-900, -900, 0}, {600, 900, 200}, "*water") +
                             block({600, -900, 0}, {9000, 900, 216})));
    EXPECT_NEAR(scenario.run("120 forward").speed(), 240, 1);
    EXPECT_GT(scenario.run("60 jump").feet().z, 60);
    EXPECT_NEAR(scenario.run("90").motion().velocity.z, -50, 1);
    EXPECT_GT(scenario.run("480 forward jump; 120").feet().x, 700);
    EXPECT_NEAR(scenario.feet().z, 216, 0.05);
    EXPECT_EQ(scenario.player().health, 100);
}

TEST(Water, LavaHurtsMoreThanSlime) {
    const auto health_after = [](const char* texture) {
        return Scenario(map_of(wide_floor() + block({-99, -99, 0}, {99, 99, 12}, texture))).run("100").player().health;
    };
    EXPECT_LT(health_after("*slime0"), 100);
    EXPECT_LT(health_after("*lava1"), health_after("*slime0"));
}

} // namespace kheper
