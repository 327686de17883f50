#pragma once

#include "replay/viewer.hpp"

namespace kheper {

struct Rumble {
    double heavy = 0; ///< Of each motor, from 0 to 1.
    double light = 0;
    double seconds = 0;

    /// Keeps the greater of each.
    void add(const Rumble& other) {
        *this = {std::max(heavy, other.heavy), std::max(light, other.light), std::max(seconds, other.seconds)};
    }
};

/// What the player's hands should feel of the last tick.
Rumble rumble_of(const Viewer& viewer);

} // namespace kheper
