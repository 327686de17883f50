#include "replay/trace.hpp"
#include "sim/combat/health.hpp"
#include "support/fights.hpp"

namespace kheper {
namespace {

/// Three guards, each in sight of the others and too far off for a burst.
Scenario three_guards(const std::vector<Retuning>& changes = {}) {
    return fight(dummy("medjay", {400, 0, 0}) + dummy("medjay", {900, 0, 0}) + dummy("medjay", {400, 700, 0}), "",
                 changes);
}

Retuning guards_with_pistols() {
    return {"bodies/medjay", "gun = 'pistol'"};
}

void kill_spawned(Scenario& scenario, int index) {
    kill(scenario.sim(), *scenario.spawned(index), scenario.hero().body, Type::death, {Cause::shot});
}

/// The player has just left a guard that had this health and speed, for body 0. The husk is at the origin.
struct LeftBehind {
    LeftBehind(double health, double speed, std::string_view others = "", const std::vector<Retuning>& changes = {})
        : scenario(fight(dummy("priest", {0, 900, 0}) + std::string(others), "medjay", changes)),
          id(scenario.hero().body) {
        aim_and_run(scenario, 0, "1").player().health = health;
        scenario.motion().velocity = {speed, 0, 0};
        scenario.run_until("hack", Type::hack).motion().velocity = {};
    }

    [[nodiscard]] Body* husk() { return scenario.world().find(id); }

    Scenario scenario;
    BodyId id;
};

} // namespace

TEST(Surge, ANewBodyFiresFasterAndHitsHarderForAWhile) {
    Scenario scenario = three_guards({guards_with_pistols()});
    EXPECT_EQ(take_body(scenario).count(Type::surge), 1);
    scenario.spawned(1)->health = 1000;
    EXPECT_EQ(aim_and_run(scenario, 1, "60 fire").count(Type::fire), 4);
    EXPECT_EQ(scenario.spawned(1)->health, 1000 - 4 * 30);
    scenario.run("420");
    EXPECT_EQ(aim_and_run(scenario, 1, "60 fire").count(Type::fire), 2);
    EXPECT_EQ(scenario.spawned(1)->health, 880 - 2 * 20);
}

TEST(Surge, ComesOnlyOnceToABodyAndNeverToANewVessel) {
    Scenario scenario = three_guards({{"bodies/medjay", "brain = 'none'"}});
    take_body(take_body(scenario, 0), 1);
    EXPECT_EQ(scenario.spawned(0)->timers.surge, 0);
    EXPECT_EQ(take_body(scenario.run("600"), 0).count(Type::surge), 0);
    EXPECT_EQ(scenario.run("1 pitch=80").run_until("hack", Type::step_out).count(Type::surge), 0);
}

TEST(Surge, AKillInItReadiesTheHackAndALaterOneDoesNot) {
    for (const bool is_surging : {true, false}) {
        Scenario scenario = three_guards({{"rules/game", "hack.cooldown = 6"}});
        take_body(scenario).run(is_surging ? "1" : "490");
        kill_spawned(scenario, 1);
        EXPECT_EQ(scenario.count(Type::hack_ready), is_surging ? 1 : 0);
        EXPECT_EQ(aim_and_run(scenario, 2, "40 hack").count(Type::hack), is_surging ? 1 : 0);
    }
}

TEST(Surge, AHusksOwnBurstDoesNotReadyTheHackButItsVictimDoes) {
    EXPECT_EQ(LeftBehind(10, 0).scenario.run_until("", Type::burst).count(Type::hack_ready), 0);
    LeftBehind beside(10, 0, dummy("scarab", {100, 0, 0}));
    EXPECT_EQ(beside.scenario.run_until("", Type::burst).count(Type::hack_ready), 1);
}

TEST(Strain, HacksWithNoKillCoolDownMoreSlowlyUpToALimit) {
    std::string ring;
    for (int index = 0; index < 7; ++index) {
        ring += dummy("medjay", glm::round(heading_of(index * 50.0) * 600.0));
    }
    Scenario scenario = fight(ring);
    const auto cooldown_after = [&](int index) { return to_seconds(take_body(scenario, index).hero().hack.cooldown); };
    EXPECT_EQ(cooldown_after(0), 1.5);
    EXPECT_EQ(cooldown_after(1), 2.5);
    EXPECT_EQ(cooldown_after(2), 3.5);
    EXPECT_EQ(cooldown_after(3), 3.5);
    kill_spawned(scenario, 0);
    EXPECT_EQ(cooldown_after(4), 1.5);
    scenario.run("970");
    EXPECT_EQ(cooldown_after(5), 1.5);
}

TEST(Strain, TheBodyTakenScalesTheCooldown) {
    Scenario scenario = fight(dummy("trickster", {400, 0, 0}));
    EXPECT_EQ(to_seconds(take_body(scenario).hero().hack.cooldown), 0.75);
}

TEST(Husk, IsThrownWithThePlayersSpeedAndStaysIfThereWasNone) {
    LeftBehind fast(80, 800);
    fast.scenario.run("110");
    EXPECT_GT(fast.husk()->motion.position.x, 500);
    LeftBehind still(80, 0);
    EXPECT_EQ(still.scenario.run("110").count(Type::prime), 0);
    EXPECT_EQ(still.husk()->motion.position, Vec3{});
}

TEST(Husk, HurtsWhatItHitsOnceAndItselfLess) {
    LeftBehind left(80, 600, dummy("ammit", {200, 0, 0}));
    EXPECT_EQ(left.scenario.run("110").count(Type::husk_hit), 1);
    const double harm = 300 - left.scenario.spawned(1)->health;
    EXPECT_NEAR(harm, (600 - 200) * 0.1 * 1.5, 6);
    EXPECT_NEAR(80 - left.husk()->health, harm / 2, 1e-9);
}

TEST(Husk, ThatHitsAWallHardIsPrimedAndNotKilledWhateverThePlayersDamage) {
    LeftBehind left(30, 1500, entity("func_wall", "", block({300, -99, 0}, {400, 99, 200})));
    left.scenario.hero().upgrades.factors[static_cast<std::size_t>(Stat::damage)] = 3;
    EXPECT_EQ(left.scenario.run("150").count(Type::prime), 1);
    EXPECT_EQ(left.scenario.count(Type::burst), 1);
}

TEST(Husk, BurstsAfterItsFuseOnlyIfNearlyDead) {
    LeftBehind spent(20, 0, dummy("ammit", {150, 0, 0}));
    EXPECT_EQ(spent.scenario.count(Type::prime), 1);
    EXPECT_NEAR(std::ssize(spent.scenario.run_until("", Type::burst).motions), 90, 1);
    EXPECT_EQ(spent.husk(), nullptr);
    EXPECT_EQ(spent.scenario.spawned(1)->health, 300 - 60 * 1.5);
    EXPECT_EQ(LeftBehind(21, 0).scenario.run("110").count(Type::burst), 0);
}

TEST(Husk, BurstsAtOnceWhenShot) {
    LeftBehind left(10, 0, "", {{"bodies/priest", "gun = 'pistol'"}});
    EXPECT_EQ(left.scenario.run("2 fire yaw=-90 pitch=-1").count(Type::burst), 1);
}

TEST(Husk, ThatAnotherHusksShotsKillBurstsToo) {
    LeftBehind left(10, 0, dummy("medjay", {300, 0, 0}),
                    {{"bodies/medjay", "husk.effects = [{ kind = 'fire', gun = 'pistol', toward = 'foes' }]"}});
    Body& other = *left.scenario.spawned(1);
    other.health = 5;
    other.husk = {.thrower = left.scenario.hero().body, .fuse = 999};
    EXPECT_EQ(left.scenario.run("120").count(Type::burst), 2);
}

TEST(Husk, IsStillThePlayersAfterASecondHack) {
    LeftBehind left(10, 0, dummy("scarab", {100, 0, 0}) + dummy("medjay", {-100, 0, 0}),
                    {{"rules/game", "hack.cooldown = 0"}});
    take_body(left.scenario, 2).run_until("", Type::burst);
    EXPECT_EQ(left.scenario.spawned(1), nullptr);
    EXPECT_EQ(left.scenario.player().health, 80);
    EXPECT_EQ(left.scenario.hero().tally.kills, 2);
    EXPECT_EQ(left.scenario.hero().style.total, 100);
}

TEST(Belongings, AGrenadeThrownBeforeAHackIsStillThePlayers) {
    Scenario scenario = fight(dummy("medjay", {0, 900, 0}) + dummy("scarab", {380, 0, 0}));
    take_body(scenario.run("15 ability"), 0).run_until("", Type::blast);
    EXPECT_EQ(scenario.hero().tally.kills, 1);
}

TEST(SteppingOut, GivesNoMoreHealthThanTheBodyHadNorAGreaterShare) {
    const auto health_after = [](std::string_view body, double health) {
        Scenario scenario = fight("", body);
        scenario.player().health = health;
        return scenario.run_until("hack", Type::step_out).player().health;
    };
    EXPECT_EQ(health_after("scarab", 30), 30);
    EXPECT_EQ(health_after("ammit", 150), 50);
}

TEST(Summary, CountsKillsHacksAndStyle) {
    Session session(
        config_of(map_of(wide_floor(), dummy("medjay", {300, 0, 0}) + dummy("priest", {600, 0, 0})), "", fight_defs()));
    play(session, "40 hack; 120 fire pitch=-3");
    EXPECT_THAT(summary_line({session, 0}), HasSubstr(R"("kills":1,"hacks":1,"style":100,)"));
}

} // namespace kheper
