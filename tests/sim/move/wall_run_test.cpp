#include "support/scenario.hpp"

namespace kheper {
namespace {

/// Walls along X at y = 20 and y = -200, far above the floor.
Scenario in_corridor(std::string_view body = "") {
    Scenario scenario(
        map_of(wide_floor() + block({-99, 20, 0}, {9000, 99, 4000}) + block({-99, -299, 0}, {9000, -200, 4000})), body);
    scenario.place({0, 0, 3000}, {400, 0, -100});
    return scenario;
}

} // namespace

TEST(WallRun, StartsByItselfAndLastsItsTimeWhileGravityFadesIn) {
    Scenario scenario = in_corridor();
    EXPECT_NEAR(scenario.run("60 forward").speed(), 520, 1e-6);
    EXPECT_GT(scenario.feet().z, 2997);
    EXPECT_EQ(scenario.run("200 forward").ticks_in(Move::wall_run), 150);
    EXPECT_LT(scenario.motions[149].position.z, 2970);
    EXPECT_EQ(scenario.count(Type::wallrun), 0);
}

TEST(WallRun, NeedsForwardHeldSpeedAndALightBody) {
    EXPECT_EQ(in_corridor().run("30").count(Type::wallrun), 0);
    EXPECT_EQ(in_corridor().place({0, 0, 3000}).run("10 forward").count(Type::wallrun), 0);
    EXPECT_EQ(in_corridor().run("30 forward yaw=90").count(Type::wallrun), 0);
    EXPECT_EQ(in_corridor("mason").run("30 forward").count(Type::wallrun), 0);
    EXPECT_EQ(in_corridor().run("30 forward; 1").motion().move, Move::free);
}

TEST(WallRun, KeepsAGreaterSpeed) {
    EXPECT_NEAR(in_corridor().place({0, 0, 3000}, {1100, 0, 0}).run("100 forward").speed(), 1100, 1e-6);
}

TEST(WallRun, AJumpLeapsOutAndUpWithTheDoubleJumpStillToCome) {
    Scenario scenario = in_corridor();
    scenario.motion().states.jump.air_jumps = 0;
    scenario.run("20 forward; 1 forward jump");
    EXPECT_LT(scenario.motion().velocity.y, -300);
    EXPECT_GT(scenario.motion().velocity.z, 300);
    EXPECT_EQ(scenario.run("10; 1 jump").count(Type::double_jump), 1);
}

TEST(WallRun, TheSameWallGivesNoSecondRunUntilAnotherIsTouched) {
    Scenario same = in_corridor();
    same.run("20 forward; 1 forward jump; 150 forward left");
    EXPECT_NEAR(same.feet().y, 4, 0.05);
    EXPECT_EQ(same.count(Type::wallrun), 1);

    Scenario across = in_corridor();
    across.run("20 forward; 1 forward jump; 90 forward right; 1 forward jump; 90 forward left");
    EXPECT_EQ(across.count(Type::wallrun), 3);
}

TEST(WallRun, GivesStaminaBack) {
    Scenario scenario = in_corridor();
    scenario.motion().states.stamina.charges = 0;
    EXPECT_EQ(scenario.run("150 forward").motion().states.stamina.charges, 1);
}

TEST(WallRun, WorksOnALeaningPylon) {
    for (const double lean : {0.1, -0.1}) {
        Scenario scenario(map_of(wide_floor() + wall_facing({0, 24, 0}, {0, -1, lean})));
        scenario.place({0, 500 * lean - 2, 500}, {400, 40, 0});
        EXPECT_GT(scenario.run("150 forward").ticks_in(Move::wall_run), 130) << lean;
    }
}

} // namespace kheper
