// The targets that docs/balance.md gives for the reference fights, measured as `kheper balance` measures them.

#include "bots/balance/duel.hpp"
#include "bots/balance/fight_record.hpp"
#include "support/scenario.hpp"

#include <set>

namespace kheper {
namespace {

constexpr int balance_seeds = 20;
constexpr std::array reference_fights{"aviary",  "cistern", "colonnade", "courtyard", "crossroads",
                                      "kennels", "kilns",   "ramparts",  "sanctum",   "terraces"};

FightRecord in_all_fights(const Fighter& fighter, const std::string& difficulty = "normal") {
    FightRecord sum;
    for (const char* name : reference_fights) {
        const SessionConfig fight = shipped_config(name);
        sum += play_fights({fight.level, fight.defs, {.difficulty = difficulty}}, fighter, balance_seeds);
    }
    return sum;
}

double share_cleared(const FightRecord& record) {
    return static_cast<double>(record.clears) / record.fights;
}

} // namespace

TEST(Balance, EveryAttackerHurtsABlindRunnerAndSeldomOneWhoLooks) {
    const Defs& defs = *shipped_defs();
    std::set<std::string> attackers;
    for (const char* name : reference_fights) {
        int enemies = 0;
        for (const WaveDef::Group& group : defs[defs.table<WaveDef>().find(name)].waves.front().groups) {
            attackers.insert(defs[group.body].name);
            enemies += group.count;
        }
        EXPECT_THAT(enemies, testing::AllOf(testing::Ge(8), testing::Le(20))) << name;
    }
    for (const std::string& name : attackers) {
        const DuelHarm harm = measure_duel(defs, defs.table<BodyDef>().find(name), {}, balance_seeds);
        EXPECT_NEAR(harm.circling / harm.standing, 0.4, 0.2) << name;
        EXPECT_NEAR(harm.strafing / harm.standing, 0.4, 0.2) << name;
        EXPECT_LT(harm.dodging, std::min(harm.circling, harm.strafing) / 3) << name;
    }
}

TEST(Balance, HackingToAttackWinsFasterAndWithMoreStyle) {
    const FightRecord eager = in_all_fights({});
    EXPECT_GE(share_cleared(eager), 0.9);
    EXPECT_GE(eager.a_minute(eager.hacks), 9);
    EXPECT_GE(eager.a_minute(eager.kills), 25);
    EXPECT_LT(eager.median_kill_distance(), 500);
    EXPECT_LT(std::ranges::max(eager.bodies, {}, &BodyRecord::ticks).ticks, eager.ticks / 5);

    const FightRecord wary = in_all_fights({.habits = {.hacks_to_attack = false}});
    EXPECT_GT(wary.ticks_in_clears / wary.clears, eager.ticks_in_clears / eager.clears * 6 / 5);
    EXPECT_LT(wary.style_in_clears / wary.clears, eager.style_in_clears / eager.clears * 4 / 5);
}

TEST(Balance, NeverHackingSeldomWins) {
    EXPECT_LT(share_cleared(in_all_fights({.habits = {.hacks = false}})), 0.2);
}

TEST(Balance, ANoviceWinsOnEasyAndAnExpertOnHard) {
    EXPECT_GE(share_cleared(in_all_fights({.skill = Skill::novice}, "easy")), 0.8);
    EXPECT_GE(share_cleared(in_all_fights({.skill = Skill::expert}, "hard")), 0.8);
}

TEST(Balance, NoScriptWithoutEyesWins) {
    for (const BlindScript& script : cheating_scripts()) {
        EXPECT_LT(share_cleared(in_all_fights({.script = &script})), 0.05) << script.title;
    }
}

} // namespace kheper
