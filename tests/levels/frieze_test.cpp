#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

class Friezes : public testing::TestWithParam<const char*> {
protected:
    /// A beginner who never dashes: she makes for the right, jumps at random, and sometimes backs off.
    bool blunders_on(double goal, Ticks patience) {
        for (const Ticks end = scenario.attempt.clock + patience; scenario.attempt.clock < end;) {
            const char* const way = random.chance(0.8) ? "right" : "left";
            scenario.run(fmt::format("{} {} jump; {} {}", 10 + random.below(40), way, 1 + random.below(10), way));
            if (scenario.feet().x > goal || scenario.attempt.outcome == Outcome::finished) {
                return true;
            }
        }
        return false;
    }

    Scenario scenario{or_throw(read_file(source_folder() / "data/levels" / GetParam(), 16))};
    Random random;
};

} // namespace

TEST_P(Friezes, HaveASafeLineThatNeedsNoDash) {
    EXPECT_TRUE(blunders_on(infinity, to_ticks(1200))) << "stuck at " << scenario.feet().x;
    EXPECT_EQ(scenario.attempt.deaths, 0);
}

TEST_P(Friezes, NoFallTrapsHer) {
    const Attempt fresh = scenario.attempt;
    int falls = 0;
    for (int x = 100; x < 17000; x += 190) {
        for (int z = -1000; z < 2000; z += 700) {
            scenario.attempt = fresh;
            const bool is_inside = scenario.level.solids.contents_at({x, 0, 3630}) != 0; // Under the roof.
            if (is_inside && !scenario.is_in_solid(scenario.place({x, 0, z}).player())) {
                ++falls;
                ASSERT_TRUE(blunders_on(x + 700, to_ticks(900))) << x << " " << z << " stuck at " << scenario.feet().x;
                ASSERT_EQ(scenario.attempt.deaths, 0) << x << " " << z;
            }
        }
    }
    EXPECT_GT(falls, 150);
}

INSTANTIATE_TEST_SUITE_P(Shipped, Friezes, testing::Values("frieze_1.map", "frieze_2.map", "frieze_3.map"));

} // namespace kheper
