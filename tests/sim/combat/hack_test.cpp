#include "sim/combat/health.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool marks(Trial trial, std::string_view aim = "") {
    return trial.run(fmt::format("1 {}", aim)).world().hack.marked != BodyId::none;
}

Trial with_target(double range, std::string_view others = "", std::string_view body = "") {
    return Trial(map_of(wide_floor(), dummy("mason", {range, 0, 0}) + std::string(others)), body);
}

std::string pane(std::string_view classname, std::string_view keys = "") {
    return entity(classname, keys, block({100, -999, 0}, {104, 999, 999}));
}

} // namespace

TEST(Hack, MarksWithinEightDegreesAndSixteenHundredUnits) {
    EXPECT_TRUE(marks(with_target(1590), "yaw=7.8"));
    EXPECT_FALSE(marks(with_target(1590), "yaw=8.2"));
    EXPECT_FALSE(marks(with_target(1610)));
    EXPECT_FALSE(marks(with_target(500), "yaw=180"));
}

TEST(Hack, PassesWindowsButNotWardsOrWalls) {
    EXPECT_TRUE(marks(with_target(500, pane("func_window"))));
    EXPECT_FALSE(marks(with_target(500, pane("func_window", "warded=1"))));
    EXPECT_FALSE(marks(with_target(500, pane("func_wall"))));
}

TEST(Hack, TheMarkGoesToTheNearestAimAndClingsALittle) {
    Trial trial = with_target(800, dummy("medjay", {400, 40, 0}));
    EXPECT_EQ(trial.run("1 yaw=5").world().hack.marked, trial.spawned(1)->id);
    EXPECT_EQ(trial.run("1 yaw=-1; 20 yaw=-11").world().hack.marked, trial.spawned(0)->id);
    EXPECT_EQ(trial.run("20").world().hack.marked, BodyId::none);
}

TEST(Hack, ABodyThatFillsTheViewIsMarkedRatherThanOneBehindIt) {
    Trial trial = with_target(900, dummy("medjay", {50, 14, 0}));
    EXPECT_EQ(trial.run("1").world().hack.marked, trial.spawned(1)->id);
}

TEST(Hack, TakesAQuarterSecondAndGivesThePlaceKitHealthAndAmmunition) {
    Trial trial = with_target(800);
    trial.spawned()->health = 33;
    trial.spawned()->kit.gun.magazine = 2;
    EXPECT_EQ(trial.run("1 hack; 29").ticks_in(Move::hack), 30);
    EXPECT_EQ(trial.run("1").body_name(), "mason");
    EXPECT_EQ(trial.feet(), Vec3(800, 0, 0));
    EXPECT_EQ(trial.player().health, 33);
    EXPECT_EQ(trial.player().kit.gun.magazine + trial.player().kit.gun.reserve, 20);
    EXPECT_NEAR(trial.run("60 forward").speed(), 360, 1e-6);
    EXPECT_EQ(trial.world().bodies.size(), 1) << "the vessel crumbles";
}

TEST(Hack, CarriesSpeedOverButNotADashsOwn) {
    Trial trial = with_target(800);
    trial.place(up * 20.0, {900, 0, 300}).run_until("hack", Type::hack);
    EXPECT_NEAR(distance(trial.motion().velocity, Vec3{900, 0, 300}), 0, 10);
    EXPECT_NEAR(with_target(800).run("3 dash").run_until("hack forward", Type::hack).speed(), 400, 10);
}

TEST(Hack, NothingHurtsEitherEndInFlight) {
    Trial trial = with_target(800);
    trial.run("1 hack; 5");
    hurt(trial.sim(), trial.player(), 999, BodyId::none);
    hurt(trial.sim(), *trial.spawned(), 999, BodyId::none);
    EXPECT_EQ(trial.run("30").player().health, 160);
    EXPECT_EQ(trial.attempt.deaths, 0);
}

TEST(Hack, HasACooldownButAMissCostsNothing) {
    Trial trial = with_target(400, dummy("medjay", {900, 0, 0}));
    EXPECT_EQ(trial.run("1 hack yaw=90; 1 yaw=0; 1 hack; 30").body_name(), "mason");
    EXPECT_EQ(trial.run("170; 1 hack; 5").count(Type::hack_start), 0);
    EXPECT_EQ(trial.run("5; 1 hack; 30").body_name(), "medjay");
}

TEST(Hack, OneLongPressTakesOneBodyAndDoesNotStepOut) {
    EXPECT_EQ(with_target(400, dummy("medjay", {900, 0, 0})).run("600 hack").body_name(), "mason");
}

TEST(Hack, TheBodyLeftKeepsItsWoundsReelsTurnsOnYouAndResists) {
    Trial trial = with_target(500, "", "medjay");
    const BodyId left = trial.player().id;
    trial.player().health = 21;
    trial.run_until("hack", Type::hack);
    EXPECT_EQ(trial.run("118 yaw=180").world().find(left)->motion.position, Vec3(0, 0, 0));
    EXPECT_EQ(trial.world().find(left)->health, 21);
    trial.run("400");
    EXPECT_LT(trial.player().health, 160);

    const auto aim_at_it = [&] {
        return fmt::format("1 yaw={}", aim_along(trial.world().find(left)->motion.position - trial.feet()).yaw);
    };
    EXPECT_EQ(trial.run(aim_at_it()).world().hack.marked, BodyId::none);
    trial.run("85");
    EXPECT_EQ(trial.run(aim_at_it()).world().hack.marked, left);
}

TEST(Hack, HoldingItWithNoTargetStepsOutWithTheSameShareOfHealthAndNoAirMovesBack) {
    Trial trial(map_of(wide_floor()), "mason");
    trial.player().health = 40;
    trial.place(up * 3000.0).run("1 jump; 1 dash; 20");
    EXPECT_EQ(trial.run("119 hack").body_name(), "mason");
    EXPECT_EQ(trial.run("1 hack").body_name(), "vessel");
    EXPECT_EQ(trial.player().health, 25);
    EXPECT_EQ(trial.motion().stamina.charges, 2);
    EXPECT_EQ(trial.run("1 jump").count(Type::double_jump), 0);
    EXPECT_EQ(trial.world().bodies.size(), 2);
    EXPECT_EQ(trial.run("150 hack").count(Type::step_out), 0) << "a vessel has nothing to step out of";
}

TEST(Hack, SteppingOutNeverCrossesAWallAndWaitsForRoom) {
    const std::string cell = block({21, -99, 0}, {22, 99, 99}) + block({-22, -99, 0}, {-21, 99, 99}) +
                             block({-99, 21, 0}, {99, 22, 99}) + block({-99, -99, 64}, {99, 99, 65});
    Trial open(map_of(wide_floor() + cell), "mason");
    EXPECT_EQ(open.run("130 hack").body_name(), "vessel");
    EXPECT_LT(open.feet().y, -30);
    EXPECT_FALSE(open.is_in_solid(open.player()));
    EXPECT_EQ(
        Trial(map_of(wide_floor() + cell + block({-99, -22, 0}, {99, -21, 99})), "mason").run("300 hack").body_name(),
        "mason");
}

TEST(Faults, TakingALargerBodyOrOneUnderALowCeilingLeavesNobodyInASolid) {
    Trial trial(map_of(wide_floor() + block({-99, -99, 30}, {60, 99, 99}) + block({300, -99, 62}, {999, 99, 99}),
                       dummy("mason", {500, 0, 0}), {-200, 0, 0}));
    trial.run("40 slide").run_until("slide hack", Type::hack);
    EXPECT_FALSE(trial.is_in_solid(trial.run("30 jump").player()));

    Trial ducked(map_of(wide_floor() + block({300, -99, 30}, {999, 99, 99}), dummy("mason", {200, 0, 0})));
    ducked.spawned()->motion.low = true;
    ducked.spawned()->motion.position.x = 330;
    EXPECT_TRUE(ducked.run("1 hack pitch=-5; 60 jump").motion().low);
    EXPECT_EQ(ducked.body_name(), "mason");
    EXPECT_FALSE(ducked.is_in_solid(ducked.player()));
}

TEST(Faults, ATargetThatDiesDuringTheHackLeavesYouAsYouWere) {
    for (const int after : {1, 15, 29}) {
        Trial trial = with_target(800);
        trial.run(fmt::format("30 forward; {} forward hack", after));
        kill(trial.sim(), *trial.spawned(), BodyId::none);
        EXPECT_NEAR(trial.run("1 forward").speed(), 400, 1e-6);
        EXPECT_EQ(trial.body_name(), "vessel");
        EXPECT_EQ(trial.world().hack.cooldown, 0);
        EXPECT_EQ(trial.attempt.deaths, 0);
    }
}

} // namespace kheper
