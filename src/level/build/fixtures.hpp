// Entities that only stand there.
#pragma once

#include "level/build/draft.hpp"

namespace kheper {

void add_to_world(LevelDraft& draft, const EntityKeys& keys);
void add_illusion(LevelDraft& draft, const EntityKeys& keys);
void add_plain_wall(LevelDraft& draft, const EntityKeys& keys);
void add_window(LevelDraft& draft, const EntityKeys& keys);
void add_light(LevelDraft& draft, const EntityKeys& keys);

} // namespace kheper
