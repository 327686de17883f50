#include "sim/rules/wave_draw.hpp"
#include "sim/rules/waves.hpp"
#include "support/arena.hpp"

#include <set>

namespace kheper {
namespace {

const WaveDef& endless_waves() {
    return (*frozen_defs())[frozen_defs()->table<WaveDef>().find("endless")];
}

} // namespace

TEST(DrawnWaves, GrowWithTheirBudgetAndChangeTheirMix) {
    const WaveDef& def = endless_waves();
    std::set<std::set<int>> mixes;
    for (int number = 1; number <= 60; ++number) {
        double cost = 0;
        std::set<int> mix;
        for (const DefId<BodyDef> body : bodies_of_wave(def, number, 7)) {
            const auto recruit = std::ranges::find(def.drawn.roster, body, &WaveDef::Recruit::body);
            EXPECT_LE(recruit->from_wave, number);
            cost += recruit->cost;
            mix.insert(body.index);
        }
        const double budget = def.drawn.budget + def.drawn.growth * (number - 1);
        EXPECT_LE(cost, budget);
        EXPECT_GT(cost, budget - 10);
        EXPECT_LE(std::ssize(mix), def.drawn.kinds);
        mixes.insert(mix);
    }
    EXPECT_GT(mixes.size(), 40);
}

TEST(DrawnWaves, DependOnTheSeedAlone) {
    EXPECT_NE(bodies_of_wave(endless_waves(), 12, 7), bodies_of_wave(endless_waves(), 12, 8));
    const auto third_wave = [](const std::string& inputs) {
        Scenario scenario = in_arena("endless");
        scenario.run(inputs);
        clear_waves(scenario, 2).run_until("", Type::wave);
        std::vector<int> bodies;
        for (const PendingSpawn& arrival : scenario.world().arrivals) {
            bodies.push_back(arrival.body.index);
        }
        return bodies;
    };
    EXPECT_THAT(third_wave("1"),
                testing::AllOf(testing::Not(testing::IsEmpty()), testing::Eq(third_wave("300 fire left"))));
}

TEST(WaveRules, ASpawnerNearThePlayerIsPassedOver) {
    Scenario scenario = in_arena("endless");
    scenario.place({900, 0, 0}).run("1");
    ASSERT_FALSE(scenario.world().arrivals.empty());
    for (const PendingSpawn& arrival : scenario.world().arrivals) {
        EXPECT_LT(arrival.place.feet.x, 0);
    }
}

TEST(WaveRules, ALargeWaveComesAsPlacesFallFree) {
    Scenario scenario =
        in_arena("endless", "most_at_once = 4\nwaves = [{ bodies = [{ body = 'scarab', count = 10 }] }]");
    EXPECT_EQ(scenario.run("240").world().bodies.size(), 5);
    EXPECT_EQ(foes_left(scenario.world(), 0), 10);
    clear_waves(scenario, 1);
    EXPECT_EQ(scenario.world().bodies_made, 11);
    EXPECT_EQ(scenario.run("2").attempt.outcome, Outcome::finished);
}

TEST(WaveRules, OneThatFallsOutOfTheLevelIsDead) {
    Scenario scenario = in_arena("endless", "waves = [{ bodies = [{ body = 'mason' }] }]");
    scenario.run("5").world().bodies.back().motion =
        motion_at({5000, 0, 0}, (*scenario.defs)[scenario.player().def].moves);
    EXPECT_EQ(scenario.run("600").count(Type::cleared), 1);
}

TEST(WaveRules, OneThatCannotBeReachedComesAgainAndIsThenLetGo) {
    const std::string wall = block({500, -2000, 0}, {520, 2000, 900}) + block({-520, -2000, 0}, {-500, 2000, 900});
    Scenario scenario = in_arena("endless", "patience = 2\nwaves = [{ bodies = [{ body = 'scarab' }] }]", wall);
    scenario.run("600");
    EXPECT_EQ(scenario.count(Type::form), 2);
    EXPECT_EQ(scenario.count(Type::recall), 2);
    EXPECT_EQ(scenario.count(Type::cleared), 1);
    EXPECT_EQ(scenario.hero().tally.score, 0);
}

TEST(WaveRules, ACrowdCannotBeWaitedOutFromAHidingPlaceAboveIt) {
    const std::string waves = "patience = 2\nwaves = [{ bodies = [{ body = 'dancer', count = 5 }] }]";
    for (const double height : {0.0, 900.0}) {
        const std::string box = block({-300, -300, 880}, {300, 300, 900}) + block({500, -2000, 0}, {520, 2000, 600}) +
                                block({-520, -2000, 0}, {-500, 2000, 600});
        Scenario scenario = in_arena("endless", waves, box);
        EXPECT_EQ(scenario.place({0, 0, height}).run("1200").count(Type::cleared), height > 0 ? 0 : 1);
    }
}

TEST(WaveRules, OneInTheLineOfFireCannotBeWaitedOut) {
    Scenario scenario = in_arena("endless", "patience = 1\nwaves = [{ bodies = [{ body = 'dancer' }] }]");
    EXPECT_EQ(scenario.run("600").count(Type::recall), 0);
    EXPECT_EQ(foes_left(scenario.world(), 0), 1);
}

} // namespace kheper
