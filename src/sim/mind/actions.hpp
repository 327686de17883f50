#pragma once

#include "sim/mind/intent.hpp"

namespace kheper {

/// Adds one tick of each of `actions` to `intent`.
void act(const Sim& sim, Body& body, std::span<const Action> actions, Intent& intent);

} // namespace kheper
