#pragma once

// What the bot can see coming: the same lines, rings and shots that the game draws for a player.

#include "replay/viewer.hpp"

namespace kheper {

/// A capsule that will hurt for a while. Times are seconds on the world's clock.
struct Threat {
    Vec3 position{}; ///< Of one end, when it begins.
    Vec3 extent{};   ///< To the other end.
    Vec3 velocity{};
    double radius = 0;
    double begins = 0;
    double ends = 0;
    double harm = 0;
    std::uint64_t key = 0;  ///< The same for as long as the threat lasts.
    bool is_certain = true; ///< Otherwise it is a place to keep from, and not worth a dash.
};

std::vector<Threat> threats_to(const Viewer& viewer);

struct Danger {
    double harm = 0;
    double first_hit = infinity; ///< Seconds from now.
};

/// What the bot's body would run into if it steered that way for the next moments, and a wall stopped it after `room`.
Danger danger_along(const Viewer& viewer, std::span<const Threat> threats, const Vec3& way, double room);

} // namespace kheper
