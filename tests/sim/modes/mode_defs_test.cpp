#include "sim/combat/health.hpp"
#include "support/arena.hpp"
#include "support/sandbox.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A guard stands ahead, and the floor ends behind.
Scenario in_mode(std::string_view definition) {
    const Sandbox mod;
    mod.write("modes/gauntlet.toml", definition);
    return Scenario(entity("worldspawn", "mode=gauntlet", block({-100, -900, -64}, {2000, 900, 0})) +
                        standing("info_player_start", {}) + standing("info_spawner", {1500, 500, 0}) +
                        dummy("medjay", {300, 0, 0}),
                    "", mod.defs());
}

std::string fault_of_mode(std::string_view definition) {
    const Sandbox mod;
    mod.write("modes/gauntlet.toml", definition);
    const Result<Defs> defs = mod.load_over("tests/frozen");
    return defs ? "" : defs.error().text();
}

} // namespace

TEST(Modes, ARaceCanHaveOneLife) {
    Scenario scenario = in_mode("extends = 'descent'\ndeath = 'end'");
    EXPECT_EQ(scenario.run("1 retry").count(Type::respawn), 0);
    EXPECT_EQ(scenario.run_until("back", Type::lost).attempt.outcome, Outcome::lost);
    EXPECT_EQ(scenario.attempt.deaths, 1);
}

TEST(Modes, WavesCanGoBackToACheckpoint) {
    Scenario scenario = in_mode("extends = 'endless'\ndeath = 'checkpoint'");
    scenario.run_until("back", Type::respawn);
    EXPECT_EQ(scenario.attempt.outcome, Outcome::running);
    EXPECT_EQ(scenario.run("2").count(Type::wave), 1);
}

TEST(Modes, NoDeathTakesBackAWin) {
    Scenario scenario = in_mode("extends = 'endless'\ndeath = 'checkpoint'\nwinning_wave = 1");
    clear_waves(scenario, 1).run("2");
    kill(scenario.sim(), scenario.player(), BodyId::none);
    EXPECT_EQ(scenario.run("1").attempt.outcome, Outcome::finished);
}

TEST(Modes, HarmAndTheHackCanEachBeForbidden) {
    for (const bool harm : {false, true}) {
        Scenario scenario = in_mode(fmt::format("extends = 'descent'\nharm = {}\nhack = {}", harm, !harm));
        EXPECT_EQ(scenario.run("1 fire").count(Type::hurt), harm ? 1 : 0);
        EXPECT_EQ(scenario.run("40 hack").body_name(), harm ? "vessel" : "medjay");
    }
}

TEST(Modes, InARaceTooTheFirstBodyCanWaitAndItsDeathIsThePlayers) {
    Scenario scenario = in_mode("extends = 'descent'\nkeeps_body = true\nbody = 'mason'");
    ASSERT_EQ(scenario.run("40 hack").body_name(), "medjay");
    scenario.run_until("fire yaw=180 pitch=-3", Type::respawn);
    EXPECT_EQ(scenario.body_name(), "mason");
    EXPECT_EQ(scenario.attempt.deaths, 1);
}

TEST(Modes, OneWrittenBeforeModesHadGoalsIsOfWavesAndOneLife) {
    Scenario scenario = in_mode("body = 'vessel'\nwaves = 'endless'");
    EXPECT_EQ(scenario.run("2").count(Type::wave), 1);
    EXPECT_EQ(scenario.run_until("back", Type::lost).attempt.outcome, Outcome::lost);
}

TEST(Modes, ThatCannotBePlayedAreRefusedWithTheirLine) {
    EXPECT_THAT(fault_of_mode("extends = 'endless'\nplane = 'side_on'"),
                HasSubstr("gauntlet.toml:2: 'plane' can be 'side_on' only with goal"));
    EXPECT_THAT(fault_of_mode("extends = 'frieze'\nhack = true"), HasSubstr("only with hack = false"));
    EXPECT_THAT(fault_of_mode("harm = false"), HasSubstr("'waves' is needed"));
    EXPECT_THAT([] { Scenario(entity("worldspawn", "mode=endles", wide_floor())); },
                testing::ThrowsMessage<BadInput>(HasSubstr("endless")));
}

TEST(Modes, AModsOwnIsListedPlayedAndVerifiedFromTheCommandLine) {
    const Sandbox here;
    here.write("saves/kheper/mods/iron/modes/ironman.toml", "extends = 'descent'\ndeath = 'end'");
    here.write("saves/kheper/mods/iron/levels/ledge.map",
               entity("worldspawn", "mode=ironman", block({-99, -99, -64}, {99, 99, 0})) +
                   standing("info_player_start", {}));
    here.write("fall.txt", "600 forward");
    EXPECT_THAT(here.shell("kheper list levels --json").out, HasSubstr(R"("mode": "ironman")"));
    EXPECT_THAT(here.shell("kheper sim ledge --inputs fall.txt --record a.krun").out, HasSubstr(R"("outcome":"lost")"));
    EXPECT_EQ(here.shell("kheper verify a.krun").status, 0);
}

} // namespace kheper
