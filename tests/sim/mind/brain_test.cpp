#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Scenario with_guard(std::string_view body, double range, std::string_view keys = "angle=180",
                    std::string_view others = "") {
    return Scenario(
        map_of(wide_floor(), standing(fmt::format("body_{}", body), {range, 0, 0}, keys) + std::string(others)));
}

std::string state_after(Scenario scenario, std::string script) {
    const Mind& mind = scenario.run(std::move(script)).spawned()->mind;
    return (*scenario.defs)[mind.brain].state_names[mind.state];
}

std::string screen(std::string_view classname) {
    return entity(classname, "", block({200, -999, 0}, {208, 999, 999}));
}

} // namespace

TEST(Brains, SeeOnlyWithinRadiusAndConeOnAClearLine) {
    EXPECT_NE(state_after(with_guard("medjay", 600), "36"), "idle");
    EXPECT_NE(state_after(with_guard("medjay", 600, "angle=180", screen("func_window")), "36"), "idle");
    EXPECT_EQ(state_after(with_guard("medjay", 600, "angle=180", screen("func_wall")), "300"), "idle");
    EXPECT_EQ(state_after(with_guard("medjay", 600, "angle=0"), "300"), "idle");
    EXPECT_EQ(state_after(with_guard("medjay", 1500), "300"), "idle");
}

TEST(Brains, AreAlertedByGunfireAndByPain) {
    EXPECT_NE(state_after(with_guard("medjay", 600, "angle=0"), "1 fire yaw=90; 10"), "idle");
    EXPECT_EQ(state_after(with_guard("medjay", 1200, "angle=0"), "1 fire yaw=90; 10"), "idle");
    EXPECT_NE(state_after(with_guard("medjay", 1200, "angle=0"), "1 fire; 10"), "idle");
}

TEST(Brains, GiveUpOnAFoeWhoIsGone) {
    Scenario scenario = with_guard("medjay", 600);
    scenario.run("90").place({-9000, 0, 0});
    EXPECT_EQ(state_after(std::move(scenario), "1500"), "idle");
}

TEST(Brains, WarnForHalfASecondThenKillAPlayerWhoStandsStill) {
    for (const char* body : {"medjay", "mason"}) {
        Scenario scenario = with_guard(body, 700);
        EXPECT_EQ(scenario.run_until("", Type::wind_up).count(Type::fire), 0);
        EXPECT_GE(std::ssize(scenario.run_until("", Type::fire).motions), to_ticks(0.5));
        scenario.run_until("", Type::respawn);
        EXPECT_EQ(scenario.attempt.deaths, 1) << body;
    }
}

TEST(Brains, MissAPlayerWhoKeepsMoving) {
    for (const char* body : {"medjay", "mason"}) {
        Scenario scenario = with_guard(body, 500);
        for (int tick = 0; tick < 1200; ++tick) {
            const Vec3 line = scenario.spawned()->motion.position - scenario.feet();
            scenario.run(fmt::format("1 left {} yaw={}", length(line) > 450 ? "forward" : "", aim_along(line).yaw));
        }
        EXPECT_LT(scenario.spawned()->kit.gun.magazine, (*scenario.defs)[scenario.spawned()->kit.gun.def].ammo.magazine)
            << body;
        EXPECT_GT(scenario.player().health, 60) << body;
        EXPECT_EQ(scenario.attempt.deaths, 0) << body;
    }
}

TEST(Brains, ReloadWithoutSpendingTheReserve) {
    Scenario scenario = with_guard("mason", 300);
    scenario.player().health = 1e6;
    EXPECT_GT(scenario.run("3600").count(Type::reload), 0);
    EXPECT_EQ(scenario.spawned()->kit.gun.reserve, 18);
}

TEST(Brains, DoNotWalkOffALedgeOrIntoLava) {
    for (const std::string& between :
         {std::string(), block({99, -999, -64}, {700, 999, -16}) + block({99, -999, -16}, {700, 999, 0}, "*lava")}) {
        Scenario scenario(map_of(block({-99, -99, -64}, {99, 99, 0}) + block({700, -200, -64}, {999, 200, 0}) + between,
                                 standing("body_mason", {900, 0, 0}, "angle=180")));
        ASSERT_NE(scenario.run("1200").spawned(), nullptr);
        EXPECT_EQ(scenario.spawned()->health, 160);
        EXPECT_LT(scenario.spawned()->motion.position.x, 780);
    }
}

TEST(Brains, HoldFireWhileAnAllyIsInTheWay) {
    EXPECT_EQ(
        with_guard("medjay", 600, "angle=180; brain=sentry", dummy("mason", {300, 0, 0})).run("600").count(Type::fire),
        0);
}

} // namespace kheper
