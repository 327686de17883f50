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

// After a change to the rules, the data or the level, pin the hash that `kheper sim` prints for this script.
TEST(Determinism, TheGatesScriptEndsInItsPinnedHash) {
    EXPECT_EQ(fmt::format("{:016x}", hash_of(in_gate().run(gate_inputs()).attempt)), "0c4bc561a3860dff");
}

TEST(Gate, NoMixOfMovesComesNearCrossingTheChasmWithoutTheHack) {
    constexpr double far_side = 10848;
    constexpr double far_floor = 416;
    Trial trial = in_gate();
    const Attempt fresh = trial.attempt;
    Random random{5};
    double nearest = infinity;
    for (int attempt = 0; attempt < 1500; ++attempt) {
        trial.attempt = fresh;
        trial.run("").place({0, random.between(9300, 9700), 32}, {0, random.between(400, 1400), 0});
        Command command{.ahead = 100, .yaw = 9000};
        while (trial.attempt.deaths == 0 && trial.attempt.clock < 400) {
            if (random.chance(0.08)) {
                const std::array moves{Button::jump, Button::jump, Button::dash, Button::slide, Button::reload};
                command.buttons = {Buttons::bit(moves[random.below(moves.size())])};
            }
            trial.advance(command);
            nearest = std::min(nearest, trial.feet().y > far_side - 16 ? far_floor - trial.feet().z : infinity);
        }
    }
    EXPECT_LT(nearest, infinity) << "some tries should get as far, if not as high";
    EXPECT_GT(nearest, 100);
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
