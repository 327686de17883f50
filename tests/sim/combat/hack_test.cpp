#include "sim/combat/health.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool marks(Scenario scenario, std::string_view aim = "") {
    return scenario.run(fmt::format("1 {}", aim)).world().players.front().hack.marked != BodyId::none;
}

Scenario with_target(double range, std::string_view others = "", std::string_view body = "") {
    return Scenario(map_of(wide_floor(), dummy("mason", {range, 0, 0}) + std::string(others)), body);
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
    Scenario scenario = with_target(800, dummy("medjay", {400, 40, 0}));
    EXPECT_EQ(scenario.run("1 yaw=5").hero().hack.marked, scenario.spawned(1)->id);
    EXPECT_EQ(scenario.run("1 yaw=-1; 20 yaw=-11").hero().hack.marked, scenario.spawned(0)->id);
    EXPECT_EQ(scenario.run("20").hero().hack.marked, BodyId::none);
}

TEST(Hack, ABodyThatFillsTheViewIsMarkedRatherThanOneBehindIt) {
    Scenario scenario = with_target(900, dummy("medjay", {50, 14, 0}));
    EXPECT_EQ(scenario.run("1").hero().hack.marked, scenario.spawned(1)->id);
}

TEST(Hack, TakesAQuarterSecondAndGivesThePlaceKitHealthAndAmmunition) {
    Scenario scenario = with_target(800);
    scenario.spawned()->health = 33;
    scenario.spawned()->kit.gun.magazine = 2;
    EXPECT_EQ(scenario.run("1 hack; 29").ticks_in(Move::hack), 30);
    EXPECT_EQ(scenario.run("1").body_name(), "mason");
    EXPECT_EQ(scenario.feet(), Vec3(800, 0, 0));
    EXPECT_EQ(scenario.player().health, 33);
    EXPECT_EQ(scenario.player().kit.gun.magazine + scenario.player().kit.gun.reserve, 20);
    EXPECT_NEAR(scenario.run("60 forward").speed(), 360, 1e-6);
    EXPECT_EQ(scenario.world().bodies.size(), 1) << "the vessel crumbles";
}

TEST(Hack, CarriesSpeedOverButNotADashsOwn) {
    Scenario scenario = with_target(800);
    scenario.place(up * 20.0, {900, 0, 300}).run_until("hack", Type::hack);
    EXPECT_NEAR(distance(scenario.motion().velocity, Vec3{900, 0, 300}), 0, 10);
    EXPECT_NEAR(with_target(800).run("3 dash").run_until("hack forward", Type::hack).speed(), 400, 10);
}

TEST(Hack, NothingHurtsEitherEndInFlight) {
    Scenario scenario = with_target(800);
    scenario.run("1 hack; 5");
    hurt(scenario.sim(), scenario.player(), 999, BodyId::none);
    hurt(scenario.sim(), *scenario.spawned(), 999, BodyId::none);
    EXPECT_EQ(scenario.run("30").player().health, 160);
    EXPECT_EQ(scenario.attempt.deaths, 0);
}

TEST(Hack, HasACooldownButAMissCostsNothing) {
    Scenario scenario = with_target(400, dummy("medjay", {900, 0, 0}));
    EXPECT_EQ(scenario.run("1 hack yaw=90; 1 yaw=0; 1 hack; 30").body_name(), "mason");
    EXPECT_EQ(scenario.run("170; 1 hack; 5").count(Type::hack_start), 0);
    EXPECT_EQ(scenario.run("5; 1 hack; 30").body_name(), "medjay");
}

TEST(Hack, OneLongPressTakesOneBodyAndDoesNotStepOut) {
    EXPECT_EQ(with_target(400, dummy("medjay", {900, 0, 0})).run("600 hack").body_name(), "mason");
}

TEST(Hack, TheBodyLeftKeepsItsWoundsReelsTurnsOnYouAndResists) {
    Scenario scenario = with_target(500, "", "medjay");
    const BodyId left = scenario.player().id;
    scenario.player().health = 21;
    scenario.run_until("hack", Type::hack);
    EXPECT_EQ(scenario.run("118 yaw=180").world().find(left)->motion.position, Vec3(0, 0, 0));
    EXPECT_EQ(scenario.world().find(left)->health, 21);
    scenario.run("400");
    EXPECT_LT(scenario.player().health, 160);

    const auto aim_at_it = [&] {
        return fmt::format("1 yaw={}", aim_along(scenario.world().find(left)->motion.position - scenario.feet()).yaw);
    };
    EXPECT_EQ(scenario.run(aim_at_it()).world().players.front().hack.marked, BodyId::none);
    scenario.run("85");
    EXPECT_EQ(scenario.run(aim_at_it()).world().players.front().hack.marked, left);
}

TEST(Hack, HoldingItWithNoTargetStepsOutWithTheSameShareOfHealthAndNoAirMovesBack) {
    Scenario scenario(map_of(wide_floor()), "mason");
    scenario.player().health = 40;
    scenario.place(up * 3000.0).run("1 jump; 1 dash; 20");
    EXPECT_EQ(scenario.run("119 hack").body_name(), "mason");
    EXPECT_EQ(scenario.run("1 hack").body_name(), "vessel");
    EXPECT_EQ(scenario.player().health, 25);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 2);
    EXPECT_EQ(scenario.run("1 jump").count(Type::double_jump), 0);
    EXPECT_EQ(scenario.world().bodies.size(), 2);
    EXPECT_EQ(scenario.run("150 hack").count(Type::step_out), 0) << "a vessel has nothing to step out of";
}

TEST(Hack, SteppingOutNeverCrossesAWallAndWaitsForRoom) {
    const std::string cell = block({21, -99, 0}, {22, 99, 99}) + block({-22, -99, 0}, {-21, 99, 99}) +
                             block({-99, 21, 0}, {99, 22, 99}) + block({-99, -99, 64}, {99, 99, 65});
    Scenario open(map_of(wide_floor() + cell), "mason");
    EXPECT_EQ(open.run("130 hack").body_name(), "vessel");
    EXPECT_LT(open.feet().y, -30);
    EXPECT_FALSE(open.is_in_solid(open.player()));
    EXPECT_EQ(Scenario(map_of(wide_floor() + cell + block({-99, -22, 0}, {99, -21, 99})), "mason")
                  .run("300 hack")
                  .body_name(),
              "mason");
}

TEST(Faults, TakingALargerBodyOrOneUnderALowCeilingLeavesNobodyInASolid) {
    Scenario scenario(map_of(wide_floor() + block({-99, -99, 30}, {60, 99, 99}) + block({300, -99, 62}, {999, 99, 99}),
                             dummy("mason", {500, 0, 0}), {-200, 0, 0}));
    scenario.run("40 slide").run_until("slide hack", Type::hack);
    EXPECT_FALSE(scenario.is_in_solid(scenario.run("30 jump").player()));

    Scenario ducked(map_of(wide_floor() + block({300, -99, 30}, {999, 99, 99}), dummy("mason", {200, 0, 0})));
    ducked.spawned()->motion.low = true;
    ducked.spawned()->motion.position.x = 330;
    EXPECT_TRUE(ducked.run("1 hack pitch=-5; 60 jump").motion().low);
    EXPECT_EQ(ducked.body_name(), "mason");
    EXPECT_FALSE(ducked.is_in_solid(ducked.player()));
}

TEST(Faults, ATargetThatDiesDuringTheHackLeavesYouAsYouWere) {
    for (const int after : {1, 15, 29}) {
        Scenario scenario = with_target(800);
        scenario.run(fmt::format("30 forward; {} forward hack", after));
        kill(scenario.sim(), *scenario.spawned(), BodyId::none);
        EXPECT_NEAR(scenario.run("1 forward").speed(), 400, 1e-6);
        EXPECT_EQ(scenario.body_name(), "vessel");
        EXPECT_EQ(scenario.hero().hack.cooldown, 0);
        EXPECT_EQ(scenario.attempt.deaths, 0);
    }
}

} // namespace kheper
