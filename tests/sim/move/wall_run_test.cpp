#include "support/trial.hpp"

namespace kheper {
namespace {

/// Walls along X at y = 20 and y = -200, far above the floor.
Trial in_corridor(std::string_view body = "") {
    Trial trial(
        map_of(wide_floor() + block({-99, 20, 0}, {9000, 99, 4000}) + block({-99, -299, 0}, {9000, -200, 4000})), body);
    trial.place({0, 0, 3000}, {400, 0, -100});
    return trial;
}

} // namespace

TEST(WallRun, StartsByItselfAndLastsItsTimeWhileGravityFadesIn) {
    Trial trial = in_corridor();
    EXPECT_NEAR(trial.run("60 forward").speed(), 520, 1e-6);
    EXPECT_GT(trial.feet().z, 2997);
    EXPECT_EQ(trial.run("200 forward").ticks_in(Move::wall_run), 150);
    EXPECT_LT(trial.motions[149].position.z, 2970);
    EXPECT_EQ(trial.count(Type::wallrun), 0);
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
    Trial trial = in_corridor();
    trial.motion().jump.air_jumps = 0;
    trial.run("20 forward; 1 forward jump");
    EXPECT_LT(trial.motion().velocity.y, -300);
    EXPECT_GT(trial.motion().velocity.z, 300);
    EXPECT_EQ(trial.run("10; 1 jump").count(Type::double_jump), 1);
}

TEST(WallRun, TheSameWallGivesNoSecondRunUntilAnotherIsTouched) {
    Trial same = in_corridor();
    same.run("20 forward; 1 forward jump; 150 forward left");
    EXPECT_NEAR(same.feet().y, 4, 0.05);
    EXPECT_EQ(same.count(Type::wallrun), 1);

    Trial across = in_corridor();
    across.run("20 forward; 1 forward jump; 90 forward right; 1 forward jump; 90 forward left");
    EXPECT_EQ(across.count(Type::wallrun), 3);
}

TEST(WallRun, GivesStaminaBack) {
    Trial trial = in_corridor();
    trial.motion().stamina.charges = 0;
    EXPECT_EQ(trial.run("150 forward").motion().stamina.charges, 1);
}

TEST(WallRun, WorksOnALeaningPylon) {
    for (const double lean : {0.1, -0.1}) {
        Trial trial(map_of(wide_floor() + wall_facing({0, 24, 0}, {0, -1, lean})));
        trial.place({0, 500 * lean - 2, 500}, {400, 40, 0});
        EXPECT_GT(trial.run("150 forward").ticks_in(Move::wall_run), 130) << lean;
    }
}

} // namespace kheper
