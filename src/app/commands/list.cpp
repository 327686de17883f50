#include "app/commands/commands.hpp"
#include "level/load.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

nlohmann::ordered_json list_levels(const DataFolders& folders) {
    const Defs defs = or_throw(load_defs(folders));
    const std::vector<Path> mods(folders.begin() + 1, folders.end());
    auto levels = nlohmann::ordered_json::array();
    for (const Path& file : playable_files(folders)) {
        const Level level = or_throw(load_level_heading(file, defs));
        const std::optional<Path> run = author_run_of(level.name, data_folders(mods, file));
        levels.push_back({{"name", level.name},
                          {"title", level.title},
                          {"mode", name_of(level.mode)},
                          {"author_run", run ? nlohmann::ordered_json(run->string()) : nullptr}});
    }
    return levels;
}

nlohmann::ordered_json list_bodies(const DataFolders& folders) {
    const Defs defs = or_throw(load_defs(folders));
    auto bodies = nlohmann::ordered_json::array();
    for (const BodyDef& body : defs.shelf<BodyDef>().defs) {
        bodies.push_back({{"name", body.name},
                          {"title", body.title},
                          {"health", body.health},
                          {"gun", body.gun ? defs[body.gun].name : "none"}});
    }
    return bodies;
}

} // namespace

int run_list(const ListArguments& arguments) {
    const DataFolders folders = data_folders(arguments.mods);
    const auto entries = arguments.what == "levels" ? list_levels(folders) : list_bodies(folders);
    if (arguments.json) {
        fmt::print("{}\n", entries.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
        return 0;
    }
    for (const auto& entry : entries) {
        fmt::print("{:<16} {}\n", entry["name"].get<std::string>(), entry["title"].get<std::string>());
    }
    return 0;
}

} // namespace kheper
