#include "level/build/entity_table.hpp"
#include "replay/run_file.hpp"
#include "replay/solver/solve.hpp"
#include "replay/tester/fairness.hpp"
#include "replay/verify.hpp"
#include "support/trial.hpp"

namespace kheper {
namespace {

const std::vector<std::string>& campaign_levels() {
    return shipped_defs()->shelf<CampaignDef>().defs.at(0).levels;
}

class CampaignLevel : public testing::TestWithParam<std::string> {
protected:
    const Venue venue = shipped_venue(GetParam());
};

/// What a level is about, and how many of its checkpoints the solver may pass without that.
struct Lesson {
    std::vector<std::string> without;
    std::size_t most_checkpoints = 0;
};

const std::map<std::string, Lesson> lessons{
    {"gate", {{"hack"}, 9}},     {"causeway", {{"slide"}, 9}}, {"shaft", {{"pound", "hack"}, 9}},
    {"sphinxes", {{"hack"}, 9}}, {"quarry", {{"fire"}, 9}},    {"gallery", {{"hack"}, 9}},
    {"ducts", {{"hack"}, 9}},    {"ascent", {{"hack"}, 9}},
};

} // namespace

TEST_P(CampaignLevel, IsFairByThreeRoutesAndItsMedalsAreTheTesters) {
    const Fairness fairness = judge_fairness(venue);
    EXPECT_TRUE(fairness.passes()) << "`kheper trial` says where";
    EXPECT_EQ(venue.level->medal_times, fairness.medal_times());
    EXPECT_GE(venue.level->checkpoint_count, 4);
    ASSERT_GE(fairness.routes.size(), 3);
    const double usual = fairness.routes.front().median().run.time;
    EXPECT_THAT(usual, testing::AllOf(testing::Ge(60), testing::Le(180)));
    const auto shortcut = std::ranges::find(fairness.routes, "shortcut", &TrialSeries::title);
    ASSERT_NE(shortcut, fairness.routes.end());
    EXPECT_LT(shortcut->median().run.time, usual * 0.95);
}

TEST_P(CampaignLevel, ItsPacerIsCurrentAndChangesBodyInALockedFight) {
    const kheper::Run pacer = read_run(source_folder() / "data/runs/pacers" / (GetParam() + ".krun"));
    Session session(venue);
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
    Session session(venue);
    for (const Command& command :
         read_run(source_folder() / "data/runs/pacers" / (GetParam() + ".krun")).recording.commands) {
        session.advance(command);
        if (std::ranges::count(session.events(), Type::checkpoint, &Event::type) > 0) {
            Session waiting = session;
            const double health = play(waiting, "1 retry").player().health;
            EXPECT_EQ(play(waiting, "600").player().health, health)
                << "checkpoint " << session.attempt().splits.back().checkpoint;
            EXPECT_EQ(waiting.attempt().deaths, session.attempt().deaths);
        }
    }
}

TEST_P(CampaignLevel, TheSolverFindsNoWayWithoutItsLesson) {
    const Lesson& lesson = lessons.at(GetParam());
    const kheper::Run stuck = solve(venue, {.bans = Bans(lesson.without), .has_budget = within_ticks(600'000)}).run;
    EXPECT_EQ(stuck.outcome, Outcome::running);
    EXPECT_LE(stuck.splits.size(), lesson.most_checkpoints);
}

INSTANTIATE_TEST_SUITE_P(, CampaignLevel, testing::ValuesIn(campaign_levels()),
                         [](const auto& level) { return level.param; });

TEST(CampaignLevels, TogetherTheyUseEveryEntityAndEnemyAndEachHasItsOwnSky) {
    std::set<std::string> classes;
    std::set<std::string> skies;
    for (const std::string& name : campaign_levels()) {
        const Venue venue = shipped_venue(name);
        skies.insert((*venue.defs)[venue.level->sky].name);
        for (const MapEntity& each : or_throw(parse_map(or_throw(read_file(venue.level->path, 16)), name)).entities) {
            const EntityClass* known = entity_class_named(each.value("classname"));
            classes.emplace(known != nullptr ? known->name : each.value("classname"));
        }
    }
    EXPECT_EQ(skies.size(), 8);
    for (const EntityClass& each : entity_classes()) {
        // That one only says that its brushes are the world's.
        EXPECT_TRUE(classes.contains(std::string(each.name)) || each.name == "func_detail") << each.name;
    }
    for (const std::string& prop : shipped_defs()->shelf<PropDef>().names) {
        EXPECT_TRUE(classes.contains("prop_" + prop)) << prop;
    }
}

TEST(CampaignLevels, TogetherTheirRoutesUseEveryBodyMoveAndAbility) {
    std::set<std::string> used;
    for (const std::string& name : campaign_levels()) {
        const Venue venue = shipped_venue(name);
        for (const Itinerary& route : venue.level->routes) {
            Session session(venue);
            for (const Command& command : play_route(venue, route).run.recording.commands) {
                session.advance(command);
                used.emplace(session.defs()[session.player().def].name);
                used.emplace(move_name(session.player().motion));
                for (const Event& event : session.events()) {
                    if (event.body == session.world().player) {
                        used.emplace(event.type == Type::ability ? session.defs()[event.weapon].name
                                                                 : name_of(event.type));
                    }
                }
            }
        }
    }
    std::vector<std::string> wanted = shipped_defs()->shelf<AbilityDef>().names;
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
