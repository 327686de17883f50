#pragma once

#include "level/build/draft.hpp"

namespace kheper {

bool is_start(std::string_view classname);

/// Chooses the player's start, or makes one on the map's floor, and nudges every body clear of solids.
void place_bodies(LevelDraft& draft);

/// For a start that names none.
DefId<BodyDef> usual_body(const Level& level, const Defs& defs);

} // namespace kheper
