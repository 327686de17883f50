#include "bots/trial/fairness.hpp"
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

/// Side-on: right over a narrow gap and a wide one, up a ledge, and back to the left along shelves overhead.
SessionConfig switchback(std::string_view narrow_act, std::string_view wide_act) {
    const auto slab = [](double left, double right, double bottom, double top) {
        return block({left, -64, bottom}, {right, 64, top});
    };
    const auto step = [](double x, double z, std::string_view act) {
        return standing("info_route", {x, 0, z}, fmt::format("act={}", act));
    };
    return config_of(frieze_of(slab(-100, 400, -64, 0) + slab(620, 1100, -64, 0) + slab(1720, 2400, -64, 0) +
                                   slab(2400, 2700, -64, 130) + slab(1900, 2300, 220, 250) + slab(1300, 1720, 220, 250),
                               step(700, 0, narrow_act) + step(1800, 0, wide_act) + step(2500, 130, "jump") +
                                   step(2200, 250, "jump") + step(1620, 250, "jump") + step(1350, 250, "run") +
                                   entity("trigger_checkpoint", "", slab(1900, 1916, 0, 99)) +
                                   entity("trigger_finish", "", slab(1380, 1400, 250, 350))));
}

} // namespace

TEST(Trial, CrossesWhatEachActIsForAndNotWithAPlainRun) {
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

TEST(Trial, AJumpWithLittleToSpareFailsOnlyThatOrdeal) {
    const Fairness fairness = judge_fairness(gap_to_cross("vessel", "jump", 480, 0));
    EXPECT_TRUE(fairness.routes.front().passes());
    EXPECT_FALSE(fairness.ordeals.front().passes());
}

TEST(Trial, FindsACheckpointThatIsADeadEndWithoutTheBodyInHand) {
    const std::string checkpoint = entity("trigger_checkpoint", "", block({200, -400, 0}, {216, 400, 99}));
    const Fairness fairness = judge_fairness(gap_to_cross("leaping_ammit", "jump", 200, 250, checkpoint), 3);
    EXPECT_TRUE(fairness.ordeals.front().passes());
    EXPECT_FALSE(fairness.ordeals.back().passes());
}

TEST(Trial, PassesASideOnLevelWithGapsALedgeAndATurnBack) {
    const SessionConfig config = switchback("jump", "dash");
    EXPECT_TRUE(judge_fairness(config).passes());
    const TrialLog log = play_route(config, config.level->routes.front());
    EXPECT_EQ(log.setbacks, 0);
    EXPECT_EQ(log.results.size(), config.level->routes.front().steps.size() - 1);
}

TEST(Trial, SideOnEachGapNeedsItsAct) {
    for (const auto& [narrow, wide, failing_step] : {std::tuple{"run", "dash", 0}, {"jump", "jump", 1}}) {
        const SessionConfig config = switchback(narrow, wide);
        const TrialLog log = play_route(config, config.level->routes.front());
        EXPECT_FALSE(log.is_finished());
        EXPECT_EQ(log.results.back().step, failing_step);
    }
}

} // namespace kheper
