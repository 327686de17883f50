#include "bots/solver/solve.hpp"
#include "bots/trial/fairness.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string wide_court() {
    return block({-1500, -1500, -64}, {1500, 1500, 0});
}

std::string aim_words(Scenario& scenario, const Body& body) {
    const Aim aim = aim_along(box_of(body, *scenario.defs).centre() - eye_of(scenario.player(), *scenario.defs));
    return fmt::format("yaw={} pitch={}", aim.yaw, aim.pitch);
}

} // namespace

TEST(ShippedBodies, EveryBodyCanBeHackedUsedToAttackAndLeftAgain) {
    for (const BodyDef& kind : shipped_defs()->table<BodyDef>().defs) {
        SCOPED_TRACE(kind.name);
        const bool is_armed = kind.gun || kind.melee;
        ShippedScenario scenario(
            map_of(wide_court(), dummy(kind.name, {400, 0, 0}, "warded=0") +
                                     dummy("ammit", {470 + kind.moves.size.width / 3, 0, 0}, "warded=0")));
        scenario.run_until("hack " + aim_words(scenario, *scenario.spawned(0)), Type::hack);
        ASSERT_EQ(scenario.body_name(), kind.name);
        scenario.run(fmt::format("30 {}; 50 fire; 100", aim_words(scenario, *scenario.spawned(1))));
        EXPECT_EQ(scenario.spawned(1)->health < (*scenario.defs)[scenario.spawned(1)->def].health, is_armed);
        if (!kind.crumbles) {
            EXPECT_EQ(scenario.run("130 hack yaw=180 pitch=0; 1").body_name(), "vessel");
        }
        scenario.run_until("hack " + aim_words(scenario, *scenario.spawned(1)), Type::hack);
        EXPECT_EQ(scenario.body_name(), "ammit");
    }
}

TEST(ShippedBodies, TheTesterAndTheSolverBreakAWardToTakeABodyAcrossAChasm) {
    const Vec3 post{1400, 0, 300};
    const SessionConfig config =
        shipped_config_of(map_of(block({-200, -300, -64}, {200, 300, 0}) + block({1380, -300, 284}, {1900, 300, 300}),
                                 dummy("mason", post, "respawn=1") + standing("info_route", post, "act=hack") +
                                     standing("info_route", {1800, 0, 300}) +
                                     entity("trigger_finish", "", block({1700, -300, 300}, {1900, 300, 400}))));
    ASSERT_TRUE(config.level->spawns.front().is_warded);
    const TrialLog log = play_route(config, config.level->routes.front());
    EXPECT_TRUE(log.is_finished());
    EXPECT_EQ(log.setbacks, 0);
    const auto has_budget = [](const SearchProgress& progress) {
        return !progress.best && progress.ticks_played < 600'000;
    };
    EXPECT_EQ(solve(config, {.has_budget = has_budget}).run.outcome, Outcome::finished);
}

TEST(ShippedBodies, NoEnemyLeavesAPlayerSafeOnAPerchThatItCanSee) {
    for (const BodyDef& def : shipped_defs()->table<BodyDef>().defs) {
        if (def.brain) {
            const std::string brushes =
                block({-1000, -1000, -64}, {1000, 1000, 0}) + block({-200, -200, 0}, {45, 200, 300});
            ShippedScenario scenario(
                map_of(brushes, standing("body_" + def.name, {600, 0, 0}, "angle=180"), {0, 0, 300}));
            const auto is_hurt = [&](const Event& event) {
                return event.type == Type::hurt && scenario.world().is_hero(event.body);
            };
            EXPECT_TRUE(std::ranges::any_of(scenario.run("1800").events, is_hurt)) << def.name;
        }
    }
}

TEST(ShippedBodies, EveryEnemyHurtsAPlayerWhoStandsStillAndWarnsFirst) {
    for (const BodyDef& kind : shipped_enemies()) {
        SCOPED_TRACE(kind.name);
        ShippedScenario scenario(map_of(wide_court(), standing("body_" + kind.name, {500, 0, 0}, "angle=180")));
        EXPECT_EQ(scenario.run_until("", Type::wind_up).count(Type::hurt), 0);
        EXPECT_GE(std::ssize(scenario.run_until("", Type::hurt).motions), to_ticks(0.45));
        EXPECT_EQ(std::ranges::find(scenario.events, Type::hurt, &Event::type)->body, scenario.player().id);
    }
}

} // namespace kheper
