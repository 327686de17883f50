#pragma once

#include "core/files.hpp"

namespace kheper {

/// Where the program is, with `data/` and `fonts/` beside it.
Path install_folder();

/// Shaders are code, so they come from the game's own data and never from a mod.
inline Path shaders_folder() {
    return install_folder() / "data/shaders";
}
Path home_folder();
/// `kheper` in the XDG configuration folder. It may not exist yet.
Path settings_folder();

/// `kheper` in the XDG data folder, where runs are kept. It may not exist yet.
Path saves_folder();

/// In that. Each folder in it is a mod.
Path mods_folder();
/// `kheper` in the XDG cache folder. All that is in it can be made again.
Path cache_folder();

} // namespace kheper
