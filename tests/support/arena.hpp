#pragma once

#include "support/scenario.hpp"

namespace kheper {

/// A floor 4,000 across, with spawners at x = ±1,000.
std::string arena_map(std::string_view mode, std::string_view brushes = "");

/// `waves` is the text of a definition, in place of the mode's own.
Scenario in_arena(std::string_view mode, std::string_view waves = "", std::string_view brushes = "");

/// Kills whatever arrives, and keeps the player and the board whole, until that many waves are dead.
Scenario& clear_waves(Scenario& scenario, int count);

} // namespace kheper
