// What a sortie might aim at. Each is drawn by lot from those in view, with its own random numbers.
#pragma once

#include "replay/solver/expedition.hpp"

namespace kheper {

/// A body, or else a place.
struct Aimpoint {
    BodyId body = BodyId::none;
    Vec3 place{};
};

struct Victim {
    std::optional<Aimpoint> aimpoint;
    bool is_urgent = false; ///< Something in view must be shot before the level can end.
};

Victim choose_victim(Sortie& sortie);

/// To hack. `course` is the yaw of the way ahead.
std::optional<Aimpoint> choose_host(Sortie& sortie, double course);

/// Since a blink goes much farther when it is aimed at one.
std::optional<Aimpoint> choose_vantage(Sortie& sortie, double course);

} // namespace kheper
