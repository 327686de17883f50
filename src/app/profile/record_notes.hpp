// What was last found of a level's records, kept in the cache. A page would otherwise have to download every level that
// has been played, and play its best again, to list them.
#pragma once

#include "app/profile/level_records.hpp"

namespace kheper {

/// Its name changes with the level's stored records. Empty where the level or its rules could change unnoticed.
Path notes_file(const Path& map, const LevelChoice& choice);

std::optional<Records> read_notes(const Path& file);
void write_notes(const Path& file, const Records& records);

} // namespace kheper
