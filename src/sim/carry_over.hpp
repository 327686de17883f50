// Moves a world from one version of its level and definitions to the next, for hot reload.
#pragma once

#include "sim/attempt.hpp"

namespace kheper {

struct LevelAndDefs {
    const Level& level;
    const Defs& defs;
};

/// Whether every definition keeps its place on its table, so that an id means the same in both.
bool have_same_names(const Defs& before, const Defs& after);

/// If the map and the names are the same, all goes on under the new numbers. Otherwise the level starts afresh around
/// the player, who keeps their place, speed, aim and body.
Attempt carried_over(const Attempt& attempt, const LevelAndDefs& from, const LevelAndDefs& to,
                     const StartOptions& options);

/// Makes the player's body a fresh one of that kind, where it stands or in the nearest room for it.
void become(World& world, DefId<BodyDef> def, const LevelAndDefs& content);

} // namespace kheper
