#include "replay/script.hpp"
#include "sim/combat/health.hpp"
#include "sim/modes/survival/drops.hpp"
#include "sim/modes/survival/shop.hpp"
#include "support/arena.hpp"
#include "support/sandbox.hpp"

#include <set>

namespace kheper {
namespace {

constexpr std::string_view idle_waves = "rest = 60\n[drawn]\nroster = [{ body = 'dancer', cost = 1 }]";

/// Straight ahead, with no brain.
Body& add_scarab(Scenario& scenario, double x) {
    Body& scarab =
        add_body(scenario.world(), *scenario.defs, scenario.defs->table<BodyDef>().find("scarab"), {{x, 0, 0}});
    scarab.mind.brain = {};
    scarab.room = 0;
    return scarab;
}

Scenario on_board() {
    Scenario scenario = in_arena("circuit", idle_waves);
    scenario.run("2");
    return scenario;
}

Scenario in_shop(int scrap) {
    Scenario scenario = on_board();
    clear_waves(scenario, 1).run("240").world().players.front().upgrades.scrap = scrap;
    return scenario;
}

double wear_of_a_glitch(Scenario& scenario) {
    scenario.world().rooms.front().rest = 1;
    scenario.run("1").survival().glitches = {{{0, 500, 0}, 60}};
    return 100 - scenario.run("120").survival().board;
}

/// What a player would measure, to see that a stat has changed.
double measure(Scenario& scenario, Stat stat) {
    Survival& survival = scenario.survival();
    switch (stat) {
    case Stat::damage:
        add_scarab(scenario, 200).health = 1000;
        return 1000 - scenario.run("1 fire pitch=-11").world().bodies.back().health;
    case Stat::fire_rate:
        return 1.0 / scenario.run("1 fire").player().kit.gun.cooldown;
    case Stat::magazine:
        return scenario.run("1 fire; 200 reload").player().kit.gun.magazine;
    case Stat::reload_time:
        return scenario.run("1 fire; 1 reload").player().kit.gun.reloading;
    case Stat::mending:
        survival.glitches = {{{200, 0, 0}, 60}};
        return 60 - scenario.run("1 swap; 60; 1 fire").survival().glitches.front().health;
    case Stat::harm_taken:
        hurt(scenario.sim(), scenario.player(), 50, BodyId::none);
        return 120 - scenario.player().health;
    case Stat::speed:
        return scenario.run("60 forward").speed();
    case Stat::reach:
        scenario.world().rooms.front().rest = 1;
        scenario.run("1");
        for (int x = 5; x < 600; x += 5) {
            survival.drops.push_back({.amount = 1, .position = {x, 0, 28}, .left = 999});
        }
        return scenario.run("120").count(Type::scrap);
    case Stat::wear:
        return wear_of_a_glitch(scenario);
    case Stat::scrap: {
        const Body victim{.def = scenario.defs->table<BodyDef>().find("sphinx"), .room = 0};
        scenario.survival().on_kill(scenario.sim(), victim, scenario.hero().body);
        return survival.drops.front().amount;
    }
    }
    return 0;
}

} // namespace

TEST(Circuit, ThePistolKillsScarabsAndTheMenderMendsGlitchesAndNeitherDoesTheOthersJob) {
    for (const bool mends : {false, true}) {
        Scenario scenario = on_board();
        const BodyId scarab = add_scarab(scenario, 300).id;
        scenario.survival().glitches = {{{200, 0, 0}, 60}};
        scenario.run(mends ? "1 swap; 60; 200 fire pitch=-7" : "200 fire pitch=-7");
        EXPECT_EQ(scenario.count(Type::mended), mends ? 1 : 0);
        EXPECT_EQ(scenario.survival().glitches.size(), mends ? 0 : 1);
        EXPECT_EQ(scenario.count(Type::hurt), mends ? 0 : 2);
        EXPECT_EQ(scenario.world().find(scarab) != nullptr, mends);
    }
}

TEST(Circuit, TheMenderDoesNotReachThroughAChip) {
    Scenario scenario = in_arena("circuit", idle_waves, block({80, -99, 0}, {100, 99, 200}));
    scenario.survival().glitches = {{{200, 0, 0}, 60}};
    EXPECT_EQ(scenario.run("1 swap; 60; 200 fire").survival().glitches.front().health, 60);
}

TEST(Circuit, GlitchesLeftAloneSpreadAndLoseTheBoard) {
    Scenario scenario = on_board();
    scenario.run("20000");
    EXPECT_EQ(scenario.attempt.outcome, Outcome::lost);
    EXPECT_TRUE(scenario.player().alive());
    EXPECT_GT(scenario.count(Type::glitch), to_seconds(scenario.attempt.clock) / 12 + 4);
}

TEST(Circuit, AKillDropsScrapAndShotsWhichAreTakenFromNearBy) {
    Scenario scenario = on_board();
    for (int kills = 0; kills < 10; ++kills) {
        Body& scarab = add_scarab(scenario, 400);
        kill(scenario.sim(), scarab, scenario.hero().body);
    }
    EXPECT_EQ(scenario.run("60").hero().upgrades.scrap, 0);
    const int drops = scenario.run("150 forward").count(Type::ammunition);
    EXPECT_GT(drops, 0);
    EXPECT_EQ(scenario.hero().upgrades.scrap, 20);
    EXPECT_EQ(scenario.player().kit.gun.reserve, 36 + 5 * drops);
}

TEST(Circuit, TheScribeWaitsWhileYouAreAScarab) {
    for (const bool is_killed : {false, true}) {
        Scenario scenario = on_board();
        const BodyId scribe = scenario.hero().body;
        add_scarab(scenario, 300);
        scenario.run_until("hack pitch=-7", Type::hack).run("200 left");
        ASSERT_EQ(scenario.body_name(), "scarab");
        EXPECT_LT(length(scenario.world().find(scribe)->motion.position), 1);
        EXPECT_EQ(scenario.count(Type::fire), 0);
        if (is_killed) {
            kill(scenario.sim(), scenario.player(), BodyId::none);
        }
        EXPECT_EQ(scenario.run(is_killed ? "1" : "130 hack yaw=90 pitch=60").hero().body, scribe);
        EXPECT_EQ(scenario.attempt.outcome, Outcome::running);
    }
}

TEST(Circuit, TheWaitingScribesDeathLoses) {
    Scenario scenario = on_board();
    add_scarab(scenario, 300);
    scenario.run_until("hack pitch=-7", Type::hack);
    kill(scenario.sim(), scenario.world().bodies.front(), BodyId::none);
    EXPECT_EQ(scenario.run("1").attempt.outcome, Outcome::lost);
}

TEST(Circuit, TenWavesWinAndPlayCanGoOn) {
    Scenario scenario = in_arena("circuit");
    clear_waves(scenario, 10).run("1");
    const Attempt won = scenario.attempt;
    EXPECT_EQ(scenario.run("800").attempt.outcome, Outcome::finished);
    EXPECT_EQ(scenario.world().rooms.front().waves_sent, 10);
    scenario.attempt = won;
    EXPECT_EQ(scenario.run("1 buy=encore; 800").attempt.outcome, Outcome::running);
    EXPECT_EQ(scenario.world().rooms.front().waves_sent, 11);
    EXPECT_EQ(scenario.run("20000").attempt.outcome, Outcome::finished);
}

TEST(Shop, SellsNothingWithoutTheScrapOrDuringAWave) {
    Scenario poor = in_shop(39);
    EXPECT_EQ(poor.run("1 buy=damage").count(Type::no_sale), 1);
    EXPECT_EQ(poor.world().players.front().upgrades.scrap, 39);
    EXPECT_EQ(poor.world().players.front().upgrades.factor(Stat::damage), 1);
    Scenario fighting = on_board();
    fighting.world().players.front().upgrades.scrap = 999;
    EXPECT_EQ(fighting.run("1 buy=damage").count(Type::buy), 0);
}

TEST(Shop, PricesRiseUntilItIsSoldOutAndALineBuysOnce) {
    Scenario scenario = in_shop(1000);
    EXPECT_EQ(scenario.run("10 buy=damage").hero().upgrades.scrap, 960);
    EXPECT_EQ(scenario.run("1 buy=damage; 1 buy=damage").hero().upgrades.scrap, 960 - 75 - 110);
    EXPECT_EQ(scenario.run("1 buy=damage; 1 buy=damage").count(Type::buy), 1);
}

TEST(Shop, EachUpgradeHasItsStatedEffect) {
    std::set<Stat> stats;
    for (const UpgradeDef& upgrade : frozen_defs()->table<UpgradeDef>().defs) {
        for (const auto& [stat, factor] : upgrade.modifiers) {
            Scenario without = in_shop(999);
            Scenario with = in_shop(999);
            EXPECT_NEAR(measure(with.run("1 buy=" + upgrade.name), stat) / measure(without.run("1"), stat) / factor, 1,
                        0.06)
                << effect_of(upgrade);
            stats.insert(stat);
        }
    }
    EXPECT_EQ(stats.size(), stat_count);
}

TEST(Shop, RepairsAreSoldOnlyToThoseWhoNeedThem) {
    Scenario scenario = in_shop(999);
    scenario.survival().board = 100;
    EXPECT_EQ(scenario.run("1 buy=heal; 1 buy=repair").count(Type::buy), 0);
    scenario.player().health = 20;
    scenario.survival().board = 80;
    scenario.run("1 buy=heal; 1 buy=repair");
    EXPECT_EQ(scenario.player().health, 70);
    EXPECT_EQ(scenario.survival().board, 100);
}

TEST(Shop, AMisspeltPurchaseIsRefusedWithItsLine) {
    const Sandbox here;
    here.write("a.inputs", "10\n1 buy=armor\n");
    const Result<Script> script = load_script(here.path() / "a.inputs", *frozen_defs());
    ASSERT_FALSE(script);
    EXPECT_THAT(script.error().text(), testing::AllOf(HasSubstr("a.inputs:2"), HasSubstr("'armour'")));
}

} // namespace kheper
