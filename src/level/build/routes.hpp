#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Gathers every `info_route` into the level's itineraries, and the solver's hints.
void add_routes(LevelDraft& draft);

} // namespace kheper
