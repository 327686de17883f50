// What each body's kit can do, worked out from its definitions.
#pragma once

#include "defs/defs.hpp"

namespace kheper {

struct KitFigures {
    double damage_per_second =
        0;            ///< Of the gun, or of the melee if there is none, with reloads and every pellet hitting.
    double range = 0; ///< Within which it does at least half of that to a vessel, in under a second.
    double seconds_to_empty = 0; ///< Infinite if it never is.
    double health = 0;
    double speed = 0;
    double leap = 0; ///< Height of its jumps together; infinite for a flyer.
    double height = 0;
};

KitFigures figures_of(const BodyDef& body, const Defs& defs);

/// docs/kits.md
std::string kit_page(const Defs& defs);

} // namespace kheper
