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

/// Nothing unless it is one of the game's own.
std::optional<std::string> shipped_name_of(const Path& map);

RunFolders players_run_folders();

/// In the last folder that has one: the map's own, or a mod over that.
std::optional<Path> author_run_of(const Path& map, const std::vector<Path>& mods);
std::optional<Path> pacer_run_of(const Path& map, const std::vector<Path>& mods);

/// All that a config is made of, as its files give it. Making the config may take long, since that bakes navigation.
struct ConfigParts {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Defs> defs;
    StartOptions options;
    std::vector<std::string> mods;

    [[nodiscard]] SessionConfig config() const { return {level, defs, options, mods}; }
    [[nodiscard]] Stages navigation_stages() const {
        return level->meshes->stages_for(walkers_in(*level, *defs, options.body_in(*level)), *level);
    }
};

/// Reads the definitions and the level, and prints the level's warnings.
ConfigParts read_parts(const LevelChoice& choice);
/// The same, with the run's own start. `choice` is from `choice_for_run`.
ConfigParts read_parts_of(const Run& run, const LevelChoice& choice);

/// `choice` with the level that `run`, read from `file`, was played in, unless it has one. That is the map that the
/// player's store has the run under, or the game's or a mod's of that name, or else a map beside the file. A run in a
/// mod's `runs/` brings that mod's levels.
LevelChoice choice_for_run(const Run& run, const Path& file, LevelChoice choice);

inline SessionConfig load_config(const LevelChoice& choice) {
    return read_parts(choice).config();
}

inline SessionConfig load_config_of(const Run& run, const Path& file, const LevelChoice& choice) {
    return read_parts_of(run, choice_for_run(run, file, choice)).config();
}

} // namespace kheper
