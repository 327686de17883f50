#pragma once

#include <cmath>

namespace kheper {

using Ticks = int;

inline constexpr Ticks ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr Ticks longest_run = 4 * 60 * 60 * ticks_per_second;

/// On a timer that never runs down.
inline constexpr Ticks forever = -1;

inline Ticks to_ticks(double seconds) {
    return static_cast<Ticks>(std::lround(seconds * ticks_per_second));
}

constexpr double to_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// How much of `whole` has passed, from 0 to 1. No time at all has always passed.
constexpr double share_of(Ticks part, Ticks whole) {
    return part >= whole ? 1.0 : static_cast<double>(part) / whole;
}

/// Runs a timer down by one tick. True on the tick that it reaches zero.
constexpr bool count_down(Ticks& timer) {
    const bool ends = timer == 1;
    timer -= timer > 0 ? 1 : 0;
    return ends;
}

} // namespace kheper
