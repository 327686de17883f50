#include "bots/tester/fairness.hpp"
#include "bots/tester/reflexes.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A run-up along X, a gap, and a far side with the finish on it.
SessionConfig gap_to_cross(std::string_view body, std::string_view act, double gap, double height,
                           std::string_view more = "") {
    const double far = 800 + gap;
    return config_of(
        map_of(block({-200, -400, -64}, {800, 400, 0}) + block({far, -300, -900}, {far + 700, 300, height}),
               std::string(more) + standing("info_route", {far + 100, 0, height}, fmt::format("act={}", act)) +
                   standing("info_route", {far + 600, 0, height}) +
                   entity("trigger_finish", "", block({far + 500, -300, height}, {far + 600, 300, height + 99}))),
        body);
}

} // namespace

TEST(Tester, CrossesWhatEachActIsForAndNotWithAPlainRun) {
    struct Crossing {
        const char* body;
        const char* act;
        double gap;
        double height;
    };
    for (const auto& [body, act, gap, height] : {Crossing{"vessel", "jump", 380, 0},
                                                 {"vessel", "dash", 650, 0},
                                                 {"vessel", "pound", 0, 220},
                                                 {"vessel", "blast", 0, 200},
                                                 {"bombardier", "blast", 0, 300},
                                                 {"priest", "jump_ability2", 650, 0},
                                                 {"ibis", "fly", 1500, 400}}) {
        EXPECT_TRUE(judge_fairness(gap_to_cross(body, act, gap, height), 3).passes()) << body << ' ' << act;
        const SessionConfig on_foot = gap_to_cross("vessel", "run", gap, height);
        EXPECT_FALSE(play_route(on_foot, on_foot.level->routes.front()).is_finished()) << body << ' ' << act;
    }
}

TEST(Tester, AJumpWithLittleToSpareFailsOnlyThatOrdeal) {
    const Fairness fairness = judge_fairness(gap_to_cross("vessel", "jump", 480, 0));
    EXPECT_TRUE(fairness.routes.front().passes());
    EXPECT_FALSE(fairness.ordeals.front().passes());
}

TEST(Tester, FindsACheckpointThatIsADeadEndWithoutTheBodyInHand) {
    const std::string checkpoint = entity("trigger_checkpoint", "", block({200, -400, 0}, {216, 400, 99}));
    const Fairness fairness = judge_fairness(gap_to_cross("leaping_ammit", "jump", 200, 250, checkpoint), 3);
    EXPECT_TRUE(fairness.ordeals.front().passes());
    EXPECT_FALSE(fairness.ordeals.back().passes());
}

TEST(Tester, TurnsNoFasterAndHacksNoSoonerThanAPerson) {
    const SessionConfig config =
        config_of(map_of(wide_floor(), dummy("mason", {-900, 0, 0}) + standing("info_route", {-900, 0, 0}, "act=hack") +
                                           standing("info_route", {-900, 500, 0}) +
                                           entity("trigger_finish", "", block({-999, 400, 0}, {-800, 416, 99}))));
    const kheper::Run run = play_route(config, config.level->routes.front()).run;
    ASSERT_EQ(run.outcome, Outcome::finished);
    Session session(config);
    Ticks marked_for = 0;
    for (const Command& command : run.recording.commands) {
        EXPECT_LE(std::abs(wrap_degrees(command.aim().yaw - session.player_body().command.aim().yaw)), 3.01);
        EXPECT_TRUE(!command.buttons.has(Button::hack) || marked_for >= Reflexes::reaction);
        session.advance(command);
        marked_for += session.world().players.front().hack.marked != BodyId::none ? 1 : 0;
    }
    EXPECT_GT(marked_for, 0);
}

} // namespace kheper
