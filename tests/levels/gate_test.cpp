#include "replay/solver/solve.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Trial in_gate() {
    return Trial(or_throw(read_file(source_folder() / "data/levels/gate.map", 16)));
}

std::string gate_inputs() {
    return or_throw(read_file(source_folder() / "data/runs/gate.inputs", 1));
}

} // namespace

TEST(Gate, ItsScriptFinishesItUsingEveryMoveAndTheHack) {
    Trial trial = in_gate();
    trial.run(gate_inputs());
    EXPECT_EQ(trial.attempt.outcome, Outcome::finished);
    EXPECT_EQ(trial.attempt.deaths, 0);
    for (const Type lesson : {Type::jump, Type::double_jump, Type::dash, Type::slide, Type::boost, Type::wallrun,
                              Type::bounce, Type::fire, Type::hack, Type::checkpoint}) {
        EXPECT_GT(trial.count(lesson), 0) << name_of(lesson);
    }
}

TEST(Gate, TheSolverFinishesItAndFindsNoWayOverTheChasmWithoutTheHack) {
    const Venue gate = venue_of(or_throw(read_file(source_folder() / "data/levels/gate.map", 16)));
    EXPECT_EQ(solve(gate, {.has_budget = within_ticks(500'000)}).run.outcome, Outcome::finished);
    const std::array<std::string, 1> hack{"hack"};
    const kheper::Run stuck = solve(gate, {.bans = Bans(hack), .has_budget = within_ticks(2'000'000)}).run;
    EXPECT_EQ(stuck.outcome, Outcome::running);
    EXPECT_GT(stuck.recording.track.runner_at(stuck.ticks).feet.y, 9300) << "it should get as far as the balcony";
}

TEST(Gate, APlayerWhoStopsToReadAtACheckpointIsSafe) {
    for (const Vec3& checkpoint : {Vec3{0, 6848, 32}, Vec3{0, 9344, 32}}) {
        EXPECT_EQ(in_gate().place(checkpoint).run("2400").count(Type::hurt), 0);
    }
}

TEST(Gate, TheFirstBodyMarkedIsThePorterAndNotFromBeforeTheCourt) {
    Trial trial = in_gate();
    EXPECT_EQ(trial.place({0, 6100, -16}).run("30 yaw=90").world().hack.marked, BodyId::none);
    EXPECT_EQ(trial.place({0, 7060, 32}).run("30").world().hack.marked, trial.spawned(0)->id);
}

TEST(Gate, TheGuardBeyondTheChasmReformsIfShot) {
    Trial trial = in_gate();
    trial.place({0, 9700, 32}).run("1 yaw=90 pitch=17.6").run_until("fire", Type::death);
    trial.run_until("hack", Type::hack);
    EXPECT_GT(trial.feet().y, 10848);
}

} // namespace kheper
