#pragma once

#include "core/ticks.hpp"

#include <algorithm>

namespace kheper {

/// Turns frames of any length into whole ticks.
class TickClock {
public:
    /// The ticks that fall due in a frame of `seconds`, with time going at `pace` times its own.
    Ticks advance(double seconds, double pace = 1) {
        // After a long stall the game pauses rather than races to catch up, blind.
        constexpr double longest_frame = 0.25;
        owed_ += std::min(seconds, longest_frame) * pace * ticks_per_second;
        const auto due = static_cast<Ticks>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    [[nodiscard]] double blend() const { return owed_; }

private:
    double owed_ = 0;
};

} // namespace kheper
