#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

Scenario facing_mason(std::string_view body, double range, std::string_view between = "") {
    return Scenario(map_of(wide_floor(), dummy("mason", {range, 0, 0}) + std::string(between)), body);
}

} // namespace

TEST(Guns, ThePistolHitsAtOnceAndKillsWithItsEighthShot) {
    Scenario scenario = facing_mason("vessel", 3000);
    EXPECT_EQ(scenario.run("1 fire").spawned()->health, 140);
    EXPECT_EQ(scenario.run_until("fire", Type::death).count(Type::fire), 7);
    EXPECT_EQ(scenario.spawned(), nullptr);
}

TEST(Guns, TheRifleFiresWhileHeldAndItsBoltsTakeTimeToArrive) {
    Scenario scenario = facing_mason("medjay", 640);
    EXPECT_EQ(scenario.run("20 fire").count(Type::fire), 2);
    EXPECT_EQ(scenario.spawned()->health, 160);
    EXPECT_EQ(scenario.run("30").spawned()->health, 160 - 2 * 17);
}

TEST(Guns, TheShotgunFiresOnceAPressAndIsForCloseRange) {
    Scenario close = facing_mason("mason", 100);
    EXPECT_EQ(close.run("300 fire pitch=-10").count(Type::fire), 1);
    EXPECT_EQ(close.spawned()->health, 70);
    EXPECT_GT(facing_mason("mason", 900).run("1 fire").spawned()->health, 145);
}

TEST(Guns, ATapJustBeforeTheGunIsReadyIsNotLost) {
    EXPECT_EQ(facing_mason("mason", 3000).run("1 fire; 76; 1 fire; 20").count(Type::fire), 2);
    EXPECT_EQ(facing_mason("mason", 3000).run("1 fire; 20; 1 fire; 200").count(Type::fire), 1);
}

TEST(Guns, ReloadFromTheReserveUntilItIsDry) {
    Scenario scenario(map_of(wide_floor()), "medjay");
    scenario.run("30 fire; 1 reload; 100 fire");
    EXPECT_EQ(scenario.count(Type::fire), 3);
    EXPECT_EQ(scenario.run("70").player().kit.gun.magazine, 30);
    EXPECT_EQ(scenario.player().kit.gun.reserve, 87);
    EXPECT_EQ(scenario.run("3000 fire").count(Type::fire), 117);
    EXPECT_EQ(scenario.run("900; 1 fire").count(Type::dry_fire), 1);
}

TEST(Guns, ThePistolSlowlyRecharges) {
    Scenario scenario(map_of(wide_floor()));
    scenario.player().kit.gun.magazine = scenario.player().kit.gun.reserve = 0;
    EXPECT_EQ(scenario.run("170 fire").count(Type::fire), 0);
    EXPECT_GT(scenario.run("600 fire").count(Type::fire), 1);
}

TEST(Guns, WindowsStopShots) {
    const std::string window = entity("func_window", "", block({100, -99, 0}, {101, 99, 99}));
    for (const char* body : {"vessel", "medjay", "mason"}) {
        EXPECT_EQ(facing_mason(body, 200, window).run("60 fire").spawned()->health, 160) << body;
    }
}

TEST(Guns, ANewOneIsAFileOfParts) {
    const Sandbox mod;
    mod.write("bodies/mine.toml", "extends = 'vessel'\ngun = 'shover'");
    mod.write("guns/shover.toml",
              "extends = 'pistol'\ntrigger = { mode = 'single', burst = 3, burst_interval = 0.05 }\n"
              "effects = [{ kind = 'damage', amount = 1 }, { kind = 'push', impulse = 30000, force = 'shove' }]");
    Scenario scenario(map_of(wide_floor("ice"), dummy("mason", {200, 0, 0})), "mine", mod.defs());
    EXPECT_EQ(scenario.run("1 fire; 100").spawned()->health, 157);
    EXPECT_GT(scenario.spawned()->motion.position.x, 300);
}

TEST(Death, FiresItsTargetAndARouteBodyReforms) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {200, 0, 0}, "target=bell; respawn=2") +
                                               entity("trigger_relay", "targetname=bell; message=rung")));
    EXPECT_EQ(scenario.run_until("fire", Type::death).count(Type::message), 1);
    EXPECT_EQ(scenario.run("230").spawned(), nullptr);
    ASSERT_NE(scenario.run("10").spawned(), nullptr);
    EXPECT_EQ(scenario.spawned()->health, 80);
}

} // namespace kheper
