#include "bots/human/bot.hpp"
#include "support/arena.hpp"

namespace kheper {
namespace {

/// The route is to hack a body behind the start, and walk it to the finish.
SessionConfig body_to_fetch() {
    return config_of(map_of(wide_floor(), dummy("mason", {-900, 0, 0}) +
                                              standing("info_route", {-900, 0, 0}, "act=hack") +
                                              standing("info_route", {-900, 500, 0}) +
                                              entity("trigger_finish", "", block({-999, 400, 0}, {-800, 416, 99}))));
}

/// Plays for up to that long, and expects no turn and no hack to be quicker than the limits allow.
Session played_within(const SessionConfig& config, const HumanLimits& limits, double seconds) {
    Session session(config);
    Bot bot(session, {.limits = limits});
    Ticks marked_for = 0;
    while (!session.is_over() && session.clock() < to_ticks(seconds)) {
        const Command command = bot.next_command();
        EXPECT_LE(std::abs(wrap_degrees(command.aim().yaw - session.player_body().command.aim().yaw)),
                  limits.turn_speed * tick_seconds + 0.01);
        EXPECT_TRUE(!command.buttons.has(Button::hack) || marked_for >= limits.reaction);
        session.advance(command);
        marked_for += Viewer(session).player().hack.marked != BodyId::none ? 1 : 0;
    }
    return session;
}

constexpr HumanLimits sluggish{.reaction = ticks_per_second / 2, .turn_speed = 120};

} // namespace

TEST(Bot, FollowsTheMainRouteUnaskedAndNoFasterThanItsLimits) {
    const Session ordinary = played_within(body_to_fetch(), {}, 20);
    const Session slow = played_within(body_to_fetch(), sluggish, 20);
    for (const Session* session : {&ordinary, &slow}) {
        EXPECT_EQ(session->attempt().outcome, Outcome::finished);
        EXPECT_EQ(session->defs()[session->player_body().def].name, "mason");
    }
    EXPECT_GT(slow.clock(), ordinary.clock() + ticks_per_second);
}

TEST(Bot, FightsWavesUnaskedAndWithinTheSameLimits) {
    for (const HumanLimits& limits : {HumanLimits{}, sluggish}) {
        EXPECT_GT(played_within(shipped_config("arena"), limits, 30).world().players.front().tally.score, 0);
    }
}

TEST(Bot, NoticesAWaveOneReactionLate) {
    for (const HumanLimits& limits : {HumanLimits{}, sluggish}) {
        Session session(shipped_config("arena"));
        Bot bot(session, {.limits = limits});
        const Command idle = bot.next_command();
        Ticks unnoticed = 0;
        for (Command command = idle; command == idle && !session.is_over(); command = bot.next_command()) {
            unnoticed += session.world().bodies.size() > 1 ? 1 : 0;
            session.advance(command);
        }
        EXPECT_EQ(unnoticed, limits.reaction);
    }
}

TEST(Bot, TwoShareAnArenaAndEachPlaysItsOwnHero) {
    const SessionConfig solo = shipped_config("arena");
    Session session({solo.level, solo.defs, {.heroes = 2}});
    Bot first({session, 0}, {.seed = 1});
    Bot second({session, 1}, {.habits = {.moves = false, .hacks = false}, .seed = 2});
    while (!session.is_over() && session.clock() < to_ticks(60)) {
        const std::array commands{first.next_command(), second.next_command()};
        EXPECT_EQ(commands[1].stick(), Vec2{});
        session.advance_all(commands);
    }
    EXPECT_GE(session.world().rooms.front().waves_cleared, 2);
    for (const Player& hero : session.world().heroes()) {
        EXPECT_GT(hero.tally.kills, 0);
    }
}

TEST(Bot, DoesNotTakeAnAllyForAFoe) {
    const SessionConfig solo = shipped_config("arena");
    Session session({solo.level, solo.defs, {.heroes = 2}});
    for (Bot bot({session, 1}); session.world().bodies.size() == 2 && !session.is_over();) {
        const Command command = bot.next_command();
        EXPECT_EQ(command.buttons, Buttons{});
        session.advance_all(std::array{Command{}, command});
    }
}

TEST(Bot, StandsStillWithNoRouteAndNoWaves) {
    Session session(config_of(sprint_map()));
    const Vec3 start = session.player_body().motion.position;
    for (Bot bot(session); session.clock() < ticks_per_second;) {
        session.advance(bot.next_command());
    }
    EXPECT_EQ(flat(session.player_body().motion.position), flat(start));
}

} // namespace kheper
