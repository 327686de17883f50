// What a state's actions add up to, and how that becomes a Command.
#pragma once

#include "sim/mind/paths.hpp"

namespace kheper {

struct Intent {
    std::optional<Aim> look; ///< If nothing says where, it looks where it is going.
    double turn_effort = 1;
    Vec3 surveyed{}; ///< Strides along a path; 1 is a full run.
    Vec3 blind{};    ///< Strides that could lead off a ledge.
    Buttons buttons;

    void add(const Stride& stride, double effort);
};

/// Whether there is a floor within `depth` under `place`, and nothing on it that hurts.
bool is_safe_ground(const Sim& sim, const Vec3& place, double depth);

Command command_for(const Sim& sim, Body& body, const Intent& intent);

} // namespace kheper
