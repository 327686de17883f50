// The director, marks and the actions that choose where to go.
#include "sim/mind/brain.hpp"
#include "support/fights.hpp"

#include <fmt/core.h>

#include <map>

namespace kheper {
namespace {

std::string probe_at(const Vec3& feet, std::string_view body = "medjay") {
    return standing(fmt::format("body_{}", body), feet, "brain=probe");
}

/// The floor ends at x = 1300.
Scenario in_yard(const std::string& entities, const std::string& brain, std::string_view brushes = "") {
    return Scenario(map_of(block({-700, -700, -16}, {1300, 1300, 0}).append(brushes), entities), "",
                    fight_defs({{"brains/probe", brain}}));
}

struct Turns {
    int most_at_once = 0;
    std::map<BodyId, int> wind_ups;
};

/// Of eight enemies round the player, who wind up again as soon as they may.
Turns turns_in_ring(const std::string& difficulty, double cost) {
    std::string ring;
    for (int index = 0; index < 8; ++index) {
        ring += probe_at(glm::round(heading_of(45.0 * index) * 500.0));
    }
    Scenario scenario =
        fight(ring, "",
              {{"brains/probe", fmt::format("turn_cost = {}\nstates.first.transitions = [{{ to = 'second' }}]\n"
                                            "[states.second]\nstance = 'winding_up'\n"
                                            "transitions = [{{ after = 0.5, to = 'first' }}]",
                                            cost)}});
    scenario.world().difficulty = difficulty_of({.difficulty = difficulty}, *scenario.defs);
    Turns turns;
    for (int tick = 0; tick < 15 * ticks_per_second; ++tick) {
        scenario.advance({});
        const auto winds_up = [&](const Body& body) { return is_winding_up(body, *scenario.defs); };
        turns.most_at_once =
            std::max(turns.most_at_once, static_cast<int>(std::ranges::count_if(scenario.world().bodies, winds_up)));
    }
    for (const Event& event : scenario.events) {
        if (event.type == Type::wind_up) {
            ++turns.wind_ups[event.body];
        }
    }
    return turns;
}

/// Whether one marked shot hits a runner. `yaw_at` is the runner's heading, by the ticks since the mark was made.
bool is_runner_hit(std::string_view gun, double lead, const std::function<double(int)>& yaw_at) {
    constexpr int marked_at = 180; // It takes a while to tell a curve.
    Scenario scenario = fight(probe_at({700, 200, 0}), "",
                              {{"bodies/medjay", fmt::format("gun = '{}'", gun)},
                               {"guns/spit", "delivery.speed = 1400"},
                               {"brains/probe", fmt::format(R"(
        states.first.transitions = [{{ after = 1.5, to = "second" }}]
        states.done = {{}}
        [states.second]
        enter = [{{ do = "mark_foe", time = 0.5, lead = {} }}]
        update = [{{ do = "face_mark" }}]
        exit = [{{ do = "face_mark" }}, {{ do = "fire" }}]
        transitions = [{{ after = 0.5, to = "done" }}])",
                                                            lead)}});
    scenario.place({0, -450, 0});
    for (int tick = 0; tick < marked_at + 180; ++tick) {
        Command command;
        command.set_stick({0, 1});
        command.set_aim({.yaw = yaw_at(tick - marked_at)});
        scenario.advance(command);
    }
    EXPECT_EQ(scenario.count(Type::fire), 1);
    return scenario.player().health < 100;
}

} // namespace

TEST(Director, TheDifficultySaysHowManyAttackAtOnce) {
    EXPECT_EQ(turns_in_ring("easy", 1).most_at_once, 1);
    EXPECT_EQ(turns_in_ring("normal", 1).most_at_once, 2);
    EXPECT_EQ(turns_in_ring("hard", 1).most_at_once, 4);
}

TEST(Director, CheapAttacksShareATurnAndFreeOnesNeedNone) {
    EXPECT_EQ(turns_in_ring("normal", 0.5).most_at_once, 4);
    EXPECT_EQ(turns_in_ring("normal", 0).most_at_once, 8);
    EXPECT_EQ(turns_in_ring("normal", 5).most_at_once, 1);
}

TEST(Director, NobodyStarvesButThoseInViewComeMoreOften) {
    const std::map<BodyId, int> wind_ups = turns_in_ring("normal", 1).wind_ups;
    ASSERT_EQ(wind_ups.size(), 8);
    EXPECT_GT(wind_ups.begin()->second, std::next(wind_ups.begin(), 4)->second);
}

TEST(Marks, LeadAStraightAndACirclingRunnerAndMissOneWhoChangesCourse) {
    for (const char* gun : {"pistol", "spit"}) {
        EXPECT_TRUE(is_runner_hit(gun, 1, [](int) { return 90; })) << gun;
        EXPECT_TRUE(is_runner_hit(gun, 1, [](int tick) { return 90 + tick * 0.75; })) << gun;
        EXPECT_FALSE(is_runner_hit(gun, 1, [](int tick) { return tick < 30 ? 90 : -90; })) << gun;
        EXPECT_FALSE(is_runner_hit(gun, 0, [](int) { return 90; })) << gun;
    }
}

TEST(Marks, AnEnemyThatWatchesAHackTurnsToTheBodyTaken) {
    Scenario scenario =
        fight(dummy("priest", {700, 500, 0}) + standing("body_medjay", {400, 0, 0}, "brain=probe; angle=180"), "",
              {{"brains/probe", "senses.cone = 60\nstates.first.update = [{ do = 'face_foe' }]"}});
    take_body(scenario.run("20")).run("60");
    EXPECT_TRUE(scenario.spawned(1)->mind.sees_foe);
    EXPECT_EQ(scenario.spawned(1)->mind.foe, scenario.hero().body);
}

TEST(Marks, AChargerGoesToTheMarkAndNotAfterThePlayer) {
    Scenario scenario = fight(probe_at({400, 0, 0}), "", {{"brains/probe", R"(
        states.first.transitions = [{ when = "sees_foe", to = "second" }]
        states.second = { enter = [{ do = "mark_foe" }], update = [{ do = "go_to_mark", distance = 40 }] })"}});
    scenario.run_until("", Type::commit).run("240 left");
    EXPECT_LT(length(scenario.spawned()->motion.position), 40);
}

TEST(Positions, AnInterceptorMeetsARunnerThatAFollowerTrails) {
    const auto nearest = [](std::string_view action) {
        Scenario scenario = in_yard(probe_at({500, 600, 0}), fmt::format("states.first.update = [{{ {} }}]", action));
        scenario.place({0, -200, 0});
        double gap = infinity;
        for (int tick = 0; tick < 300; ++tick) {
            gap = std::min(gap, distance(scenario.run("1 left").feet(), scenario.spawned()->motion.position));
        }
        return gap;
    };
    const double cut_off = nearest("do = 'intercept', time = 2");
    const double trailed = nearest("do = 'approach'");
    EXPECT_LT(cut_off, 50);
    EXPECT_LT(cut_off, trailed);
}

TEST(Positions, ThoseWhoSurroundSpreadOutAtTheirDistance) {
    Scenario scenario = in_yard(probe_at({900, 0, 0}) + probe_at({900, 50, 0}) + probe_at({900, -50, 0}),
                                "states.first.update = [{ do = 'surround', distance = 400 }]");
    scenario.run("600");
    for (int index = 0; index < 3; ++index) {
        const Vec3 feet = scenario.spawned(index)->motion.position;
        EXPECT_NEAR(length(feet), 400, 80);
        EXPECT_GT(distance(feet, scenario.spawned((index + 1) % 3)->motion.position), 100);
    }
}

TEST(Positions, AFollowerGoesToAnAllyOfAnotherKind) {
    Scenario scenario = in_yard(probe_at({600, 0, 0}) + dummy("medjay", {700, 0, 0}) + dummy("mason", {600, 900, 0}),
                                "states.first.update = [{ do = 'follow_ally', distance = 100 }]");
    scenario.run("360");
    EXPECT_NEAR(distance(scenario.spawned(0)->motion.position, scenario.spawned(2)->motion.position), 90, 40);
}

TEST(Positions, AWallRunnerTakesToAWallOrSaysThatThereIsNone) {
    const std::string brain = R"(
        states.none = {}
        states.first.transitions = [{ to = "seek" }]
        states.seek.update = [{ do = "run_wall", distance = 300 }]
        states.seek.transitions = [{ when = "on_wall", to = "second" }, { when = "no_route", to = "none" }])";
    Scenario walled = in_yard(probe_at({300, 300, 0}), brain, block({450, -700, 0}, {500, 1300, 400}));
    EXPECT_EQ(brain_state(walled.run("180")), "second");
    Scenario open = in_yard(probe_at({300, 300, 0}), brain);
    EXPECT_EQ(brain_state(open.run("10")), "none");
}

TEST(Positions, ABrainDashesAndSlidesButNotOffALedge) {
    for (const std::string_view action : {"dash", "slide"}) {
        const std::string brain = fmt::format("states.first.update = [{{ do = 'charge' }}, {{ do = '{}' }}]", action);
        Scenario open = in_yard(probe_at({300, 300, 0}), brain);
        EXPECT_EQ(open.run("10").spawned()->motion.move, action == "dash" ? Move::dash : Move::slide);
        for (const double x : {300, 1130, 1200, 1260}) {
            Scenario ledge = in_yard(probe_at({x, 300, 0}), brain);
            ASSERT_NE(ledge.run("480").spawned(), nullptr) << action << x;
            EXPECT_EQ(ledge.spawned()->motion.position.z, 0) << action << x;
        }
    }
}

} // namespace kheper
