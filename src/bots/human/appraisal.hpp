#pragma once

// Whether a hack pays.

#include "bots/human/habits.hpp"
#include "bots/human/reflexes.hpp"

namespace kheper {

/// How much better off the bot would be in that body: above 1 the hack pays, counting the surge and the husk.
double gain_from_taking(const Viewer& viewer, const Reflexes& reflexes, const SeenEnemy& host, const Habits& habits);

inline bool is_rooted(const BodyDef& def) {
    return def.moves.run.speed == 0 && !def.moves.flight.enabled;
}

} // namespace kheper
