#include "app/ghost_runs.hpp"
#include "bots/solver/solve.hpp"
#include "bots/trial/fairness.hpp"
#include "level/build/entity_table.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

const std::vector<std::string>& campaign_levels() {
    return shipped_defs()->table<CampaignDef>().defs.at(0).levels;
}

class CampaignLevel : public testing::TestWithParam<std::string> {
protected:
    const SessionConfig config = shipped_config(GetParam());
};

/// What a level is about, and the checkpoint after which it is needed. Zero is the start.
struct Lesson {
    std::vector<std::string> without;
    int checkpoint = 0;
    Ticks lead = 0; ///< Where it comes at the end of a long stretch, how soon before the next checkpoint.
};

/// Of those levels that teach one.
std::vector<std::pair<std::string, Lesson>> campaign_lessons() {
    return {
        {"gate", {{"hack"}, 7}},
        {"causeway", {{"slide"}, 3}},
        {"shaft", {{"pound", "hack", "ability"}, 2}},
        {"sphinxes", {{"hack"}, 0}},
        {"quarry", {{"fire", "melee", "ability", "ability2"}, 0}},
        {"gallery", {{"hack"}, 1}},
        {"ducts", {{"hack"}, 0}},
        {"ascent", {{"ability"}, 4, ticks_per_second / 2}},
    };
}

class CampaignLessons : public testing::TestWithParam<std::pair<std::string, Lesson>> {};

/// The level kit puts a teleport of this name before a finish that a fight must open.
bool has_sealed_finish(const Level& level) {
    return std::ranges::any_of(level.triggers, [&](const Trigger& trigger) {
        return trigger.kind == Trigger::Kind::teleport && level.names[trigger.wiring.name] == "way_back";
    });
}

kheper::Run pacer_of(const std::string& level) {
    return read_run(source_folder() / "data/runs/pacers" / (level + ".krun"));
}

/// The level from where the pacer saves one checkpoint, with the next for its finish.
SessionConfig stretch_of(const SessionConfig& whole, const Lesson& lesson) {
    const int checkpoint = lesson.checkpoint;
    const kheper::Run pacer = pacer_of(whole.level->name);
    const Ticks soonest = lesson.lead > 0 ? pacer.splits.at(checkpoint).clock - lesson.lead : 0;
    Session session(whole);
    while (std::ssize(session.attempt().splits) < checkpoint || session.world().checkpoint_touched > 0 ||
           session.clock() < soonest) {
        session.advance(pacer.recording.commands.at(session.clock()));
    }
    Level level = shipped_level(whole.level->name);
    level.start = {session.player_body().motion.position, session.player_body().facing};
    std::vector<Vec3>& hints = level.route_hints;
    const auto gap = [&](const Vec3& hint) { return distance(hint, level.start.feet); };
    hints.erase(hints.begin(), std::ranges::min_element(hints, {}, gap));
    for (std::size_t index = 0; Trigger & trigger : level.triggers) {
        trigger.kind = trigger.number > checkpoint ? Trigger::Kind::finish : trigger.kind;
        // What has been done by then stays done.
        trigger.room = trigger.room >= 0 && session.world().rooms[trigger.room].waves_sent > 0 ? -1 : trigger.room;
        if (session.world().triggers[index++].rest == forever) {
            trigger.destination.reset();
        }
    }
    for (std::size_t index = 0; index < level.machines.size(); ++index) {
        const MachineState& state = session.world().machines[index];
        if (Machine& door = level.machines[index];
            door.kind == Machine::Kind::door && state.wait == forever && state.stop == 1) {
            door.stops.front() = {door.stops[1].offset, forever, 1};
        }
    }
    return {std::make_shared<const Level>(std::move(level)), whole.defs};
}

} // namespace

TEST_P(CampaignLevel, IsFairByThreeRoutesAndItsMedalsAreTheTesters) {
    const Fairness fairness = judge_fairness(config);
    EXPECT_TRUE(fairness.passes()) << "`kheper trial` says where";
    // A margin, so that a small change to the bot or to a fight does not ask for new times in every map.
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
        const double fair = to_seconds(fairness.medal_times()[medal]);
        EXPECT_NEAR(to_seconds(config.level->medal_times[medal]), fair, fair * 0.05) << medal_names[medal];
    }
    EXPECT_GE(config.level->checkpoint_count, 4);
    ASSERT_GE(fairness.routes.size(), 3);
    const double usual = fairness.routes.front().median().run.time;
    EXPECT_THAT(usual, testing::AllOf(testing::Ge(60), testing::Le(180)));
    const auto shortcut = std::ranges::find(fairness.routes, "shortcut", &TrialSeries::title);
    ASSERT_NE(shortcut, fairness.routes.end());
    EXPECT_LT(shortcut->median().run.time, usual * 0.95);
}

TEST_P(CampaignLevel, ItsPacerIsCurrentAndChangesBodyInALockedFight) {
    const kheper::Run pacer = pacer_of(GetParam());
    Session session(config);
    ASSERT_EQ(verify(pacer, session).cause, "") << "`./run author` remakes it";
    session.restart();
    int hacks_in_fights = 0;
    for (const Command& command : pacer.recording.commands) {
        session.advance(command);
        if (std::ranges::any_of(session.world().rooms, &RoomState::running)) {
            hacks_in_fights += static_cast<int>(std::ranges::count(session.events(), Type::hack, &Event::type));
        }
    }
    EXPECT_GT(hacks_in_fights, 0);
}

TEST_P(CampaignLevel, APlayerWhoStopsAtACheckpointIsSafe) {
    Session session(config);
    for (const Command& command : pacer_of(GetParam()).recording.commands) {
        session.advance(command);
        if (std::ranges::count(session.events(), Type::checkpoint, &Event::type) > 0) {
            Session waiting(config);
            waiting.load(session.timeline());
            const double health = play(waiting, "1 retry").player_body().health;
            EXPECT_EQ(play(waiting, "600").player_body().health, health)
                << "checkpoint " << session.attempt().splits.back().checkpoint;
            EXPECT_EQ(waiting.attempt().deaths, session.attempt().deaths);
        }
    }
}

TEST_P(CampaignLessons, TheSolverPassesItAndFindsNoWayWithoutIt) {
    const auto& [level, lesson] = GetParam();
    const SessionConfig stretch = stretch_of(shipped_config(level), lesson);
    const auto has_budget = [](const SearchProgress& progress) {
        return !progress.best && progress.ticks_played < 600'000;
    };
    const Solution with = solve(stretch, {.has_budget = has_budget});
    EXPECT_EQ(with.run.outcome, Outcome::finished) << with.next_goal;
    EXPECT_EQ(solve(stretch, {.bans = MoveBans(lesson.without), .has_budget = has_budget}).run.outcome,
              Outcome::running);
}

INSTANTIATE_TEST_SUITE_P(, CampaignLessons, testing::ValuesIn(campaign_lessons()),
                         [](const auto& lesson) { return lesson.param.first; });
INSTANTIATE_TEST_SUITE_P(, CampaignLevel, testing::ValuesIn(campaign_levels()),
                         [](const auto& level) { return level.param; });

TEST(CampaignLevels, WhoeverGetsPastAFightToASealedFinishIsSentBackIntoIt) {
    int sealed = 0;
    for (const std::string& name : campaign_levels()) {
        const SessionConfig config = shipped_config(name);
        if (!has_sealed_finish(*config.level)) {
            continue;
        }
        ++sealed;
        Session session(config);
        // The last seconds of the pacer's way, flown through in a world where nothing has been done.
        const Track track = read_posed_run(source_folder() / "data/runs/pacers" / (name + ".krun"))->recording.track;
        for (Ticks clock = track.poses.back().clock - 900; !session.world().rooms.front().running; ++clock) {
            ASSERT_LT(clock, track.poses.back().clock) << name;
            Attempt moved = session.attempt();
            Motion& motion = moved.world.player_body().motion;
            motion.position = track.pose_at(clock).feet;
            // Twice the pace, so that each tick's sweep overlaps the next and no threshold is stepped over.
            motion.velocity = (track.pose_at(clock + 2).feet - motion.position) * double{ticks_per_second};
            session.splice(config, moved);
            if (std::ranges::count(play(session, "1").events(), Type::teleport, &Event::type) > 0) {
                play(session, "60");
            }
        }
    }
    EXPECT_GT(sealed, 0);
}

TEST(CampaignLevels, TogetherTheyUseEveryEntityAndEnemyAndEachHasItsOwnSky) {
    std::set<std::string> classes;
    std::set<std::string> skies;
    for (const std::string& name : campaign_levels()) {
        const Level level = shipped_level(name);
        skies.insert((*shipped_defs())[level.sky].name);
        for (const MapEntity& each : or_throw(parse_map(or_throw(read_file(level.path, 16)), name)).entities) {
            const EntityClass* known = entity_class_named(each.value("classname"));
            classes.emplace(known != nullptr ? known->name : each.value("classname"));
        }
    }
    EXPECT_EQ(skies.size(), campaign_levels().size());
    for (const EntityClass& each : entity_classes()) {
        // That one only says that its brushes are the world's.
        EXPECT_TRUE(classes.contains(std::string(each.name)) || each.name == "func_detail") << each.name;
    }
    for (const std::string& prop : shipped_defs()->table<PropDef>().names) {
        EXPECT_TRUE(classes.contains("prop_" + prop)) << prop;
    }
}

TEST(CampaignLevels, TogetherTheirRoutesUseEveryBodyMoveAndAbility) {
    std::set<std::string> used;
    for (const std::string& name : campaign_levels()) {
        const SessionConfig config = shipped_config(name);
        for (const Route& route : config.level->routes) {
            Session session(config);
            for (const Command& command : play_route(config, route).run.recording.commands) {
                session.advance(command);
                used.emplace(session.defs()[session.player_body().def].name);
                used.emplace(move_name(session.player_body().motion));
                for (const Event& event : session.events()) {
                    if (event.body == session.world().players.front().body) {
                        used.emplace(event.type == Type::ability ? session.defs()[event.as<payload::Shot>().weapon].name
                                                                 : name_of(event.type));
                    }
                }
            }
        }
    }
    std::vector<std::string> wanted = shipped_defs()->table<AbilityDef>().names;
    wanted.insert(wanted.end(), {"jump", "double_jump", "dash", "slide", "pound", "bounce", "wallrun", "wall_jump",
                                 "fly", "splash", "boost", "hack", "step_out"});
    for (const BodyDef& body : shipped_enemies()) {
        wanted.push_back(body.name);
    }
    std::erase(wanted, "scribe"); // Circuit's own.
    std::erase_if(wanted, [&](const std::string& name) { return used.contains(name); });
    EXPECT_THAT(wanted, testing::IsEmpty());
}

} // namespace kheper
