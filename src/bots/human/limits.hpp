#pragma once

#include "core/enum_names.hpp"
#include "core/ticks.hpp"

#include <array>

namespace kheper {

/// How good the bot's eyes and hands are. The defaults are an ordinary player's.
struct HumanLimits {
    Ticks reaction = ticks_per_second / 4; ///< How late it sees others.
    double turn_speed = 360;               ///< Degrees a second, at most.
    double aim_error = 3;                  ///< Degrees, at most.
    double timing_error = 0.1;             ///< Seconds between its earliest and its latest press of a jump or a dash.
    double alertness = 0.9;                ///< The share of tells and shots that it notices.
};

NAMED_ENUM(Skill, novice, ordinary, expert)

constexpr HumanLimits limits_of(Skill skill) {
    constexpr std::array<HumanLimits, 3> by_skill{{
        {.reaction = ticks_per_second * 7 / 20,
         .turn_speed = 240,
         .aim_error = 4.5,
         .timing_error = 0.2,
         .alertness = 0.6},
        {},
        {.reaction = ticks_per_second * 11 / 60,
         .turn_speed = 720,
         .aim_error = 1.5,
         .timing_error = 0.05,
         .alertness = 0.98},
    }};
    return by_skill[static_cast<std::size_t>(skill)];
}

} // namespace kheper
