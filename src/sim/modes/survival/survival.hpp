// The goal `waves`: an arena's waves from the start, for a score.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// In Level::rooms.
inline constexpr int arena_room = 0;

/// How far a run for a score has come.
struct WaveScore {
    int wave = 0;
    std::int64_t score = 0; ///< Of all heroes together.

    bool operator==(const WaveScore&) const = default;
};

/// Null under another goal.
inline const Survival* survival_in(const World& world) {
    return std::get_if<Survival>(&world.mode);
}

/// Nothing, under another goal.
std::optional<WaveScore> wave_score_of(const World& world);

/// What a kill by that hero would be multiplied by now.
double multiplier_of(const World& world, const Player& hero, const ModeDef& mode, const StyleRules& style);

} // namespace kheper
