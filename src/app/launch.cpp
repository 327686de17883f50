#include "app/launch.hpp"

#include "app/mod_layout.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"

#include <fmt/core.h>

namespace kheper {

namespace {

LaunchOptions options_for_file(const Path& file, const std::vector<Path>& mods) {
    const std::string extension = lower_case(file.extension().string());
    if (std::filesystem::is_directory(file)) {
        // With no levels, or with a campaign of them, it begins at the title.
        const std::vector<Path> maps = files_in(file / "levels", ".map");
        const bool has_campaign = !files_in(file / CampaignDef::folder, ".toml").empty();
        return {.choice = {.level = maps.empty() || has_campaign ? "" : maps.front().string(), .mods = {file}}};
    }
    if (extension == ".map") {
        return {.choice = {.level = file.string(), .mods = mods}};
    }
    if (extension != ".krun") {
        throw BadInput({file.string(), 0, "is not a .map, a .krun or a mod's folder"});
    }
    // It plays only with its own mods, which are found among those in use or installed.
    const Run run = read_run(file);
    std::vector<Path> its_mods;
    for (const std::string& name : run.mods) {
        const auto used =
            std::ranges::find(mods, name, [](const Path& mod) { return followed(mod).filename().string(); });
        if (used != mods.end()) {
            its_mods.push_back(*used);
        } else if (key_among(folder_names_in(mods_folder()), name)) {
            its_mods.push_back(mods_folder() / name);
        }
    }
    const Result<LevelChoice> choice = catching([&] { return choice_for_run(run, file, {.mods = its_mods}); });
    if (!choice) {
        throw BadInput({file.string(), 0,
                        fmt::format("is a run of {}, which you do not have. Drop its map or its mod first",
                                    in_quotes(run.level))});
    }
    return {.choice = {.mods = its_mods}, .run = file};
}

} // namespace

LaunchOptions options_for_drop(const Path& file, const std::vector<Path>& mods) {
    LaunchOptions options = options_for_file(file, mods);
    options.dropped = file;
    return options;
}

LevelChoice choice_for(const Path& level, LevelChoice given, const Settings& settings) {
    given.level = level.string();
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
