// The func_* classes that move. Their keys and defaults are Quake's.
#pragma once

#include "level/build/brushes.hpp"

namespace kheper {

/// Part of the world, unless it has a name by which it can be removed.
void add_wall(LevelDraft& draft, const EntityKeys& keys, const BrushUse& use);
void add_door(LevelDraft& draft, const EntityKeys& keys);
void add_secret_door(LevelDraft& draft, const EntityKeys& keys);
void add_button(LevelDraft& draft, const EntityKeys& keys);
void add_lift(LevelDraft& draft, const EntityKeys& keys);
void add_train(LevelDraft& draft, const EntityKeys& keys);

/// Joins doors that touch, once all are added.
void link_doors(LevelDraft& draft);

} // namespace kheper
