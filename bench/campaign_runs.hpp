#pragma once

#include "app/content.hpp"
#include "replay/run_file.hpp"
#include "support/shipped.hpp"

namespace kheper {

struct CampaignRun {
    SessionConfig config;
    Run run;
};

/// One for each level, from `folder` in the game's data.
inline std::vector<CampaignRun> campaign_runs(const Path& folder) {
    std::vector<CampaignRun> runs;
    for (const std::string& level : shipped_defs()->table<CampaignDef>().defs.front().levels) {
        runs.push_back(
            {load_config({.level = level}), read_run(source_folder() / "data" / folder / (level + ".krun"))});
    }
    return runs;
}

} // namespace kheper
