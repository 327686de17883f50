#include "bots/solver/solve.hpp"
#include "replay/verify.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

using Names = std::vector<std::string>;

/// Some seconds of search, where the levels here take a fraction of one.
constexpr std::int64_t ample_ticks = 600'000;

Solution search(const SessionConfig& config, const Names& without = {}, std::int64_t ticks = ample_ticks,
                int threads = 2) {
    return solve(config, {.bans = MoveBans(without), .threads = threads, .has_budget = within_ticks(ticks)});
}

std::string finish_at(const Vec3& feet, std::string_view keys = "") {
    return entity("trigger_finish", keys, block(feet - Vec3{32, 32, 0}, feet + Vec3{32, 32, 48}));
}

/// Walls and a roof around that space, and a floor under it.
std::string room(const Vec3& min, const Vec3& max) {
    std::string walls;
    for (int axis = 0; axis < 3; ++axis) {
        for (const auto& [from, to] : {std::pair{min[axis] - 32, min[axis]}, {max[axis], max[axis] + 32}}) {
            Box wall = Box{min, max}.grown(32);
            wall.min[axis] = from;
            wall.max[axis] = to;
            walls += block(wall.min, wall.max);
        }
    }
    return walls;
}

/// A platform at the start, and another with the finish `gap` beyond it and `rise` higher. Between them is nothing.
std::string two_platforms(double gap, double rise, std::string_view brushes = "", std::string_view entities = "") {
    return map_of(block({-400, -128, -16}, {200, 128, 0}) +
                      block({200 + gap, -128, rise - 16}, {600 + gap, 128, rise}) + std::string(brushes),
                  finish_at({500 + gap, 0, rise}) + std::string(entities));
}

/// A corridor with a shut door named "door" across it, and the finish behind that.
std::string behind_a_door(std::string_view entities) {
    return map_of(
        room({-900, -400, 0}, {1200, 400, 256}),
        entity("func_door", "targetname=door; angle=-1; wait=-1; speed=400", block({800, -400, 0}, {832, 400, 256})) +
            finish_at({1100, 0, 0}) + std::string(entities));
}

int count_in(const Run& run, const SessionConfig& config, Type type) {
    Session session(config);
    int count = 0;
    for (const Command& command : run.recording.commands) {
        session.advance(command);
        count += static_cast<int>(std::ranges::count(session.events(), type, &Event::type));
    }
    return count;
}

Run expect_route(const SessionConfig& config, const Names& without = {}, std::int64_t ticks = ample_ticks) {
    const kheper::Run run = search(config, without, ticks).run;
    Session session(config);
    EXPECT_EQ(run.outcome, Outcome::finished);
    EXPECT_EQ(run.deaths, 0);
    EXPECT_EQ(verify(run, session).cause, "");
    return run;
}

struct SolverLesson {
    std::string name;
    std::string map;
    std::string body;
    Type shows_as;
    std::string move;
    Names alternatives; ///< Other moves that would do instead.
};

std::ostream& operator<<(std::ostream& out, const SolverLesson& lesson) {
    return out << lesson.name;
}

std::vector<SolverLesson> lessons() {
    const std::string long_wall = block({100, 128, -200}, {1500, 160, 300});
    return {
        {"DoubleJump", two_platforms(64, 104), "", Type::double_jump, "double_jump", {"pound", "ability", "wallrun"}},
        {"Dash", two_platforms(900, 0), "", Type::dash, "dash", {"pound", "ability"}},
        {"WallRun", two_platforms(1500, 0, long_wall), "", Type::wallrun, "wallrun", {"ability", "dash"}},
        {"PoundBounce", two_platforms(64, 260), "", Type::bounce, "pound", {"ability"}},
        {"RocketJump", two_platforms(64, 560), "bombardier", Type::blast, "fire", {"ability", "ability2"}},
        {"Hack",
         map_of(room({-200, -300, 0}, {1400, 300, 256}),
                entity("func_window", "", block({500, -300, 0}, {508, 300, 256})) + dummy("medjay", {900, 200, 0}) +
                    finish_at({1300, -200, 0})),
         "",
         Type::hack,
         "hack",
         {}},
    };
}

class SolverLessons : public testing::TestWithParam<SolverLesson> {};

} // namespace

TEST_P(SolverLessons, IsFinishedUnhintedAndNotWithoutItsMove) {
    const SolverLesson& lesson = GetParam();
    const SessionConfig config = config_of(lesson.map, lesson.body);
    expect_route(config);
    EXPECT_GT(count_in(expect_route(config, lesson.alternatives), config, lesson.shows_as), 0);
    Names without = lesson.alternatives;
    without.push_back(lesson.move);
    EXPECT_EQ(search(config, without).run.outcome, Outcome::running);
}

INSTANTIATE_TEST_SUITE_P(, SolverLessons, testing::ValuesIn(lessons()),
                         [](const auto& named) { return named.param.name; });

TEST(Solver, InASealedRoomFindsNoRouteAndSaysHowFarItGot) {
    const Solution failure =
        search(config_of(map_of(room({-300, -300, 0}, {300, 300, 200}), finish_at({500, 0, 0}))), {}, 200'000);
    EXPECT_EQ(failure.run.outcome, Outcome::running);
    EXPECT_GE(failure.ticks_played, 200'000);
    EXPECT_GT(failure.run.recording.track.pose_at(failure.run.ticks).feet.x, 200);
    EXPECT_THAT(failure.next_goal, HasSubstr("the finish at 500 0 24"));
}

TEST(Solver, KillsTheGuardsThatADoorDemands) {
    const SessionConfig config =
        config_of(behind_a_door(standing("body_mason", {-700, 300, 0}, "target=both") +
                                standing("body_medjay", {500, -300, 0}, "target=both; angle=180") +
                                entity("trigger_counter", "targetname=both; target=door")));
    EXPECT_GE(count_in(expect_route(config), config, Type::death), 2);
}

TEST(Solver, ClearsALockedRoomOfEveryKindOfBody) {
    std::string spawners;
    for (const Vec3& feet : {Vec3{600, 250, 0}, {600, -250, 0}, {-700, 250, 0}, {-700, -250, 0}}) {
        spawners += standing("info_spawner", feet, "targetname=in");
    }
    const SessionConfig config =
        config_of(behind_a_door(spawners + entity("trigger_wave", "wave=roster; spawners=in; target=door",
                                                  block({100, -400, 0}, {132, 400, 256}))));
    EXPECT_EQ(count_in(expect_route(config, {}, 1'500'000), config, Type::cleared), 1);
}

TEST(Solver, GoesOutOfItsWayForAButton) {
    const std::string screen = entity("func_wall", "", block({-700, -400, 0}, {-680, 300, 256}));
    expect_route(config_of(behind_a_door(
        screen + entity("func_button", "target=door; angle=270", block({-850, -400, 16}, {-800, -390, 64})))));
}

TEST(Solver, WaitsForALiftAndTakesATeleport) {
    const std::string lift = entity("func_plat", "height=1200", block({200, -64, 1184}, {328, 64, 1200}));
    const std::string teleport = entity("trigger_teleport", "target=far", block({500, -64, 1200}, {564, 64, 1264})) +
                                 standing("info_teleport_destination", {-2000, 0, 0}, "targetname=far");
    expect_route(config_of(map_of(block({-200, -200, -32}, {400, 200, 0}) + block({330, -200, 1184}, {600, 200, 1200}) +
                                      room({-2200, -200, 0}, {-1600, 200, 200}),
                                  lift + teleport + finish_at({-1700, 0, 0}))),
                 {"ability"});
}

TEST(Solver, FollowsHintsInTheOrderOfTheirChain) {
    const SessionConfig config = config_of(
        map_of(wide_floor(), standing("info_route", {0, -1500, 0}, "targetname=second") +
                                 standing("info_route", {0, 1500, 0}, "target=second") + finish_at({0, 0, 5000})));
    EXPECT_THAT(config.level->route_hints, testing::ElementsAre(Vec3{0, 1500, 24}, Vec3{0, -1500, 24}));
    // The finish is overhead, so in so short a search nothing but the hints leads anywhere.
    const std::vector<Vec3> stood_at = search(config, {}, 150'000).stood_at;
    const auto first_at = [&](const Vec3& hint) {
        return std::ranges::find_if(stood_at, [&](const Vec3& feet) { return distance(feet, hint) < 200; }) -
               stood_at.begin();
    };
    EXPECT_LT(first_at({0, 1500, 0}), first_at({0, -1500, 0}));
    EXPECT_LT(first_at({0, -1500, 0}), std::ssize(stood_at));
}

TEST(Solver, AHintThatCannotBeReachedNeitherStopsItNorHidesWhatDoes) {
    const std::string astray = standing("info_route", {-3000, 0, 0});
    expect_route(config_of(map_of(room({-200, -200, 0}, {2000, 200, 200}), astray + finish_at({1900, 0, 0}))), {},
                 200'000);
    EXPECT_THAT(search(config_of(behind_a_door(astray)), {}, 200'000).next_goal,
                testing::AllOf(HasSubstr("the finish"), HasSubstr("'door' is shut")));
}

TEST(Solver, ShortensItsFirstRoute) {
    const SessionConfig config = config_of(map_of(wide_floor(), finish_at({6000, 2000, 0})));
    const kheper::Run first =
        solve(config, {.has_budget = [](const SearchProgress& progress) { return !progress.best; }}).run;
    EXPECT_LT(search(config).run.ticks, 0.9 * first.ticks);
}

TEST(Solver, NeverPressesABannedButton) {
    const kheper::Run run =
        expect_route(config_of(map_of(wide_floor(), finish_at({2000, 0, 0}))), {"dash", "slide", "forward"}, 200'000);
    for (const Command& command : run.recording.commands) {
        ASSERT_FALSE(command.buttons.has(Button::dash) || command.buttons.has(Button::slide) || command.ahead > 0);
    }
}

TEST(Solver, FindsTheSameRunOnAnyNumberOfThreads) {
    const SessionConfig config =
        config_of(behind_a_door(standing("body_medjay", {500, -300, 0}, "target=door; angle=180")));
    const kheper::Run alone = search(config, {}, 150'000, 1).run;
    EXPECT_EQ(alone.outcome, Outcome::finished);
    EXPECT_EQ(search(config, {}, 150'000, 5).run.recording.hashes, alone.recording.hashes);
}

} // namespace kheper
