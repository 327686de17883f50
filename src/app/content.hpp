// Finds what a command line names. Everything here throws BadInput.
#pragma once

#include "replay/session.hpp"
#include "sim/combat/effects/kinds.hpp"

namespace kheper {

/// The arguments that say what to play.
struct LevelChoice {
    std::string level; ///< A level's name, or the path of a .map.
    std::vector<Path> mods;
    std::string body;
    std::uint64_t seed = 1;
};

/// The shipped data, then `mods`.
DataFolders data_folders(const std::vector<Path>& mods);

/// As above, and then the mod whose `levels/` holds `map`, if one does.
DataFolders data_folders(const std::vector<Path>& mods, const Path& map);

/// One map for each name, in alphabetical order.
std::vector<Path> level_files(const DataFolders& folders);

Path find_level(const std::string& name_or_path, const DataFolders& folders);

/// Loads the definitions and the level, and prints the level's warnings.
Session open_session(const LevelChoice& choice);

} // namespace kheper
