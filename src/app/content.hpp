// Finds what a command line names. Everything here throws BadInput.
#pragma once

#include "replay/session.hpp"
#include "replay/store/run_folders.hpp"
#include "sim/combat/effects/kinds.hpp"

namespace kheper {

/// The arguments that say what to play.
struct LevelChoice {
    std::string level; ///< A level's name, or the path of a .map.
    std::vector<Path> mods;
    std::string body;
    std::optional<std::uint64_t> seed;
    std::string difficulty; ///< Empty for the usual one.
    int heroes = 1;
    bool is_quiet = false; ///< The level's warnings are not printed.
};

/// A folder, or else one of that name among the player's mods.
Path find_mod(const Path& given);

/// The shipped data, then `mods`. One that is no folder may be the name of one of the player's mods.
DataFolders data_folders(const std::vector<Path>& mods);

/// As above, and then the mod whose `levels/` holds `map`, if one does.
DataFolders data_folders(const std::vector<Path>& mods, const Path& map);

/// One map for each name, in alphabetical order.
std::vector<Path> level_files(const DataFolders& folders);

/// Those, and then the maps of every mod in the player's own folder of mods.
std::vector<Path> playable_files(const DataFolders& folders);

Path find_level(const std::string& name_or_path, const DataFolders& folders);

/// The designer's own map of that name that was saved last, or else as `find_level`.
Path find_own_level(const std::string& name, const std::vector<Path>& mods);

/// What a list shows of a level, which is quick to read.
struct LevelHeading {
    Level level; ///< As from `load_level_heading`.
    ModeDef mode;
};

/// `defs` are those of `mods`. A map of some other mod may be in a mode that only that mod has.
LevelHeading heading_of(const Path& map, const std::vector<Path>& mods, const Defs& defs);

/// Whose a map is. Its name alone does not say, since anyone may call one `gate.map`.
struct MapOrigin {
    std::string name;
    std::string mod;              ///< Whose `levels/` holds it. Empty for one of the game's, and for a loose map.
    bool is_in_campaigns = false; ///< It is what a campaign means by that name.

    /// What progress knows it by.
    [[nodiscard]] std::string full_name() const { return mod.empty() ? name : mod + "/" + name; }
};
MapOrigin origin_of(const Path& map, const std::vector<Path>& mods);

RunFolders players_run_folders();

/// In the last folder that has one: the map's own, or a mod over that.
std::optional<Path> author_run_of(const Path& map, const std::vector<Path>& mods);
std::optional<Path> pacer_run_of(const Path& map, const std::vector<Path>& mods);

/// Loads the definitions and the level, and prints the level's warnings.
SessionConfig load_config(const LevelChoice& choice);

/// The config that `run`, read from `file`, was played at. Of `choice` it takes the mods and any level. With no level,
/// it is the map that the player's store has it under, or the game's or a mod's of that name, or else a map beside the
/// file. A run in a mod's `runs/` brings that mod's levels.
SessionConfig load_config_of(const Run& run, const Path& file, LevelChoice choice);

} // namespace kheper
