#include "core/error.hpp"
#include "core/task.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <numeric>
#include <thread>

namespace kheper {

TEST(Task, DoesEachJobOnceAndEachStageAfterTheOneBefore) {
    std::vector<int> squares;
    int sum = 0;
    const auto square = [&] {
        return Stages{Stage::of_jobs(1, squares.size(), [&](int job) { squares[job] += job * job; })};
    };
    Task task({Stage::single(1, [&] { squares.resize(100); }), Stage::planned(5, square),
               Stage::of_jobs(1, 0, [](int /*job*/) { FAIL(); }),
               Stage::single(1, [&] { sum = std::accumulate(squares.begin(), squares.end(), 0); })});
    while (!task.advance(std::chrono::milliseconds(1))) {
    }
    EXPECT_EQ(sum, 328'350);
    EXPECT_NEAR(task.progress(), 1, 1e-9);
}

TEST(Task, ShowsProgressByWeightWhileTheCallerGoesOn) {
    std::latch begun(1);
    std::latch may_end(1);
    Task task({Stage::of_jobs(3, 10, [](int /*job*/) {}), Stage::single(1, [&] {
                   begun.count_down();
                   may_end.wait();
               })});
    EXPECT_FALSE(task.advance({}));
    begun.wait();
    EXPECT_NEAR(task.progress(), 0.75, 1e-9);
    may_end.count_down();
    task.finish();
    EXPECT_NEAR(task.progress(), 1, 1e-9);
}

TEST(Task, AFaultEndsItAndReachesTheCaller) {
    bool went_on = false;
    Task task({Stage::single(1, [] { throw BadInput({"a.map", 3, "is cut short"}); }),
               Stage::single(1, [&] { went_on = true; })});
    EXPECT_EQ(catching([&] { task.advance(std::chrono::minutes(1)); }).error().text(), "a.map:3: is cut short");
    EXPECT_FALSE(went_on);
}

TEST(Task, GivingUpLeavesTheRestUndone) {
    constexpr int jobs = 100'000;
    std::atomic<int> done = 0;
    {
        Task task({Stage::of_jobs(1, jobs, [&](int /*job*/) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            ++done;
        })});
        while (done == 0) {
            task.advance({});
        }
    }
    EXPECT_LT(done, jobs);
}

} // namespace kheper
