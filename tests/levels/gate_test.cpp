#include "support/trial.hpp"

namespace kheper {
namespace {

Trial in_gate() {
    return Trial(or_throw(read_file(source_folder() / "data/levels/gate.map", 16)));
}

} // namespace

TEST(Gate, TheFirstBodyMarkedIsThePorterAndNotFromBeforeTheCourt) {
    Trial trial = in_gate();
    EXPECT_EQ(trial.place({0, 6100, -16}).run("30 yaw=90").world().hack.marked, BodyId::none);
    EXPECT_EQ(trial.place({0, 7060, 32}).run("30").world().hack.marked, trial.spawned(0)->id);
}

TEST(Gate, TheGuardBeyondTheChasmReformsIfShot) {
    Trial trial = in_gate();
    trial.place({7168, 17060, 224}).run("1 yaw=90 pitch=17.6").run_until("fire", Type::death);
    trial.run_until("hack", Type::hack);
    EXPECT_GT(trial.feet().y, 18200);
}

} // namespace kheper
