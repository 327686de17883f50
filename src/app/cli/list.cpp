#include "app/cli/commands.hpp"
#include "app/profile/level_records.hpp"
#include "app/profile/settings_file.hpp"
#include "core/terminal.hpp"
#include "level/load.hpp"
#include "platform/folders.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

template <class Value>
nlohmann::ordered_json or_null(const std::optional<Value>& value) {
    return value ? nlohmann::ordered_json(*value) : nullptr;
}

/// As the game's own list has them, on the difficulty that the player has set.
std::vector<Records> records_for(std::span<const Path> maps, const std::vector<Path>& mods) {
    const LevelChoice choice{.mods = mods,
                             .difficulty = SettingsFile(settings_folder() / "settings.toml").load().difficulty};
    const RunStore store(players_run_folders(), cache_folder());
    std::vector<Records> records(maps.size());
    in_parallel(static_cast<int>(maps.size()), core_count(),
                [&](int index, int /*worker*/) { records[index] = records_of(maps[index], choice, store); });
    return records;
}

nlohmann::ordered_json list_levels(const ListArguments& arguments) {
    const DataFolders folders = data_folders(arguments.mods);
    const Defs defs = or_throw(load_defs(folders));
    const std::vector<Path> maps = playable_files(folders);
    const std::vector<Records> records =
        arguments.json ? records_for(maps, arguments.mods) : std::vector<Records>(maps.size());
    auto levels = nlohmann::ordered_json::array();
    for (std::size_t index = 0; index < maps.size(); ++index) {
        const auto [level, mode] = heading_of(maps[index], arguments.mods, defs);
        const auto seconds = [](Ticks ticks) { return to_seconds(ticks); };
        levels.push_back({{"name", level.name},
                          {"title", level.title},
                          {"mode", mode.name},
                          {"author_run", or_null(author_run_of(maps[index], arguments.mods))},
                          {"pacer", or_null(pacer_run_of(maps[index], arguments.mods))},
                          {"best", or_null(records[index].best.transform(seconds))},
                          {"older_best", or_null(records[index].older_best.transform(seconds))}});
    }
    return levels;
}

nlohmann::ordered_json list_bodies(const DataFolders& folders) {
    const Defs defs = or_throw(load_defs(folders));
    auto bodies = nlohmann::ordered_json::array();
    for (const BodyDef& body : defs.table<BodyDef>().defs) {
        bodies.push_back({{"name", body.name},
                          {"title", body.title},
                          {"health", body.health},
                          {"gun", body.gun ? defs[body.gun].name : "none"}});
    }
    return bodies;
}

} // namespace

int run_list(const ListArguments& arguments) {
    const auto entries =
        arguments.what == "levels" ? list_levels(arguments) : list_bodies(data_folders(arguments.mods));
    if (arguments.json) {
        fmt::print("{}\n", entries.dump(2, ' ', true, nlohmann::json::error_handler_t::replace));
        return 0;
    }
    for (const auto& entry : entries) {
        print_line("{:<16} {}", entry["name"].get<std::string>(), entry["title"].get<std::string>());
    }
    return 0;
}

} // namespace kheper
