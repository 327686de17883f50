#include "model/model.hpp"
#include "present/gait.hpp"
#include "sim/space.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {

TEST(Gait, APlantedFootNeverSlipsAndATripodIsAlwaysDownOnFlatRampAndStairs) {
    std::string stairs;
    for (int step = 0; step < 20; ++step) {
        stairs += block({100 + 24 * step, -999, 0}, {3000, 999, 10 * (step + 1)});
    }
    for (const std::string& ground : {std::string(), ramp({100, -999, 0}, {3100, 999, 1500}), stairs}) {
        for (const double pace : {0.1, 0.4, 1.0}) {
            ShippedScenario scenario(map_of(wide_floor() + ground), "scarab");
            const Model model = build_model((*scenario.defs)[(*scenario.defs)[scenario.player().def].model]);
            Gait gait(model.skeleton);
            gait.follow(scenario.player(), scenario.level, scenario.world());
            int steps = 0;
            for (int tick = 0; tick < 600; ++tick) {
                const std::vector before(gait.feet().begin(), gait.feet().end());
                gait.follow(scenario.run(fmt::format("1 move=0,{} yaw={}", pace, 30 * sin_degrees(tick))).player(),
                            scenario.level, scenario.world());
                std::array<int, 2> down{};
                for (std::size_t leg = 0; leg < before.size(); ++leg) {
                    const Gait::Foot& foot = gait.feet()[leg];
                    if (!foot.planted) {
                        continue;
                    }
                    ++down[gait.legs()[leg].group];
                    steps += before[leg].planted ? 0 : 1;
                    ASSERT_TRUE(!before[leg].planted || foot.position == before[leg].position) << pace << " " << tick;
                    ASSERT_TRUE(cast_at_level(scenario.level, scenario.world(), foot.position + up / 10.0, -up / 5.0,
                                              contents::solid));
                    ASSERT_LT(distance(foot.position, scenario.feet()), 48);
                }
                ASSERT_EQ(std::max(down[0], down[1]), 3) << pace << " " << tick;
            }
            EXPECT_GT(steps, 30);
        }
    }
}

TEST(Gait, TheShellTiltsWithTheFeet) {
    ShippedScenario scenario(map_of(wide_floor() + ramp({50, -999, 0}, {3050, 999, 1500})), "scarab");
    const Model model = build_model((*scenario.defs)[(*scenario.defs)[scenario.player().def].model]);
    Gait gait(model.skeleton);
    for (int tick = 0; tick < 240; ++tick) {
        gait.follow(scenario.run(tick < 120 ? "1 forward" : "1").player(), scenario.level, scenario.world());
    }
    EXPECT_LT(distance(gait.shell_up(), direction({-1, 0, 2})), 0.03);
}

TEST(Gait, AKneeKeepsBothLimbsTheirLength) {
    const Vec3 knee = knee_between({}, {10, 0, -5}, 8, 12, up);
    EXPECT_NEAR(length(knee), 8, 1e-9);
    EXPECT_NEAR(distance(knee, Vec3{10, 0, -5}), 12, 1e-9);
    EXPECT_GT(knee.z, 0);
}

} // namespace kheper
