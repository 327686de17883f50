#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string door(std::string_view keys) {
    return entity("func_door", keys, block({300, -64, 0}, {316, 64, 128}));
}

Scenario with_machines(std::string_view entities, const Vec3& start = {}) {
    return Scenario(map_of(wide_floor(), entities, start));
}

Vec3 offset_of(Scenario& scenario, int machine = 0) {
    return scenario.world().machines[machine].offset;
}

} // namespace

TEST(Doors, OpenForWhoeverComesNearAndCloseAfterTheirWait) {
    Scenario scenario = with_machines(door("angle=-1; speed=400; wait=1"));
    EXPECT_EQ(offset_of(scenario.run("60")), Vec3(0, 0, 0));
    EXPECT_GT(scenario.run("150 forward").feet().x, 470);
    EXPECT_EQ(offset_of(scenario), Vec3(0, 0, 120));
    EXPECT_EQ(offset_of(scenario.run("200")), Vec3(0, 0, 0));
}

TEST(Doors, AKeyDoorJustOpensAndMinusTwoIsDown) {
    Scenario scenario = with_machines(door("angle=-2; speed=900; spawnflags=8"));
    EXPECT_EQ(offset_of(scenario.run("900 forward")), Vec3(0, 0, -120));
}

TEST(Doors, ANamedOneSaysWhyItIsShutAndOpensOnlyToItsSignal) {
    Scenario scenario = with_machines(door("angle=90; targetname=d; wait=-1; message=Locked") +
                                      entity("trigger_once", "target=d", block({-200, -99, 0}, {-190, 99, 99})));
    EXPECT_NEAR(scenario.run("200 forward").feet().x, 284, 0.05);
    EXPECT_EQ(scenario.count(Type::message), 1);
    EXPECT_EQ(offset_of(scenario.run("900 back")), Vec3(0, 120, 0));
}

TEST(Doors, LeavesThatTouchOpenTogether) {
    Scenario scenario = with_machines(door("angle=270; health=1") +
                                      entity("func_door", "angle=90", block({300, 64, 0}, {316, 192, 128})));
    EXPECT_EQ(offset_of(scenario.run("200 forward"), 1), Vec3(0, 0, 0));
    scenario.run("1 fire; 200");
    EXPECT_EQ(offset_of(scenario, 0), Vec3(0, -120, 0));
    EXPECT_EQ(offset_of(scenario, 1), Vec3(0, 120, 0));
}

TEST(Doors, AToggleThatStartsOpenShutsAndOpensOnAlternateSignals) {
    Scenario scenario = with_machines(door("angle=-1; speed=900; targetname=d; spawnflags=33") +
                                      entity("trigger_multiple", "target=d; wait=1", block({-9, -9, 0}, {9, 9, 9})));
    EXPECT_EQ(offset_of(scenario), Vec3(0, 0, 120));
    EXPECT_EQ(offset_of(scenario.run("100")), Vec3(0, 0, 0));
    EXPECT_EQ(offset_of(scenario.run("100")), Vec3(0, 0, 120));
}

TEST(Faults, ADoorThatClosesOnABodyHurtsItAndGivesWay) {
    for (const double offset : start_offsets) {
        for (const char* angle : {"-1", "90"}) {
            Scenario scenario(map_of(wide_floor() + block({200, -99, 0}, {400, -64, 128}),
                                     door(fmt::format("angle={}; speed=300; wait=0.5; dmg=7; targetname=d", angle)) +
                                         entity("trigger_once", "target=d", block({-9, -9, 0}, {9, 9, 9}))));
            scenario.run("60").place({295 + offset, 0, 0});
            scenario.run_until(
                "", [&] { return scenario.count(Type::hurt) > 0 || scenario.is_in_solid(scenario.player()); });
            ASSERT_EQ(scenario.player().health, 93);
            ASSERT_FALSE(scenario.is_in_solid(scenario.player()));
            ASSERT_GT(scenario.run("60 forward").feet().x, 420);
        }
    }
}

TEST(Buttons, WorkByTouchOrShot) {
    for (const char* script : {"90 forward; 200", "1 fire; 200"}) {
        Scenario scenario = with_machines(door("angle=-1; targetname=d; wait=-1; speed=900") +
                                          entity("func_button", "target=d", block({100, -16, 30}, {108, 16, 62})));
        EXPECT_EQ(offset_of(scenario.run("60")), Vec3(0, 0, 0));
        EXPECT_EQ(offset_of(scenario.run(script)), Vec3(0, 0, 120)) << script;
    }
}

TEST(Lifts, WaitBelowRiseWithARiderAndGoBackWhenLeft) {
    Scenario scenario = with_machines(entity("func_plat", "height=192", block({100, -64, 184}, {228, 64, 200})));
    EXPECT_EQ(offset_of(scenario.run("120")), Vec3(0, 0, -192));
    EXPECT_NEAR(scenario.run("48 forward; 900").feet().z, 200, 0.05);
    EXPECT_EQ(offset_of(scenario.run("60 forward; 600")), Vec3(0, 0, -192));
}

TEST(Faults, ARiderNeitherSinksNorBouncesOnARisingOrFallingLift) {
    for (const double speed : {30, 150, 700, 2500}) {
        for (const char* keys : {"", "move=0,0.02"}) {
            Scenario scenario = with_machines(
                entity("func_train", fmt::format("target=low; speed={}", speed), block({-99, -99, 0}, {99, 99, 16})) +
                    entity("path_corner", "targetname=low; target=high; origin=-99 -99 0") +
                    entity("path_corner", "targetname=high; target=low; origin=-99 -99 130"),
                up * 16.0);
            scenario.run("30");
            for (int tick = 0; tick < 900; ++tick) {
                ASSERT_TRUE(scenario.run(fmt::format("1 {}", keys)).always_grounded()) << speed << " " << tick;
                ASSERT_NEAR(scenario.feet().z, offset_of(scenario).z + 16, 0.04);
            }
        }
    }
}

TEST(Lifts, HandTheirSpeedToAJump) {
    Scenario scenario =
        with_machines(entity("func_plat", "height=900; speed=300", block({-64, -64, 900}, {64, 64, 916})), up * 16.0);
    EXPECT_NEAR(scenario.run("60; 1 jump").motion().velocity.z, 300 + 351 - 9, 1);
}

TEST(Trains, CarryARiderRoundTheirCornersAndHopsGainNothing) {
    Scenario scenario =
        with_machines(entity("func_train", "target=a; speed=200", block({5000, 0, 0}, {5200, 200, 16})) +
                          entity("path_corner", "targetname=a; target=b; origin=-100 -100 50") +
                          entity("path_corner", "targetname=b; target=c; origin=900 -100 50; wait=1") +
                          entity("path_corner", "targetname=c; origin=900 300 50"),
                      up * 66.0);
    scenario.run("30; 300 jump; 90");
    EXPECT_NEAR(scenario.feet().x, offset_of(scenario).x + 5100, 10);
    EXPECT_NEAR(velocity_of(scenario.player(), scenario.world()).x, 200, 1e-6);
    EXPECT_NEAR(distance(scenario.run("900").feet(), Vec3{1000, 400, 66}), 0, 10);
}

} // namespace kheper
