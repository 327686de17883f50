#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {

TEST(Range, EveryBodyStandsThereAndCanBeTakenFromTheStart) {
    Trial trial(or_throw(read_file(source_folder() / "data/levels/range.map", 16)));
    const Attempt fresh = trial.attempt;
    for (const BodyDef& kind : trial.defs->shelf<BodyDef>().defs) {
        trial.attempt = fresh;
        const auto& bodies = trial.world().bodies;
        const auto found = std::ranges::find_if(
            bodies, [&](const Body& body) { return body.spawn >= 0 && (*trial.defs)[body.def].name == kind.name; });
        ASSERT_NE(found, bodies.end()) << kind.name;
        const Aim aim = aim_along(box_of(*found, *trial.defs).centre() - eye_of(trial.player(), *trial.defs));
        EXPECT_EQ(trial.run(fmt::format("40 hack yaw={} pitch={}", aim.yaw, aim.pitch)).body_name(), kind.name);
    }
}

TEST(Range, NothingStirsUntilThePlayerDoes) {
    Trial trial(or_throw(read_file(source_folder() / "data/levels/range.map", 16)));
    trial.run("600");
    EXPECT_EQ(trial.count(Type::hurt) + trial.count(Type::shatter), 0);
    EXPECT_TRUE(std::ranges::all_of(trial.world().props, &Prop::asleep));
}

} // namespace kheper
