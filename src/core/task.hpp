// Slow work in small jobs, so that it can be shown, given up, and done between frames where there are no threads.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <vector>

namespace kheper {

struct Stage;
using Stages = std::vector<Stage>;

/// Its `weight` is about how long it takes, beside the stages that it is listed with.
struct Stage {
    /// The jobs may run in any order and at once. They must not throw.
    static Stage of_jobs(double weight, std::size_t jobs, std::function<void(int job)> work);
    static Stage single(double weight, std::function<void()> work);
    /// For stages that cannot be listed until those before are done. They share its weight.
    static Stage planned(double weight, std::function<Stages()> plan);

    double weight = 1;
    int jobs = 0;
    std::function<void(int job)> work;
    std::function<Stages()> plan;
};

/// Does stages in order. Whatever a stage throws comes out of `advance` or `finish`, and ends the task.
class Task {
public:
    enum class Priority : bool { urgent, spare_time };

    /// Nothing is done before the first `advance` or `finish`.
    explicit Task(Stages stages, Priority priority = Priority::urgent);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    /// Gives up, after the jobs in hand.
    ~Task();

    /// Returns after about that long, or sooner with true once all is done. With threads, work goes on between calls.
    bool advance(std::chrono::duration<double> time);
    void finish();

    /// From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }

private:
    void put_first(Stages stages, double weight);
    /// Does the first stage's next job, or with threads all of its jobs.
    void step();

    Priority priority_;
    std::deque<Stage> stages_; ///< Their weights are shares of the whole.
    int next_job_ = 0;
    std::atomic<double> progress_ = 0;
    std::atomic<bool> is_given_up_ = false;
    std::shared_future<void> running_;
};

} // namespace kheper
