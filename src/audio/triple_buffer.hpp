#pragma once

#include <array>
#include <atomic>

namespace kheper {

/// Hands the latest value from one thread to another. Neither ever waits, and the reader never copies or destroys one.
template <class Value>
class TripleBuffer {
public:
    /// The writer's, until it publishes. It holds some older value.
    [[nodiscard]] Value& draft() { return values_[draft_]; }
    void publish() { draft_ = spare_.exchange(draft_ | fresh) & ~fresh; }

    /// The reader's, until it calls this again.
    [[nodiscard]] const Value& latest() {
        if ((spare_.load() & fresh) != 0) {
            latest_ = spare_.exchange(latest_) & ~fresh;
        }
        return values_[latest_];
    }

private:
    /// A flag on the spare index, set while the reader has not taken it.
    static constexpr unsigned fresh = 4;

    std::array<Value, 3> values_{};
    unsigned draft_ = 0;
    std::atomic<unsigned> spare_ = 1;
    unsigned latest_ = 2;
};

} // namespace kheper
