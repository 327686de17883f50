#include "app/launch.hpp"

#include "app/ghost_runs.hpp"

namespace kheper {

LaunchFiles load_launch_files(const LaunchOptions& options, const Settings& settings) {
    const auto run = options.run.empty() ? nullptr : read_posed_run(options.run);
    const SessionConfig config = run ? load_config_of(*run, options.run, options.choice)
                                     : load_config(choice_for(options.choice.level, options.choice, settings));
    return {run, config, options.ghost.empty() ? nullptr : open_ghost(options.ghost, config)};
}

LevelChoice choice_for(const Path& level, LevelChoice given, const Settings& settings) {
    given.level = level;
    if (level.empty()) {
        const Defs defs = or_throw(load_defs(data_folders(given.mods)));
        given.level = defs.table<CampaignDef>().defs.at(0).levels.front();
    }
    if (given.difficulty.empty()) {
        given.difficulty = settings.difficulty;
    }
    return given;
}

} // namespace kheper
