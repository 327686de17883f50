#include "bots/balance/duel.hpp"
#include "bots/balance/fight_record.hpp"
#include "support/map_text.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

/// The harm that the bot takes from one cobra in a minute, without fighting back.
double harm_from_a_sniper(const HumanLimits& limits) {
    const auto hardy = std::make_shared<Defs>(*shipped_defs());
    std::get<DefTable<BodyDef>>(hardy->tables).defs[hardy->rules.spirit.index].health = 1e6;
    Session session(config_of(
        map_of(block({-1500, -1500, -64}, {1500, 1500, 0}), standing("body_uraeus", {500, 0, 0}, "angle=180")), "",
        hardy));
    Bot bot(session, {.limits = limits, .habits = {.hacks = false, .attacks = false}, .fights_all = true});
    while (session.clock() < to_ticks(60)) {
        session.advance(bot.next_command());
    }
    return 1e6 - session.player_body().health;
}

} // namespace

TEST(Bot, DodgesOnlyWhatItNoticesAndHasTimeToAnswer) {
    const double alert = harm_from_a_sniper({.alertness = 1});
    const double blind = harm_from_a_sniper({.alertness = 0});
    const double late = harm_from_a_sniper({.reaction = to_ticks(0.6), .alertness = 1});
    EXPECT_GT(blind, 100);
    EXPECT_LT(alert, blind / 3);
    EXPECT_GT(late, blind / 2);
}

TEST(Bot, HacksMoreWhenItHacksToAttackAndNeverWhenItMayNot) {
    const SessionConfig fight = shipped_config("courtyard");
    const FightRecord eager = play_fights(fight, {}, 2);
    const FightRecord wary = play_fights(fight, {.habits = {.hacks_to_attack = false}}, 2);
    EXPECT_GT(eager.a_minute(eager.hacks), 2 * wary.a_minute(wary.hacks));
    EXPECT_EQ(play_fights(fight, {.habits = {.hacks = false}}, 2).hacks, 0);
}

TEST(FightRecord, AgreesWithTheRunThatItWasTakenFrom) {
    const SessionConfig fight = shipped_config("courtyard");
    kheper::Run run;
    const FightRecord record = play_fights(fight, {}, 1, &run);
    Session session(fight);
    for (const Command& command : run.recording.commands) {
        session.advance(command);
    }
    EXPECT_EQ(record.kills, session.world().players.front().tally.kills);
    EXPECT_EQ(std::ssize(record.kill_distances), record.kills);
    EXPECT_EQ(record.clears, run.outcome == Outcome::finished ? 1 : 0);
    Ticks in_bodies = 0;
    for (const BodyRecord& body : record.bodies) {
        in_bodies += body.ticks;
    }
    EXPECT_EQ(in_bodies, record.ticks);
}

} // namespace kheper
