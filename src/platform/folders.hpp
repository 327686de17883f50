// Where the game's files and the player's are. The player's folders may not exist yet.
#pragma once

#include "core/cache.hpp"

namespace kheper {

/// Where the program is, with `data/`, `fonts/` and `baked/` beside it.
Path install_folder();
/// The program itself.
Path program_file();

Path settings_folder();
/// Progress and runs are kept here.
Path saves_folder();
/// All that is in it can be made again.
Path cache_folder();
/// Where TrenchBroom looks for its games.
Path trenchbroom_games_folder();

/// Shaders are code, so they come from the game's own data and never from a mod.
inline Path shaders_folder() {
    return install_folder() / "data/shaders";
}

/// Each folder in it is a mod.
inline Path mods_folder() {
    return saves_folder() / "mods";
}

inline Cache level_cache() {
    return {.own = cache_folder(), .shipped = install_folder() / "baked"};
}

} // namespace kheper
