#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {

TEST(Dash, GoesTheHeldWayOrElseAheadWithoutGravity) {
    for (const auto& [held, way] : {std::pair{"", Vec3{1, 0, 0}}, {"left", Vec3{0, 1, 0}}, {"back", Vec3{-1, 0, 0}}}) {
        Scenario scenario(map_of(wide_floor()));
        scenario.place({0, 0, 500}, {0, 0, -300}).run(fmt::format("1 dash {}; 18", held));
        EXPECT_NEAR(distance(scenario.feet(), up * 500.0 + way * 190.0), 0, 1e-6);
        EXPECT_EQ(scenario.ticks_in(Move::dash), 19);
        EXPECT_NEAR(scenario.run("1").speed(), 400, 1e-6);
    }
}

TEST(Dash, CarriesGreaterSpeedThrough) {
    for (const double speed : {700, 2000}) {
        Scenario scenario(map_of(wide_floor()));
        EXPECT_NEAR(scenario.place({0, 0, 900}, {speed, 0, 0}).run("5 dash").speed(), std::max(speed, 1200.0), 1e-6);
        EXPECT_NEAR(scenario.run("30").speed(), speed, 1e-6);
    }
}

TEST(Dash, GivesNoneOfItsSpeedToAJumpASlideOrAnotherDash) {
    EXPECT_NEAR(Scenario(map_of(wide_floor())).run("5 dash forward; 5 jump forward").speed(), 400, 1e-6);
    EXPECT_NEAR(Scenario(map_of(wide_floor())).run("5 dash forward; 5 slide forward").speed(), 580, 1e-6);
    EXPECT_NEAR(Scenario(map_of(wide_floor())).place(up * 900.0).run("1 dash; 5; 1 dash; 30").speed(), 400, 1e-6);
}

TEST(Stamina, ThreeChargesComeBackOneByOneOnTheGroundAndNeverInTheAir) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place(up * 5000.0).run("1 dash; 20; 1 dash; 20; 1 dash; 20; 1 dash; 5; 1 slide");
    EXPECT_EQ(scenario.count(Type::dash), 3);
    EXPECT_EQ(scenario.count(Type::winded), 2);
    EXPECT_EQ(scenario.run_until("", Type::land).motion().states.stamina.charges, 0);
    EXPECT_EQ(scenario.run("143").motion().states.stamina.charges, 0);
    EXPECT_EQ(scenario.run("1").motion().states.stamina.charges, 1);
    EXPECT_EQ(scenario.run("1000").motion().states.stamina.charges, 3);
}

TEST(Slide, LastsAsLongAsItIsHeldOnALockedHeading) {
    Scenario scenario(map_of(wide_floor()));
    scenario.run("1 slide forward; 1200 slide left yaw=120");
    EXPECT_TRUE(scenario.always([](const Motion& motion) { return motion.velocity == Vec3{580, 0, 0} && motion.low; }));
    EXPECT_EQ(scenario.motion().states.stamina.charges, 3);
    EXPECT_EQ(scenario.run("1").motion().move, Move::free);
    EXPECT_FALSE(scenario.motion().low);
}

TEST(Slide, KeepsAGreaterSpeedAndSoDoesAJumpFromIt) {
    Scenario scenario(map_of(wide_floor()));
    EXPECT_NEAR(scenario.place({0, 0, 5}, {1500, 0, 0}).run("300 slide").speed(), 1500, 1e-6);
    EXPECT_NEAR(scenario.run("1 slide jump; 40 forward").speed(), 1500, 1e-6);
}

TEST(Slide, SurvivesAGrazeAndEndsOnAHeadOnHit) {
    Scenario grazing(map_of(wide_floor() + block({0, 30, 0}, {600, 99, 99})));
    EXPECT_EQ(grazing.run("240 slide yaw=15").ticks_in(Move::slide), 240);
    EXPECT_NEAR(grazing.speed(), 580, 1e-6);

    Scenario head_on(map_of(wide_floor() + block({200, -99, 0}, {300, 99, 99})));
    EXPECT_EQ(head_on.run("240 slide").count(Type::slide), 1);
    EXPECT_EQ(head_on.motion().move, Move::free);
    EXPECT_FALSE(head_on.motion().low);
}

TEST(Slide, PassesUnderALowRoofAndNeverStandsUpIntoIt) {
    Scenario scenario(map_of(wide_floor() + block({100, -99, 30}, {500, 99, 99})));
    EXPECT_NEAR(scenario.run("60 forward").feet().x, 84, 0.05);
    EXPECT_TRUE(scenario.run("30 slide forward; 30; 30 jump").motion().low);
    EXPECT_FALSE(scenario.is_in_solid(scenario.player()));
    EXPECT_FALSE(scenario.run("200 forward").motion().low);
    EXPECT_GT(scenario.feet().x, 516);
}

TEST(Pound, DivesKeepingLevelSpeedForOneCharge) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place({0, 0, 900}, {300, 0, 200}).run("1 slide; 10 back");
    EXPECT_EQ(scenario.motion().velocity, Vec3(300, 0, -2000));
    EXPECT_EQ(scenario.motion().states.stamina.charges, 2);
}

TEST(Pound, BouncesAQuarterHigherThanItFellWithinLimits) {
    for (const auto& [fallen, bounce] : {std::pair{40.0, 96.0}, {200.0, 250.0}, {2000.0, 640.0}}) {
        Scenario scenario(map_of(wide_floor()));
        scenario.place(up * fallen).run("1 slide").run_until("", Type::slam);
        EXPECT_NEAR(scenario.run("200").highest(), bounce, 0.1);
    }
}

TEST(Pound, HeldBecomesASlideButATenthOfASecondLateStillBounces) {
    for (const int late : {1, 12, 14}) {
        Scenario scenario(map_of(wide_floor()));
        scenario.place(up * 200.0).run_until("slide", Type::slam);
        EXPECT_EQ(scenario.run(fmt::format("{} slide", late)).ticks_in(Move::slide), late);
        EXPECT_NEAR(scenario.run("100").highest(), late <= 12 ? 250 : 0, 0.1);
        EXPECT_EQ(scenario.speed(), 0);
    }
}

TEST(Pound, JustAboveTheFloorIsOnlyASlide) {
    Scenario scenario(map_of(wide_floor()));
    scenario.place(up * 15.0, {400, 0, -200}).run("30 slide");
    EXPECT_EQ(scenario.count(Type::pound), 0);
    EXPECT_EQ(scenario.motion().move, Move::slide);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 3);
}

} // namespace kheper
