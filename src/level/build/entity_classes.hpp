#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Adds one entity to the level, by its `classname`.
void add_entity(LevelDraft& draft, const EntityKeys& keys);

/// Respells each class that would be ours but for its capitals. Returns a warning for each.
std::vector<Error> mend_case_of_classes(MapFile& map, const Defs& defs);

} // namespace kheper
