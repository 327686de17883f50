#include "replay/run_file.hpp"
#include "replay/trace.hpp"
#include "replay/verify.hpp"
#include "sim/combat/health.hpp"
#include "support/arena.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr Vec3 waist_high{0, 0, 30};
constexpr std::array<Vec3, 4> hosts{{{400, 0, 0}, {0, 400, 0}, {-400, 0, 0}, {0, -400, 0}}};
constexpr std::array<Vec3, 4> targets_of_four{{{500, 500, 0}, {-500, 500, 0}, {-500, -500, 0}, {500, -500, 0}}};

/// An island, so that whoever runs far enough falls out of the level.
std::string island(std::string_view more = "") {
    std::string bodies(more);
    for (int side = 0; side < 4; ++side) {
        bodies += dummy("medjay", hosts[side]) + dummy("scarab", targets_of_four[side]);
    }
    return map_of(block({-800, -800, -64}, {800, 800, 0}), bodies);
}

std::vector<std::string> for_each_of_four(const std::function<std::string(int)>& script) {
    return {script(0), script(1), script(2), script(3)};
}

/// The others stand still.
std::vector<std::string> alone(int hero, std::string script) {
    std::vector<std::string> scripts(hero + 1);
    scripts.back() = std::move(script);
    return scripts;
}

std::string checkpoint_at(double x) {
    return entity("trigger_checkpoint", "", block({x, -800, 0}, {x + 16, 800, 200}));
}

void expect_verifies_and_rewinds(Session& session) {
    const Run run = run_from_text(run_text(session.run()), "party.krun");
    Session judge(session.config());
    EXPECT_EQ(verify(run, judge).cause, "");
    const std::uint64_t hash = hash_of(session.attempt());
    session.rewind_to(run.ticks / 3);
    EXPECT_NE(hash_of(session.attempt()), hash);
    while (session.clock() < run.ticks) {
        session.advance_all(run.recording.commands_at(session.clock()));
    }
    EXPECT_EQ(hash_of(session.attempt()), hash);
}

std::shared_ptr<const Defs> with_usurper(const Sandbox& mod) {
    mod.write("brains/usurper.toml", R"(extends = "guard"
start = "choose"
[states.choose]
update = [{ do = "face_host" }, { do = "hack" }]
transitions = [{ after = 1, to = "wait" }]
[states.wait]
transitions = [{ when = "hack_ready", to = "choose" }]
)");
    return mod.defs();
}

} // namespace

TEST(Players, FourEachMoveShootHackDieAndReturnByThemselvesAndItAllRewindsAndVerifies) {
    Party party(island(), 4);
    // They start apart, and scatter to the four corners of the yard without meeting.
    for (int hero = 0; hero < 4; ++hero) {
        const Vec3 spot = targets_of_four[hero] * 0.4;
        party.run(alone(hero, "1 forward jump " + party.aim(hero, spot + waist_high) + "; 20 jump; 1; 1 jump"));
        for (int stride = 0; stride < 40 && distance(flat(party.feet(hero)), spot) > 40; ++stride) {
            party.run(alone(hero, "6 forward " + party.aim(hero, spot + waist_high)));
        }
    }
    party.run({"60"});
    for (int hero = 0; hero < 4; ++hero) {
        ASSERT_LT(distance(party.feet(hero), targets_of_four[hero] * 0.4), 100) << hero;
    }

    party.run(
        for_each_of_four([&](int hero) { return "70 fire " + party.aim(hero, targets_of_four[hero] + up * 8.0); }));
    for (int hero = 0; hero < 4; ++hero) {
        EXPECT_EQ(party.hero(hero).player().tally.kills, 1) << hero;
    }

    // The first two go for one body on one tick. The second has come nearer.
    party.run(alone(1, "15 forward " + party.aim(1, hosts[1] + waist_high) + "; 30"));
    ASSERT_LT(distance(party.feet(1), hosts[1]), distance(party.feet(0), hosts[1]));
    const BodyId loser = party.hero(0).player().body;
    party.run(
        for_each_of_four([&](int hero) { return "1 hack " + party.aim(hero, hosts[std::max(hero, 1)] + waist_high); }));
    EXPECT_EQ(party.count(Type::hack_start), 3);
    ASSERT_EQ(party.count(Type::hack_miss), 1);
    EXPECT_EQ(std::ranges::find(party.events, Type::hack_miss, &Event::type)->body, loser);
    party.run({"40; 1 hack " + party.aim(0, hosts[1] + waist_high) + "; 1"});
    EXPECT_EQ(party.count(Type::hack_start), 0) << "a body that a player is in cannot be taken";
    party.run({"1 hack " + party.aim(0, hosts[0] + waist_high) + "; 40"});
    for (int hero = 0; hero < 4; ++hero) {
        EXPECT_EQ(party.body_name(hero), "medjay");
        EXPECT_LT(distance(party.feet(hero), hosts[hero]), 1) << hero;
        EXPECT_EQ(party.hero(hero).player().tally.hacks, 1);
    }

    // One by one they run off the edge, and the world goes on for the others.
    for (int hero = 0; hero < 4; ++hero) {
        const Ticks tick = party.session.world().tick;
        party.run(alone(hero, fmt::format("140 forward yaw={}; 200", 90 * hero)));
        EXPECT_EQ(party.count(Type::respawn), 1);
        EXPECT_EQ(party.session.world().tick, tick + 340);
        for (int other = 0; other < 4; ++other) {
            EXPECT_EQ(party.hero(other).player().tally.deaths, other <= hero ? 1 : 0);
            EXPECT_EQ(party.body_name(other), other <= hero ? "vessel" : "medjay");
            EXPECT_LT(distance(party.feet(other), other <= hero ? Vec3{} : hosts[other]), 100);
        }
    }
    EXPECT_EQ(party.session.attempt().deaths, 4);
    EXPECT_EQ(party.session.world().bodies.size(), 4) << "the dead stay dead";
    expect_verifies_and_rewinds(party.session);
}

TEST(Players, WhenAllReturnAtOnceTheWorldGoesBackAndTheyGatherAtTheCheckpoint) {
    Party party(island(checkpoint_at(200)), 2);
    party.run({"1 yaw=180", "80 forward yaw=20; 30"});
    ASSERT_EQ(party.count(Type::checkpoint), 1);
    party.run({"70 fire " + party.aim(0, targets_of_four[2] + up * 8.0)});
    const std::size_t bodies = party.session.world().bodies.size();
    party.run({"1 retry", "1 retry"});
    EXPECT_EQ(party.count(Type::respawn), 2);
    EXPECT_EQ(party.session.world().bodies.size(), bodies + 1);
    EXPECT_LT(distance(party.feet(0), party.feet(1)), 100);
    EXPECT_GT(party.feet(1).x, 150);
}

TEST(Players, ACheckpointThatItsToucherDidNotLiveToSaveCanStillBeSavedByAnother) {
    Party party(island(checkpoint_at(60)), 2);
    party.run({"5 back; 30", "40 forward jump yaw=0; 1 retry; 30"});
    ASSERT_EQ(party.count(Type::split), 1);
    ASSERT_EQ(party.count(Type::checkpoint), 0);
    party.run({"20 forward yaw=-90; 60 forward yaw=0; 30"});
    EXPECT_EQ(party.count(Type::checkpoint), 1);
}

TEST(Players, EachHasTheirOwnScrapUpgradesAndHome) {
    Party party(arena_map("circuit"), 2);
    EXPECT_NE(party.hero(0).player().home, party.hero(1).player().home);
    Attempt rich = party.session.attempt();
    rich.world.rooms.front() = {.running = true, .waves_sent = 1, .waves_cleared = 1, .rest = 900};
    rich.world.players[1].upgrades.scrap = 1000;
    party.session.splice(party.session.config(), rich);
    const std::string ware =
        std::ranges::find_if(frozen_defs()->table<UpgradeDef>().defs, [](const UpgradeDef& upgrade) {
            return !upgrade.modifiers.empty();
        })->name;
    party.run({"1 buy=" + ware, "1 buy=" + ware});
    EXPECT_EQ(party.count(Type::no_sale), 1);
    EXPECT_EQ(party.count(Type::buy), 1);
    EXPECT_EQ(party.hero(0).player().upgrades.factors, Upgrades{}.factors);
    EXPECT_NE(party.hero(1).player().upgrades.factors, Upgrades{}.factors);
}

TEST(Players, WithOneLifeEachTheRunIsLostOnlyWhenTheLastFalls) {
    const Sandbox mod;
    mod.write("waves/endless.toml", "extends = 'endless'\nwarning = 600");
    Party party(arena_map("endless"), 2, mod.defs());
    party.run({"900 forward yaw=180"});
    EXPECT_FALSE(party.hero(0).body().alive());
    EXPECT_EQ(party.session.attempt().outcome, Outcome::running);
    party.run({"900 forward hack fire", "900 forward yaw=90"});
    EXPECT_EQ(party.count(Type::fire), 0);
    EXPECT_EQ(party.session.attempt().outcome, Outcome::lost);
    EXPECT_EQ(party.session.attempt().deaths, 2);
    expect_verifies_and_rewinds(party.session);
}

TEST(Players, EachViewerHasTheirOwnTraceAndSeesATeamMateAsAnAllyUnlessTheModeMakesRivals) {
    const Sandbox mod;
    mod.write("modes/descent.toml", "extends = 'descent'\nrivals = true");
    for (const bool are_rivals : {false, true}) {
        Party party(map_of(wide_floor()), 2, are_rivals ? mod.defs() : frozen_defs());
        party.run({"1", "1 jump"});
        EXPECT_THAT(trace_line(party.hero(1)), HasSubstr(R"("type":"jump")"));
        EXPECT_THAT(trace_line(party.hero(0)), testing::Not(HasSubstr(R"("type":"jump")")));
        EXPECT_THAT(trace_line(party.hero(0)), HasSubstr(are_rivals ? R"("ally":false)" : R"("ally":true)"));
    }
}

TEST(Players, NoneStartsInAnothersWayAndTheFinishNamesWhoCrossedIt) {
    Party abreast(sprint_map(), 4);
    abreast.run({"1 fire", "1 fire", "1 fire", "200 forward fire"});
    EXPECT_EQ(abreast.count(Type::hurt), 0);
    ASSERT_EQ(abreast.events.back().type, Type::finish);
    EXPECT_EQ(abreast.events.back().body, abreast.hero(3).player().body);

    Party side_on(frieze_of(wide_floor()), 2);
    side_on.run({"1", "60 right"}).run({"240 right"});
    EXPECT_GT(side_on.feet(0).x, side_on.feet(1).x + 100);
}

TEST(Players, ARunOfSeveralIsNoRecordAndEveryHerosCommandsAreVerified) {
    Party party(sprint_map(), 2);
    kheper::Run run = party.run({"10", "200 forward"}).session.run();
    ASSERT_EQ(run.outcome, Outcome::finished);
    EXPECT_FALSE(run.can_be_best());
    run.recording.commands[21].right = 100;
    EXPECT_EQ(verify(run, party.session).kind, Verdict::Kind::differs);
    Session single(config_of(sprint_map()));
    EXPECT_EQ(verify(run, single).kind, Verdict::Kind::other_rules);
}

TEST(Players, RandomPlayByFourKeepsEveryPlayerInABodyOfTheirOwn) {
    const Sandbox mod;
    const std::string extras = checkpoint_at(300) + checkpoint_at(-300) +
                               standing("body_lector", {600, 0, 0}, "respawn=2") +
                               standing("body_mason", {-600, 200, 0}, "hacker=1; brain=usurper; respawn=2");
    for (const std::string& map : {island(extras), arena_map("circuit"), arena_map("endless") + extras}) {
        Party party(map, 4, with_usurper(mod));
        Random random{3};
        std::array<Command, 4> commands{};
        while (party.session.clock() < 60 * ticks_per_second && !party.session.is_over()) {
            const World& world = party.session.world();
            for (int hero = 0; hero < 4; ++hero) {
                if (random.chance(0.04)) {
                    const Body& other = world.bodies[random.below(static_cast<int>(world.bodies.size()))];
                    commands[hero].buttons.bits =
                        static_cast<std::uint16_t>(random.below(Buttons::bit(Button::retry) + 60));
                    commands[hero].set_stick(random.in_disc());
                    commands[hero].set_aim(aim_along(other.motion.position - party.feet(hero) - up * 10.0));
                }
            }
            party.session.advance_all(commands);
            for (const Player& player : world.players) {
                ASSERT_NE(world.find(player.body), nullptr);
                ASSERT_EQ(world.player_in(player.body), &player);
                ASSERT_EQ(world.body_of(player).team, player.team);
            }
        }
        expect_verifies_and_rewinds(party.session);
    }
}

TEST(Hackers, ABrainGoesFromBodyToBodyAndEndsWithTheOneThatItIsIn) {
    const Sandbox mod;
    Scenario scenario(map_of(wide_floor(), standing("body_mason", {600, 0, 0}, "hacker=1; brain=usurper") +
                                               dummy("medjay", {600, 300, 0})),
                      "", with_usurper(mod));
    const DefId<BrainDef> usurper = scenario.defs->table<BrainDef>().find("usurper");
    scenario.run_until("", Type::hack);
    ASSERT_EQ(scenario.world().players.size(), 2);
    EXPECT_EQ(scenario.world().players[1].body, scenario.spawned(1)->id);
    EXPECT_EQ(scenario.spawned(1)->mind.brain, usurper);
    EXPECT_EQ(scenario.spawned(1)->team, Team::enemies);
    EXPECT_EQ(scenario.spawned(0)->mind.brain, (*scenario.defs)[scenario.spawned(0)->def].brain);
    EXPECT_EQ(scenario.run("1 yaw=26.5 pitch=-1").hero().hack.marked, BodyId::none) << "it cannot be taken from there";
    scenario.spawned(1)->health = 1;
    scenario.run("2 fire");
    EXPECT_EQ(scenario.world().players.size(), 1);
    EXPECT_EQ(scenario.attempt.deaths, 0);
}

TEST(Hackers, WhatTheMapSaysOfOneGoesWithItAndADummyThatItLeavesIsADummyAgain) {
    const Sandbox mod;
    const std::string hacker = standing("body_mason", {600, 0, 0}, "hacker=1; brain=usurper; respawn=1; message=slain");
    Scenario scenario(map_of(wide_floor(), hacker + dummy("medjay", {600, 300, 0}) + dummy("jackal", {600, 700, 0})),
                      "", with_usurper(mod));
    scenario.run_until("", Type::hack);
    kill(scenario.sim(), *scenario.spawned(0), BodyId::none);
    EXPECT_EQ(scenario.run_until("", Type::hack).count(Type::message), 0) << "that was only its first body";
    EXPECT_FALSE(scenario.spawned(1)->mind.brain);
    kill(scenario.sim(), *scenario.spawned(2), BodyId::none);
    EXPECT_EQ(scenario.run_until("", Type::form).count(Type::message), 1);
    EXPECT_EQ(scenario.world().players.size(), 2);
}

TEST(Hackers, AKilltargetFindsOneInItsNewBody) {
    const Sandbox mod;
    const std::string entities = standing("body_mason", {600, 0, 0}, "hacker=1; brain=usurper; targetname=boss") +
                                 dummy("medjay", {600, 300, 0}) +
                                 entity("trigger_once", "killtarget=boss", block({-90, -99, 0}, {-60, 99, 99}));
    Scenario scenario(map_of(wide_floor(), entities), "", with_usurper(mod));
    scenario.run_until("", Type::hack).run("30 back");
    EXPECT_EQ(scenario.world().players.size(), 1);
    EXPECT_NE(scenario.spawned(0), nullptr);
    EXPECT_EQ(scenario.spawned(1), nullptr);
}

TEST(Hackers, SetOffNoFinishAndNeedABrain) {
    const Sandbox mod;
    const std::string finish = entity("trigger_finish", "", block({550, -50, 0}, {650, 50, 99}));
    Scenario scenario(map_of(wide_floor(), finish + standing("body_mason", {600, 0, 0}, "hacker=1; brain=usurper")), "",
                      with_usurper(mod));
    EXPECT_EQ(scenario.run("60").attempt.outcome, Outcome::running);
    EXPECT_THAT([] { Scenario(map_of(wide_floor(), dummy("mason", {600, 0, 0}, "hacker=1"))); },
                testing::ThrowsMessage<BadInput>(HasSubstr("needs a brain")));
}

TEST(Events, KeepTheirIdentityWhenATickIsPlayedAgainAndNeverShareOne) {
    Party party(island(), 1);
    const std::string script = "40 fire jump forward; 1 retry; 40 fire jump forward";
    const auto ids_of = [](const Events& events) {
        std::vector<EventId> ids(events.size());
        std::ranges::transform(events, ids.begin(), &Event::id);
        return ids;
    };
    const std::vector<EventId> first = ids_of(party.run({script}).events);
    ASSERT_GT(first.size(), 10);
    EXPECT_EQ(std::ranges::adjacent_find(first, std::greater_equal()), first.end()) << "a checkpoint sets none back";
    party.session.rewind_to(0);
    EXPECT_EQ(ids_of(party.run({script}).events), first);
}

} // namespace kheper
