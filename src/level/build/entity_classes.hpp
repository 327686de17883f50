#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Adds one entity to the level, by its `classname`.
void add_entity(LevelDraft& draft, const EntityKeys& keys);

} // namespace kheper
