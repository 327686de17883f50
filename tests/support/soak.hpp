#pragma once

#include "replay/session.hpp"

namespace kheper {

/// Plays random commands for that long, or until the level ends, and then verifies the run as it would be stored.
/// If the level has a `guide`, it first follows that for a random time, so as to be anywhere along the way.
struct SoakReport {
    Ticks ticks = 0;   ///< Of random commands.
    std::string fault; ///< Empty if nothing went wrong.
};
SoakReport soak(const SessionConfig& config, std::span<const Command> guide, std::uint64_t seed, Ticks length);

} // namespace kheper
