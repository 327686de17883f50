#include "sim/combat/health.hpp"
#include "sim/rules/style.hpp"
#include "support/arena.hpp"
#include "support/fights.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// Each dies to one shot of the pistol.
Scenario frail_row(std::vector<Retuning> changes = {}) {
    std::string row;
    for (const double x : {300, 400, 500, 600, 700}) {
        row += dummy("medjay", {x, 0, 0});
    }
    changes.push_back({"bodies/medjay", "health = 10\nhusk.bursts_below = 0"});
    return fight(row, "", changes);
}

/// How often a feat with that text comes of a script.
int times_earned(const std::string& feat, const std::string& script) {
    Scenario scenario = frail_row(
        {{"feats/kill", feat + "\npoints = 1\nrepeat = 1"}, {"rules/game", "hack = { cooldown = 0, strain = 0 }"}});
    return static_cast<int>(scenario.run(script).hero().style.total);
}

} // namespace

TEST(Style, AFeatTiresWithRepetitionAndRaisesTheRank) {
    Scenario scenario = frail_row();
    EXPECT_EQ(scenario.run("1 fire").hero().style.total, 100);
    EXPECT_EQ(scenario.count(Type::rank), 1);
    EXPECT_EQ(scenario.run("30 fire").hero().style.total, 150);
    EXPECT_EQ(scenario.count(Type::rank), 0);
    EXPECT_EQ(scenario.run("30 fire").hero().style.total, 175);
    EXPECT_EQ(scenario.count(Type::rank), 1);
}

TEST(Style, TheMeterHasALimitAndDrainsButTheTotalStays) {
    Scenario scenario = frail_row({{"feats/kill", "on = 'kill'\npoints = 900"}});
    EXPECT_EQ(scenario.run("1 fire").hero().style.meter, 500);
    EXPECT_NEAR(scenario.run("240").hero().style.meter, 480, 1e-6);
    EXPECT_EQ(scenario.hero().style.total, 900);
}

TEST(Style, AnEnemysHitCostsStyleAndOnesOwnBlastDoesNot) {
    Scenario own = fight("");
    own.hero().style.meter = 300;
    EXPECT_LT(own.run("1 ability pitch=-89; 29").player().health, 100);
    EXPECT_NEAR(own.hero().style.meter, 297.5, 1e-6);
    Scenario shot = fight(standing("body_medjay", {300, 0, 0}, "angle=180"));
    shot.hero().style.meter = 300;
    const double seconds = to_seconds(shot.run_until("", Type::hurt).attempt.clock);
    EXPECT_NEAR(shot.hero().style.meter, 300 - 10 * seconds - 2 * 17, 1e-6);
}

TEST(Style, TheFinalRankIsByStyleForEachKill) {
    Scenario scenario = frail_row();
    const auto rank = [&] { return final_rank_of(scenario.hero(), scenario.defs->rules.style); };
    EXPECT_EQ(rank(), -1);
    scenario.run("1 fire");
    EXPECT_EQ(rank(), 0);
    scenario.run("30 fire");
    EXPECT_EQ(rank(), 1);
    scenario.run("30 fire");
    EXPECT_EQ(rank(), 0);
}

TEST(Feats, EachIsEarnedOnlyWhenAllThatItAsksIsTrue) {
    struct Case {
        std::string feat;
        std::string earns;
        std::string misses = "1 fire";
    };
    for (const auto& [feat, earns, misses] : std::vector<Case>{
             {"on = 'kill'\nin_air = true", "2 jump; 1 fire pitch=-3"},
             {"on = 'kill'\nleast_speed = 500", "2 dash; 1 fire"},
             {"on = 'kill'\nweak_point = true", "1 fire pitch=1"},
             {"on = 'kill'\nsurging = true", "35 hack; 1 fire; 10"},
             {"on = 'kill'\nmeans = [{ cause = 'blow' }]", "70 forward; 1 melee; 15"},
             {"on = 'hack'", "35 hack"},
             {"on = 'hack'\nleast_chain = 2", "35 hack; 1; 35 hack", "35 hack; 500; 35 hack"},
             {"on = 'detonation'", "1 ability pitch=40; 15; 1 fire pitch=48", "1 ability; 200"},
         }) {
        EXPECT_EQ(times_earned(feat, earns), 1) << feat;
        EXPECT_EQ(times_earned(feat, misses), 0) << feat;
    }
}

TEST(Feats, OneWorthNothingIsNeverShown) {
    EXPECT_EQ(frail_row({{"feats/kill", "extends = 'kill'\npoints = 0"}}).run("1 fire").count(Type::feat), 0);
}

TEST(Feats, AreEarnedByAnAllysKillAndByABrokenWard) {
    Scenario scenario = fight(standing("body_medjay", {400, 0, 0}) + dummy("mason", {900, 0, 0}), "trickster",
                              {{"feats/kill", "on = 'kill'\nby = 'ally'\npoints = 7"},
                               {"feats/ward", "on = 'ward_break'\nby = 'ally'\npoints = 100"},
                               {"feats/own", "on = 'kill'\npoints = 1000"},
                               {"bodies/mason", "health = 30"}});
    EXPECT_EQ(scenario.run("1 ability2").run_until("", Type::death).hero().style.total, 107);
}

TEST(Style, ItsRankMultipliesTheScoreOnlyInAModeThatAsks) {
    for (const bool asks : {true, false}) {
        Scenario scenario(
            arena_map("skirmish"), "",
            fight_defs({{"modes/skirmish", fmt::format("score.style = {}", asks)},
                        {"waves/endless", "extends = 'gate'\nwaves = [{ bodies = [{ body = 'sphinx' }] }]"}}));
        Body& enemy = scenario.run_until("", Type::form).world().bodies.back();
        scenario.hero().style.meter = 200;
        kill(scenario.sim(), enemy, scenario.hero().body);
        EXPECT_EQ(scenario.hero().tally.score, (*scenario.defs)[enemy.def].health * (asks ? 3 : 1));
    }
}

} // namespace kheper
