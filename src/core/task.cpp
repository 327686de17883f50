#include "core/task.hpp"

#include "core/parallel.hpp"
#include "core/worker.hpp"

#include <ranges>

namespace kheper {

Stage Stage::of_jobs(double weight, std::size_t jobs, std::function<void(int job)> work) {
    return {.weight = weight, .jobs = static_cast<int>(jobs), .work = std::move(work)};
}

Stage Stage::single(double weight, std::function<void()> work) {
    return planned(weight, [only = std::move(work)] {
        only();
        return Stages();
    });
}

Stage Stage::planned(double weight, std::function<Stages()> plan) {
    return {.weight = weight, .plan = std::move(plan)};
}

Task::Task(Stages stages, Priority priority) : priority_(priority) {
    put_first(std::move(stages), 1);
}

Task::~Task() {
    is_given_up_ = true;
    if (running_.valid()) {
        running_.wait();
    }
}

void Task::put_first(Stages stages, double weight) {
    double total = 0;
    for (const Stage& stage : stages) {
        total += stage.weight;
    }
    progress_ += stages.empty() ? weight : 0;
    for (Stage& stage : stages | std::views::reverse) {
        stage.weight *= weight / total;
        stages_.push_front(std::move(stage));
    }
}

void Task::step() {
    if (Stage& stage = stages_.front(); next_job_ < stage.jobs) {
        const int count = has_threads() ? stage.jobs : 1;
        in_parallel(count, core_count(), [&](int job, int worker) {
            // Not every system's threads take after the one that made them.
            if (priority_ == Priority::spare_time && worker > 0) {
                lower_thread_priority();
            }
            if (!is_given_up_) {
                stage.work(next_job_ + job);
                progress_ += stage.weight / stage.jobs;
            }
        });
        next_job_ += count;
        return;
    }
    const Stage done = std::move(stages_.front());
    stages_.pop_front();
    next_job_ = 0;
    put_first(done.plan ? done.plan() : Stages(), done.jobs == 0 ? done.weight : 0);
}

bool Task::advance(std::chrono::duration<double> time) {
    if (!has_threads()) {
        const auto end = std::chrono::steady_clock::now() + time;
        while (!stages_.empty() && std::chrono::steady_clock::now() < end) {
            step();
        }
        return stages_.empty();
    }
    if (!running_.valid()) {
        running_ = start_job([this] {
            if (priority_ == Priority::spare_time) {
                lower_thread_priority();
            }
            while (!stages_.empty() && !is_given_up_) {
                step();
            }
        });
    }
    if (running_.wait_for(time) != std::future_status::ready) {
        return false;
    }
    running_.get();
    return true;
}

void Task::finish() {
    if (running_.valid()) {
        running_.get();
    }
    while (!stages_.empty()) {
        step();
    }
}

} // namespace kheper
