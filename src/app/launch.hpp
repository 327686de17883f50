#pragma once

#include "app/content.hpp"
#include "app/play_controller.hpp"

namespace kheper {

/// What the command line asks the window to open with. With neither a level nor a run, it is the title.
struct LaunchOptions {
    LevelChoice choice;
    std::string trace;
    Path ghost; ///< To race.
    Path run;   ///< To watch.
    bool edits = false;
    CommandSource source; ///< Plays every level, in place of the controls.
    Path dropped;         ///< On the window, if that is where the rest came from.
};

/// What a dropped map, run or mod's folder asks for. `mods` are those in use. Throws BadInput.
LaunchOptions options_for_drop(const Path& file, const std::vector<Path>& mods);

/// `given` with that level, and with the settings' difficulty unless it has its own. An empty `level` stands for the
/// title's backdrop.
LevelChoice choice_for(const Path& level, LevelChoice given, const Settings& settings);

} // namespace kheper
