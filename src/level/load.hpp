#pragma once

#include "defs/defs.hpp"
#include "level/level.hpp"
#include "level/map/map_file.hpp"

namespace kheper {

/// Reads a map from its text. `path` gives the level its name, and errors their file.
Result<Level> level_from_text(std::string_view text, const Path& path, const Defs& defs);

Result<Level> load_level(const Path& path, const Defs& defs);

/// The title, mode, medal times and first body alone, for a list of levels.
Result<Level> load_level_heading(const Path& path, const Defs& defs);

} // namespace kheper
