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

TEST(Gate, AKillInThePortersSurgeReadiesTheHack) {
    Scenario scenario = in_gate();
    scenario.place({0, 7100, 32}).run("30 yaw=90").run_until("hack", Type::hack);
    scenario.run_until("fire yaw=97 pitch=-3", Type::hack_ready);
}

TEST(Gate, TheGapBeforeTheYardTakesADashJumpAndAMissCostsNothing) {
    const auto leap = [](const char* take_off) {
        Scenario scenario = in_gate();
        scenario.place({0, 9664, 32}).run("1 yaw=0").run_until("forward", [&] { return scenario.feet().x > 290; });
        scenario.run(take_off).run("60 forward; 1 forward jump; 150 forward");
        EXPECT_EQ(scenario.attempt.deaths, 0);
        return scenario.feet().z;
    };
    EXPECT_GT(leap("1 forward dash; 8 forward; 1 forward jump"), 30);
    EXPECT_LT(leap("26 forward; 1 forward jump"), 0);
}

TEST(Gate, TheMasonInTheYardCanBeTakenOnlyOnceHeIsStaggered) {
    Scenario scenario = in_gate();
    EXPECT_EQ(scenario.place({1700, 9664, 32}).run("30 yaw=0 pitch=-2; 40 hack; 1").count(Type::ward_block), 1);
    scenario.run_until("fire", Type::ward_break).run_until("hack", Type::hack);
    EXPECT_EQ(scenario.body_name(), "mason");
}

TEST(Gate, ParryingTheGatekeeperLetsThePlayerTakeHimAndOpensHisDoor) {
    Scenario scenario = in_gate();
    scenario.place({3520, 9740, 480}).run("1 yaw=0").run_until("", Type::wind_up).run_until("melee", Type::parry);
    scenario.run_until("hack", Type::hack).run("90");
    EXPECT_GT(scenario.place({3328, 9800, 480}).run("90 forward yaw=90").feet().y, 10000);
}

TEST(Gate, AShabtiLeftAsSoonAsTheOverseerIsInRangeBurstsInTheCrowd) {
    Scenario scenario = in_gate();
    scenario.place({3200, 13760, 480}).run("30 yaw=0 pitch=-4").run_until("hack", Type::hack);
    scenario.run("60 forward pitch=6").run_until("forward slide", [&] { return scenario.feet().x > 5880; });
    scenario.run_until("forward slide hack", Type::hack);
    EXPECT_GT(scenario.feet().x, 7400);
    EXPECT_GE(scenario.run_until("", Type::burst).count(Type::death), 5);
}

TEST(Gate, TheGuardBeyondTheChasmReformsIfShot) {
    Scenario scenario = in_gate();
    scenario.place({7168, 17060, 224}).run("1 yaw=90 pitch=17.6").run_until("fire", Type::death);
    scenario.run_until("hack", Type::hack);
    EXPECT_GT(scenario.feet().y, 18200);
}

} // namespace kheper
