#pragma once

// Players with no eyes. What they press depends only on the clock, so a fight that one can win is broken.

#include "core/ticks.hpp"
#include "sim/command.hpp"

#include <span>
#include <string_view>

namespace kheper {

struct BlindScript {
    std::string_view title;
    /// Its yaw is from the way that the player first faces.
    Command (*command_at)(Ticks clock);
};

/// These three never attack.
extern const BlindScript standing_script;
extern const BlindScript circling_script;
extern const BlindScript strafing_script;

/// Attempts to win or to last without looking. All of them keep firing.
std::span<const BlindScript> cheating_scripts();

} // namespace kheper
