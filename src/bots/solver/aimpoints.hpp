// What a rollout might aim at. Each is drawn by lot from those in view, with its own random numbers.
#pragma once

#include "bots/solver/search_tree.hpp"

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

Victim choose_victim(Rollout& rollout);

/// To hack. `course` is the yaw of the way ahead.
std::optional<Aimpoint> choose_host(Rollout& rollout, double course);

/// Since a blink goes much farther when it is aimed at one.
std::optional<Aimpoint> choose_vantage(Rollout& rollout, double course);

} // namespace kheper
