#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

class Friezes : public testing::TestWithParam<Path> {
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

    ShippedScenario scenario{or_throw(read_file(GetParam(), 16))};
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

std::vector<Path> frieze_maps() {
    std::vector<Path> maps = files_in(source_folder() / "data/levels", ".map");
    // By name, since this runs at the start of every test, and reading each map would be slow.
    std::erase_if(maps, [](const Path& map) { return !map.stem().string().starts_with("frieze"); });
    return maps;
}

INSTANTIATE_TEST_SUITE_P(, Friezes, testing::ValuesIn(frieze_maps()),
                         [](const auto& map) { return map.param.stem().string(); });

} // namespace kheper
