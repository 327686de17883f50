#pragma once

#include "core/system.hpp"

#include <functional>
#include <future>

namespace kheper {

/// Starts `job` on another thread. Where there are none, it is done at once.
template <class Job>
std::future<std::invoke_result_t<Job&>> start_job(Job job) {
    auto result = std::async(has_threads() ? std::launch::async : std::launch::deferred, std::move(job));
    if (!has_threads()) {
        result.wait();
    }
    return result;
}

/// Does jobs on another thread, one after another, and finishes them before it goes.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { wait(); }

    void add(std::function<void()> job) {
        last_ = start_job([given = std::move(job), earlier = last_]() mutable {
            // Both are let go here, or every job since the first would be held in a chain.
            const std::function<void()> own = std::move(given);
            if (const std::shared_future<void> before = std::move(earlier); before.valid()) {
                before.wait();
            }
            own();
        });
    }

    void wait() const {
        if (last_.valid()) {
            last_.wait();
        }
    }

    [[nodiscard]] bool is_idle() const {
        using namespace std::chrono_literals;
        return !last_.valid() || last_.wait_for(0s) == std::future_status::ready;
    }

private:
    std::shared_future<void> last_;
};

} // namespace kheper
