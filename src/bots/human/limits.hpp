#pragma once

#include "core/ticks.hpp"

namespace kheper {

/// How good the bot's eyes and hands are. The defaults are an ordinary player's.
struct HumanLimits {
    Ticks reaction = ticks_per_second / 4; ///< How late it sees others.
    double turn_speed = 360;               ///< Degrees a second, at most.
    double aim_error = 3;                  ///< Degrees, at most.
    double timing_error = 0.1;             ///< Seconds between its earliest and its latest press of a jump.
};

} // namespace kheper
