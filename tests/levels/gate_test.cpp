#include "support/scenario.hpp"

namespace kheper {
namespace {

ShippedScenario in_gate() {
    return ShippedScenario(or_throw(read_file(source_folder() / "data/levels/gate.map", 16)));
}

} // namespace

TEST(Gate, TheFirstBodyMarkedIsThePorterAndNotFromBeforeTheCourt) {
    Scenario scenario = in_gate();
    EXPECT_EQ(scenario.place({0, 6100, -16}).run("30 yaw=90").world().players.front().hack.marked, BodyId::none);
    EXPECT_EQ(scenario.place({0, 7060, 32}).run("30").world().players.front().hack.marked, scenario.spawned(0)->id);
}

TEST(Gate, TheGuardBeyondTheChasmReformsIfShot) {
    Scenario scenario = in_gate();
    scenario.place({7168, 17060, 224}).run("1 yaw=90 pitch=17.6").run_until("fire", Type::death);
    scenario.run_until("hack", Type::hack);
    EXPECT_GT(scenario.feet().y, 18200);
}

} // namespace kheper
