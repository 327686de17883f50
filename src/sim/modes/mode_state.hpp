// What a world keeps for its mode's goal. Each alternative has a file or a folder here, and the hooks that mode.cpp
// calls.
#pragma once

#include "sim/modes/race.hpp"
#include "sim/modes/survival/state.hpp"

#include <variant>

namespace kheper {

using ModeState = std::variant<Race, Survival>;

} // namespace kheper
