#pragma once

#include "sim/attempt.hpp"

namespace kheper {

/// Snapshots of an attempt's past: never more than a fixed number, close together near the present and sparse long
/// ago. Any moment is one of them and the commands since.
class Keyframes {
public:
    Keyframes(const Attempt& start, const Level& level);

    /// To be called after every tick.
    void follow(const Attempt& attempt);
    /// Forgets those after `clock`, and returns the last that is left.
    const Attempt& go_back_to(Ticks clock);

    [[nodiscard]] Ticks earliest() const { return frames_.front()->clock; }
    [[nodiscard]] std::size_t count() const { return frames_.size(); }

private:
    std::vector<std::shared_ptr<Attempt>> frames_; ///< Shared, so that a saved state is cheap.
    std::vector<std::shared_ptr<Attempt>>
        spares_; ///< Not yet used or forgotten, and kept for the room in their vectors.
};

} // namespace kheper
