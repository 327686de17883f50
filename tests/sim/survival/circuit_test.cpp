#include "replay/script.hpp"
#include "sim/combat/health.hpp"
#include "sim/survival/drops.hpp"
#include "sim/survival/shop.hpp"
#include "support/arena.hpp"
#include "support/sandbox.hpp"

#include <set>

namespace kheper {
namespace {

constexpr std::string_view idle_waves = "rest = 60\n[drawn]\nroster = [{ body = 'dancer', cost = 1 }]";

/// Straight ahead, with no brain.
Body& add_scarab(Trial& trial, double x) {
    Body& scarab = add_body(trial.world(), *trial.defs, trial.defs->shelf<BodyDef>().find("scarab"), {{x, 0, 0}});
    scarab.mind.brain = {};
    scarab.room = 0;
    return scarab;
}

Trial on_board() {
    Trial trial = in_arena("circuit", idle_waves);
    trial.run("2");
    return trial;
}

Trial in_shop(int scrap) {
    Trial trial = on_board();
    clear_waves(trial, 1).run("240").world().survival.scrap = scrap;
    return trial;
}

double wear_of_a_glitch(Trial& trial) {
    trial.world().rooms.front().rest = 1;
    trial.run("1").world().survival.glitches = {{{0, 500, 0}, 60}};
    return 100 - trial.run("120").world().survival.board;
}

/// What a player would measure, to see that a stat has changed.
double measure(Trial& trial, Stat stat) {
    Survival& survival = trial.world().survival;
    switch (stat) {
    case Stat::damage:
        add_scarab(trial, 200).health = 1000;
        return 1000 - trial.run("1 fire pitch=-11").world().bodies.back().health;
    case Stat::fire_rate:
        return 1.0 / trial.run("1 fire").player().kit.gun.cooldown;
    case Stat::magazine:
        return trial.run("1 fire; 200 reload").player().kit.gun.magazine;
    case Stat::reload_time:
        return trial.run("1 fire; 1 reload").player().kit.gun.reloading;
    case Stat::mending:
        survival.glitches = {{{200, 0, 0}, 60}};
        return 60 - trial.run("1 swap; 60; 1 fire").world().survival.glitches.front().health;
    case Stat::harm_taken:
        hurt(trial.sim(), trial.player(), 50, BodyId::none);
        return 120 - trial.player().health;
    case Stat::speed:
        return trial.run("60 forward").speed();
    case Stat::reach:
        trial.world().rooms.front().rest = 1;
        trial.run("1");
        for (int x = 5; x < 600; x += 5) {
            survival.drops.push_back({.amount = 1, .position = {x, 0, 28}, .left = 999});
        }
        return trial.run("120").count(Type::scrap);
    case Stat::wear:
        return wear_of_a_glitch(trial);
    case Stat::scrap:
        add_drop(trial.sim(), Drop::Kind::scrap, 100, {});
        return survival.drops.back().amount;
    }
    return 0;
}

} // namespace

TEST(Circuit, ThePistolKillsScarabsAndTheMenderMendsGlitchesAndNeitherDoesTheOthersJob) {
    for (const bool mends : {false, true}) {
        Trial trial = on_board();
        const BodyId scarab = add_scarab(trial, 300).id;
        trial.world().survival.glitches = {{{200, 0, 0}, 60}};
        trial.run(mends ? "1 swap; 60; 200 fire pitch=-7" : "200 fire pitch=-7");
        EXPECT_EQ(trial.count(Type::mended), mends ? 1 : 0);
        EXPECT_EQ(trial.world().survival.glitches.size(), mends ? 0 : 1);
        EXPECT_EQ(trial.count(Type::hurt), mends ? 0 : 2);
        EXPECT_EQ(trial.world().find(scarab) != nullptr, mends);
    }
}

TEST(Circuit, TheMenderDoesNotReachThroughAChip) {
    Trial trial = in_arena("circuit", idle_waves, block({80, -99, 0}, {100, 99, 200}));
    trial.world().survival.glitches = {{{200, 0, 0}, 60}};
    EXPECT_EQ(trial.run("1 swap; 60; 200 fire").world().survival.glitches.front().health, 60);
}

TEST(Circuit, GlitchesLeftAloneSpreadAndLoseTheBoard) {
    Trial trial = on_board();
    trial.run("20000");
    EXPECT_EQ(trial.attempt.outcome, Outcome::lost);
    EXPECT_TRUE(trial.player().alive());
    EXPECT_GT(trial.count(Type::glitch), to_seconds(trial.attempt.clock) / 12 + 4);
}

TEST(Circuit, AKillDropsScrapAndShotsWhichAreTakenFromNearBy) {
    Trial trial = on_board();
    for (int kills = 0; kills < 10; ++kills) {
        Body& scarab = add_scarab(trial, 400);
        kill(trial.sim(), scarab, trial.world().player);
    }
    EXPECT_EQ(trial.run("60").world().survival.scrap, 0);
    const int drops = trial.run("150 forward").count(Type::ammunition);
    EXPECT_GT(drops, 0);
    EXPECT_EQ(trial.world().survival.scrap, 20);
    EXPECT_EQ(trial.player().kit.gun.reserve, 36 + 5 * drops);
}

TEST(Circuit, TheScribeWaitsWhileYouAreAScarab) {
    for (const bool is_killed : {false, true}) {
        Trial trial = on_board();
        const BodyId scribe = trial.world().player;
        add_scarab(trial, 300);
        trial.run_until("hack pitch=-7", Type::hack).run("200 left");
        ASSERT_EQ(trial.body_name(), "scarab");
        EXPECT_LT(length(trial.world().find(scribe)->motion.position), 1);
        EXPECT_EQ(trial.count(Type::fire), 0);
        if (is_killed) {
            kill(trial.sim(), trial.player(), BodyId::none);
        }
        EXPECT_EQ(trial.run(is_killed ? "1" : "130 hack yaw=90 pitch=60").world().player, scribe);
        EXPECT_EQ(trial.attempt.outcome, Outcome::running);
    }
}

TEST(Circuit, TheWaitingScribesDeathLoses) {
    Trial trial = on_board();
    add_scarab(trial, 300);
    trial.run_until("hack pitch=-7", Type::hack);
    kill(trial.sim(), trial.world().bodies.front(), BodyId::none);
    EXPECT_EQ(trial.run("1").attempt.outcome, Outcome::lost);
}

TEST(Circuit, TenWavesWinAndPlayCanGoOn) {
    Trial trial = in_arena("circuit");
    clear_waves(trial, 10).run("1");
    const Attempt won = trial.attempt;
    EXPECT_EQ(trial.run("800").attempt.outcome, Outcome::finished);
    EXPECT_EQ(trial.world().rooms.front().waves_sent, 10);
    trial.attempt = won;
    EXPECT_EQ(trial.run("1 buy=encore; 800").attempt.outcome, Outcome::running);
    EXPECT_EQ(trial.world().rooms.front().waves_sent, 11);
    EXPECT_EQ(trial.run("20000").attempt.outcome, Outcome::finished);
}

TEST(Shop, SellsNothingWithoutTheScrapOrDuringAWave) {
    Trial poor = in_shop(39);
    EXPECT_EQ(poor.run("1 buy=damage").count(Type::no_sale), 1);
    EXPECT_EQ(poor.world().survival.scrap, 39);
    EXPECT_EQ(poor.world().survival.factor(Stat::damage), 1);
    Trial fighting = on_board();
    fighting.world().survival.scrap = 999;
    EXPECT_EQ(fighting.run("1 buy=damage").count(Type::buy), 0);
}

TEST(Shop, PricesRiseUntilItIsSoldOutAndALineBuysOnce) {
    Trial trial = in_shop(1000);
    EXPECT_EQ(trial.run("10 buy=damage").world().survival.scrap, 960);
    EXPECT_EQ(trial.run("1 buy=damage; 1 buy=damage").world().survival.scrap, 960 - 75 - 110);
    EXPECT_EQ(trial.run("1 buy=damage; 1 buy=damage").count(Type::buy), 1);
}

TEST(Shop, EachUpgradeHasItsStatedEffect) {
    std::set<Stat> stats;
    for (const UpgradeDef& upgrade : shipped_defs()->shelf<UpgradeDef>().defs) {
        for (const auto& [stat, factor] : upgrade.modifiers) {
            Trial without = in_shop(999);
            Trial with = in_shop(999);
            EXPECT_NEAR(measure(with.run("1 buy=" + upgrade.name), stat) / measure(without.run("1"), stat) / factor, 1,
                        0.06)
                << effect_of(upgrade);
            stats.insert(stat);
        }
    }
    EXPECT_EQ(stats.size(), stat_count);
}

TEST(Shop, RepairsAreSoldOnlyToThoseWhoNeedThem) {
    Trial trial = in_shop(999);
    trial.world().survival.board = 100;
    EXPECT_EQ(trial.run("1 buy=heal; 1 buy=repair").count(Type::buy), 0);
    trial.player().health = 20;
    trial.world().survival.board = 80;
    trial.run("1 buy=heal; 1 buy=repair");
    EXPECT_EQ(trial.player().health, 70);
    EXPECT_EQ(trial.world().survival.board, 100);
}

TEST(Shop, AMisspeltPurchaseIsRefusedWithItsLine) {
    const Sandbox here;
    here.write("a.inputs", "10\n1 buy=armor\n");
    const Result<Script> script = load_script(here.path() / "a.inputs", *shipped_defs());
    ASSERT_FALSE(script);
    EXPECT_THAT(script.error().text(), testing::AllOf(HasSubstr("a.inputs:2"), HasSubstr("'armour'")));
}

} // namespace kheper
