#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Scenario on_stage(const std::string& brushes = "") {
    Scenario scenario(frieze_of(wide_floor() + brushes));
    scenario.run("2");
    return scenario;
}

Scenario in_the_air(const Vec3& velocity = {}) {
    Scenario scenario = on_stage();
    scenario.place({0, 0, 5000}, velocity);
    return scenario;
}

/// Against a tall wall on her right.
Scenario at_a_wall(std::string_view material = "sandstone") {
    Scenario scenario = on_stage(block({12.5, -64, 0}, {99, 64, 9000}, material));
    scenario.place({0, 0, 5000});
    return scenario;
}

} // namespace

TEST(Dance, SteeringAnswersOnTheNextTick) {
    Scenario scenario = on_stage();
    EXPECT_EQ(scenario.body_name(), "dancer");
    EXPECT_NEAR(scenario.run("1 right").motion().velocity.x, 300, 1e-6);
    EXPECT_NEAR(scenario.run("1 left").motion().velocity.x, -300, 1e-6);
    EXPECT_EQ(scenario.run("1").speed(), 0);
    EXPECT_NEAR(scenario.run("10 jump right; 1 jump left").motion().velocity.x, -300, 1e-6);
}

TEST(Dance, NothingTakesHerOffThePlane) {
    Scenario scenario = on_stage(wall_facing({200, 0, 0}, direction({-1, 0.6, 0})));
    scenario.run("100 right forward yaw=70; 40 right jump dash yaw=-30; 60 back right dash");
    EXPECT_TRUE(scenario.always([](const Motion& motion) { return motion.position.y == 0; }));
}

TEST(Dance, AStickIsEightDirectionsWithWideSectorsForTheStraightOnes) {
    const auto dash_toward = [](double degrees) {
        Command command{.buttons = {Buttons::bit(Button::dash)}};
        command.set_stick(Vec2{heading_of(degrees)} * 0.6);
        Scenario scenario = in_the_air();
        scenario.advance(command);
        return direction(scenario.motion().velocity);
    };
    EXPECT_NEAR(dash_toward(27).x, 1, 1e-6);
    EXPECT_NEAR(dash_toward(180 + 27).x, -1, 1e-6);
    EXPECT_NEAR(dash_toward(90 + 27).z, 1, 1e-6);
    EXPECT_NEAR(dash_toward(-90 + 27).z, -1, 1e-6);
}

TEST(Dance, ReleasingAJumpCutsItShort) {
    EXPECT_NEAR(on_stage().run("90 jump").highest(), 104, 0.5);
    const double tapped = on_stage().run("4 jump; 90").highest();
    const double half_held = on_stage().run("16 jump; 90").highest();
    EXPECT_LT(tapped, 45);
    EXPECT_GT(half_held, tapped + 20);
    EXPECT_LT(half_held, 90);
}

TEST(Dance, TheDoubleJumpRisesTheSameFromAnyFall) {
    for (const double fall : {0, 200, 900}) {
        EXPECT_NEAR(in_the_air({0, 0, -fall}).run("60 jump").highest() - 5000, 80, 0.5) << fall;
    }
}

TEST(Dance, AThirdPressHoversUntilReleaseOrItsTimeIsUp) {
    Scenario scenario = in_the_air();
    scenario.run("60 jump; 1; 200 jump");
    EXPECT_EQ(scenario.ticks_in(Move::hover), 132);
    EXPECT_TRUE(
        scenario.always([](const Motion& motion) { return motion.move != Move::hover || motion.velocity.z == -60; }));
    EXPECT_EQ(scenario.run("1; 30 jump").ticks_in(Move::hover), 0);
    EXPECT_EQ(in_the_air().run("60 jump; 1; 20 jump; 40").ticks_in(Move::hover), 20);
}

TEST(Dance, AJumpIsKeptUntilLandingAndTakenJustAfterALedge) {
    Scenario falling = on_stage();
    falling.place({0, 0, 30}, {0, 0, -600}).motion().states.jump.air_jumps = 0;
    falling.motion().states.hover.is_spent = true;
    EXPECT_EQ(falling.run("20 jump").count(Type::jump), 1);

    Scenario late = on_stage(block({100, -64, 0}, {200, 64, 400}));
    late.place({150, 0, 400.1}).run("5").run_until("right", [&] { return !late.motion().grounded; });
    EXPECT_EQ(late.run("8 right; 1 right jump").count(Type::jump), 1);
    EXPECT_EQ(late.motion().states.jump.air_jumps, 1);
}

TEST(Dance, ADashingJumpJustBeforeLandingSpendsNothingInTheAir) {
    Scenario scenario = on_stage();
    scenario.place({0, 0, 21}, {0, 0, -550}).run("2 right dash; 30 right dash jump");
    EXPECT_EQ(scenario.count(Type::double_jump), 0);
    EXPECT_EQ(scenario.count(Type::jump), 1);
    EXPECT_NEAR(scenario.speed(), 600, 1e-6);
}

TEST(Dance, AGroundDashGoesTheWayFacedUntilReleaseOrItsTimeIsUp) {
    Scenario scenario = on_stage();
    EXPECT_EQ(scenario.run("1 left; 100 dash").ticks_in(Move::dash), 54);
    EXPECT_NEAR(scenario.motions[30].velocity.x, -600, 1e-6);
    EXPECT_EQ(scenario.speed(), 0);
    EXPECT_EQ(scenario.run("1; 20 dash; 40").ticks_in(Move::dash), 20);
    EXPECT_NEAR(scenario.run("20 dash right; 1 dash left").motion().velocity.x, -600, 1e-6);
}

TEST(Dance, AJumpKeepsADashsSpeedUntilItIsSteeredAgainst) {
    Scenario scenario = on_stage();
    EXPECT_NEAR(scenario.run("5 dash; 5 dash jump; 40 jump").speed(), 600, 1e-6);
    EXPECT_NEAR(scenario.run("1 jump left").motion().velocity.x, 300, 30);
    EXPECT_NEAR(scenario.run("27 jump left").motion().velocity.x, -300, 1e-6);
}

TEST(Dance, AnAirDashIsLevelOnceOnlyAndCannotBeTurned) {
    Scenario scenario = in_the_air({-500, 0, -400});
    scenario.run("1 right dash; 26 left");
    EXPECT_NEAR(scenario.feet().x, 162, 1e-6);
    EXPECT_EQ(scenario.feet().z, 5000);
    EXPECT_EQ(scenario.run("1").speed(), 0);
    EXPECT_EQ(scenario.run("30 dash").count(Type::dash), 0);
}

TEST(Dance, UpOrDownMakesAnAirDashUpright) {
    for (const auto& [held, rise] : {std::pair{"forward", 120}, {"back", -120}}) {
        Scenario scenario = in_the_air({500, 0, 0});
        scenario.run(fmt::format("20 {} dash", held));
        EXPECT_NEAR(distance(scenario.feet(), {0, 0, 5000 + rise}), 0, 1e-6) << held;
    }
}

TEST(Dance, PressingIntoAWallIsASlowConstantFall) {
    Scenario scenario = at_a_wall();
    scenario.run("5 right").run("120 right");
    EXPECT_TRUE(scenario.always([](const Motion& motion) { return std::abs(motion.velocity.z + 130) < 1e-6; }));
    EXPECT_LT(scenario.run("30").motion().velocity.z, -500);
}

TEST(Dance, AWallJumpLeavesAtItsAngleAndFartherWithDashHeld) {
    Scenario plain = at_a_wall();
    const Vec3 velocity = plain.run("10 right; 1 jump").motion().velocity;
    EXPECT_LT(velocity.x, 0);
    EXPECT_NEAR(aim_along(velocity).pitch, 66, 1);
    EXPECT_LT(at_a_wall().run("10 right; 60 jump dash").feet().x, 2 * plain.run("59 jump").feet().x);
}

TEST(Dance, OneWallCanBeClimbed) {
    Scenario scenario = at_a_wall();
    scenario.run("10 right");
    for (int kick = 0; kick < 6; ++kick) {
        EXPECT_EQ(scenario.run("34 right jump; 6 right").count(Type::wall_jump), 1);
    }
    EXPECT_GT(scenario.feet().z, 5500);
}

TEST(Dance, IceKeepsSpeedAndGivesNoHold) {
    Scenario ice(frieze_of(wide_floor("ice")));
    EXPECT_GT(ice.run("2; 30 dash; 120").speed(), 550);
    EXPECT_EQ(on_stage().run("30 dash; 20").speed(), 0);
    EXPECT_EQ(at_a_wall("ice").run("30 right; 1 right jump").count(Type::wall_jump), 0);
    EXPECT_EQ(at_a_wall("ice").run("30 right").ticks_in(Move::wall_slide), 0);
}

TEST(Dance, AJumpOrADashThatClipsACornerIsNudgedPastIt) {
    const auto jump_under = [](double overlap) {
        return on_stage(block({12 - overlap, -64, 80}, {99, 64, 400})).run("60 jump").highest();
    };
    EXPECT_NEAR(jump_under(9), 104, 0.5);
    EXPECT_LT(jump_under(16), 33);
    const auto dash_at = [](double overlap) {
        return on_stage(block({60, -64, 0}, {400, 64, 500 + overlap})).place({0, 0, 500}).run("27 dash").feet().x;
    };
    EXPECT_NEAR(dash_at(9), 162, 1);
    EXPECT_LT(dash_at(24), 49);
}

} // namespace kheper
