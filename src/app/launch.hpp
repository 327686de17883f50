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
};

/// The files that the options name. They are loaded before the window opens, so that a bad file opens none.
struct LaunchFiles {
    std::shared_ptr<const Run> run;
    SessionConfig config;
    std::shared_ptr<const Run> ghost;
};

/// Throws BadInput.
LaunchFiles load_launch_files(const LaunchOptions& options, const Settings& settings);

/// `given` with that level, and with the settings' difficulty unless it has its own. An empty `level` stands for the
/// title's backdrop.
LevelChoice choice_for(const Path& level, LevelChoice given, const Settings& settings);

} // namespace kheper
