#include "level/load.hpp"
#include "support/scenario.hpp"

namespace kheper {

TEST(Obstacles, KnockbackCoversItsDistanceAtAnySpeedWhateverIsHeld) {
    const std::string map =
        frieze_of(wide_floor(), entity("func_hazard", "distance=150", block({212, -64, 0}, {300, 64, 900})));
    for (const double speed : {40, 300, 720, 3000}) {
        Scenario scenario(map);
        scenario.place({195, 0, 500}, {speed, 0, 0}).run_until("", Type::knockback);
        const double touched = scenario.feet().x;
        EXPECT_EQ(scenario.run("42 right jump dash").count(Type::dash), 0);
        EXPECT_NEAR(touched - scenario.feet().x, 150, 0.01) << speed;
        EXPECT_EQ(scenario.run("1").speed(), 0);
        EXPECT_EQ(scenario.player().health, (*scenario.defs)[scenario.player().def].health);
    }
}

TEST(Obstacles, KnockbackIsAgainstTheTravelEvenFromAbove) {
    Scenario scenario(frieze_of(wide_floor(), entity("func_hazard", "", block({300, -64, 0}, {400, 64, 24}))));
    scenario.place({380, 0, 60}, {-100, 0, -600}).run_until("", Type::knockback);
    EXPECT_GT(scenario.run("42").feet().x, 490);
}

TEST(Faults, ThornsNeverPinHerAgainstAWall) {
    Scenario scenario(frieze_of(wide_floor() + block({200, -64, 0}, {300, 64, 900}),
                                entity("func_hazard", "", block({300, -64, 200}, {410, 64, 224}))));
    EXPECT_LT(scenario.place({320, 0, 400}).run("240 right").count(Type::knockback), 3);
    EXPECT_LT(scenario.feet().z, 1);
}

TEST(Faults, WalkingIntoABumperThrowsHerClearOfIt) {
    Scenario scenario(
        frieze_of(wide_floor(), entity("func_bumper", "factor=1.6", block({100, -64, 0}, {200, 64, 24}))));
    EXPECT_EQ(scenario.run_until("right", Type::bump).run("16 right").count(Type::bump), 0);
    EXPECT_LT(scenario.feet().x, 70);
}

TEST(Obstacles, ABumperThrowsAlongItsNormalAtTheSpeedItWasHitTimesItsFactor) {
    const std::string map =
        frieze_of(wide_floor(), entity("func_bumper", "factor=1.5", ramp({200, -64, 0}, {600, 64, 400})));
    for (const double speed : {400, 900}) {
        Scenario scenario(map);
        scenario.place({386, 0, 200}, {speed, 0, 0}).run_until("", Type::bump);
        EXPECT_NEAR(distance(direction(scenario.motion().velocity), direction({-1, 0, 1})), 0, 1e-6);
        EXPECT_NEAR(length(scenario.motion().velocity), speed * 1.5, 3);
    }
}

TEST(Obstacles, ACannonFiresStraightToItsTargetHoweverItIsEntered) {
    const std::string map = frieze_of(wide_floor(), entity("info_cannon", "origin=300 0 300; target=far; speed=1500") +
                                                        entity("info_notnull", "origin=1200 40 1500; targetname=far"));
    for (const Vec3& from : {Vec3{-60, 0, 0}, {60, 0, 10}, {0, 0, 80}}) {
        Scenario scenario(map);
        scenario.place(Vec3{300, 0, 276} + from, from * -8.0).run_until("", Type::cannon);
        scenario.run("120 left jump");
        EXPECT_NEAR(distance(scenario.feet(), {1200, 0, 1476}), 0, 1);
        EXPECT_NEAR(distance(scenario.motion().velocity, {900, 0, 1200}), 0, 1);
    }
}

TEST(Obstacles, ACannonWithNothingToAimAtIsRefused) {
    const Result<Level> level =
        level_from_text(frieze_of(wide_floor(), entity("info_cannon", "origin=0 0 300")), "a.map", *frozen_defs());
    ASSERT_FALSE(level);
    EXPECT_THAT(level.error().text(), HasSubstr("a cannon needs a 'target'"));
}

TEST(Obstacles, APortalKeepsSpeedAndTurnsItToFaceTheTwinsWay) {
    Scenario scenario(frieze_of(
        wide_floor(), entity("trigger_teleport", "target=twin; keep_speed=1", block({100, -64, 0}, {140, 64, 200})) +
                          entity("info_teleport_destination", "origin=5000 30 900; angle=180; targetname=twin")));
    scenario.run("2; 3 dash").run_until("dash jump", Type::teleport).run("10");
    EXPECT_NEAR(scenario.motion().velocity.x, -600, 1e-6);
    EXPECT_GT(scenario.motion().velocity.z, 0);
    EXPECT_NEAR(scenario.feet().x, 4950, 1);
    EXPECT_EQ(scenario.feet().y, 0);
}

TEST(Obstacles, InAFriezeNothingKills) {
    Scenario scenario(frieze_of(block({-99, -64, -64}, {99, 64, 0}),
                                entity("trigger_hurt", "dmg=1000", block({40, -64, 0}, {60, 64, 64}))));
    scenario.run("60 right").run_until("", Type::respawn);
    EXPECT_LT(distance(scenario.feet(), {}), 1);
    EXPECT_GT(scenario.attempt.clock, 100);
}

} // namespace kheper
