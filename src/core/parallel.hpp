#pragma once

#include "core/system.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace kheper {

inline int core_count() {
    return has_threads() ? std::max(static_cast<int>(std::thread::hardware_concurrency()), 1) : 1;
}

/// Calls `work(job, worker)` for every job below `jobs`, and returns when all are done. Which of the `workers` gets
/// a job is chance, so a result must not depend on it.
template <class Work>
void in_parallel(int jobs, int workers, const Work& work) {
    std::atomic<int> next = 0;
    const auto take_jobs = [&](int worker) {
        for (int job = next++; job < jobs; job = next++) {
            work(job, worker);
        }
    };
    std::vector<std::jthread> helpers;
    for (int worker = 1; has_threads() && worker < std::min(workers, jobs); ++worker) {
        helpers.emplace_back(take_jobs, worker);
    }
    take_jobs(0);
}

} // namespace kheper
