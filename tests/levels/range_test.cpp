#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {

TEST(Range, EveryBodyStandsThereAndCanBeTakenFromTheStart) {
    ShippedScenario scenario(or_throw(read_file(source_folder() / "data/levels/range.map", 16)));
    const Attempt fresh = scenario.attempt;
    for (const BodyDef& kind : scenario.defs->table<BodyDef>().defs) {
        scenario.attempt = fresh;
        const auto& bodies = scenario.world().bodies;
        const auto found = std::ranges::find_if(
            bodies, [&](const Body& body) { return body.spawn >= 0 && (*scenario.defs)[body.def].name == kind.name; });
        ASSERT_NE(found, bodies.end()) << kind.name;
        const Aim aim = aim_along(box_of(*found, *scenario.defs).centre() - eye_of(scenario.player(), *scenario.defs));
        EXPECT_EQ(scenario.run(fmt::format("40 hack yaw={} pitch={}", aim.yaw, aim.pitch)).body_name(), kind.name);
    }
}

TEST(Range, OneBodyIsWardedToPractiseOn) {
    ShippedScenario scenario(or_throw(read_file(source_folder() / "data/levels/range.map", 16)));
    EXPECT_EQ(std::ranges::count_if(scenario.world().bodies, &Body::is_warded), 1);
}

TEST(Range, NothingStirsUntilThePlayerDoes) {
    ShippedScenario scenario(or_throw(read_file(source_folder() / "data/levels/range.map", 16)));
    scenario.run("600");
    EXPECT_EQ(scenario.count(Type::hurt) + scenario.count(Type::shatter), 0);
    EXPECT_TRUE(std::ranges::all_of(scenario.world().props, &Prop::asleep));
}

} // namespace kheper
