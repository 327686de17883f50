#include "app/content.hpp"

#include "app/mod_layout.hpp"
#include "core/suggestions.hpp"
#include "core/system_paths.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
#include "level/load.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"
#include "workbench/documents/config_reloader.hpp"

#include <fmt/core.h>

#include <map>

namespace kheper {
namespace {

/// `settle` gives the start options, once the definitions are known.
ConfigParts parts_for(const LevelChoice& choice, const std::function<StartOptions(const Defs&)>& settle) {
    const Path map = find_level(choice.level, data_folders(choice.mods));
    const DataFolders folders = data_folders(choice.mods, map);
    if (map != choice.level) {
        or_throw(require_within(map, map.parent_path() / ".."));
    }
    auto defs = std::make_shared<const Defs>(or_throw(load_defs(folders)));
    StartOptions options = settle(*defs);
    auto level = std::make_shared<const Level>(or_throw(load_level(map, *defs)));
    level->meshes->keep_in(level_cache());
    for (Error warning : choice.is_quiet ? std::vector<Error>() : level->warnings) {
        constexpr std::size_t longest = 240;
        if (const std::size_t cut = warning.cause.find(", ", longest); cut != std::string::npos) {
            warning.cause = warning.cause.substr(0, cut) + " and others, which `kheper check` lists";
        }
        print_note("{}", warning.as_warning());
    }
    return {std::move(level), std::move(defs), std::move(options), mod_names(folders)};
}

Path shipped_folder() {
    return followed(install_folder() / "data");
}

std::optional<Path> shipped_run_of(const Path& map, const std::vector<Path>& mods, const Path& within) {
    const DataFolders folders = data_folders(mods, map);
    for (const Path& folder : folders | std::views::reverse) {
        const bool is_home = is_within(map, folder / "levels");
        Path file = folder / within / (map.stem().string() + ".krun");
        if ((is_home || folder != folders.front()) && require_within(file, folder)) {
            return file;
        }
        if (is_home) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

Path find_mod(const Path& given) {
    const Path mod = std::filesystem::is_directory(given) || given.empty() ? given : mods_folder() / given;
    if (std::filesystem::is_directory(mod)) {
        return mod;
    }
    const std::vector<std::string> installed = folder_names_in(mods_folder());
    const auto beside =
        nearest_to(given.filename().string(), folder_names_in(given.has_parent_path() ? given.parent_path() : "."));
    throw BadInput({given.string(), 0,
                    beside && !nearest_to(given.string(), installed)
                        ? fmt::format("no such folder; the nearest is '{}'", (given.parent_path() / *beside).string())
                        : "no such folder, or mod of yours" + suggestion(given.string(), installed)});
}

DataFolders data_folders(const std::vector<Path>& mods) {
    DataFolders folders{shipped_folder()};
    if (!std::filesystem::is_directory(folders.front())) {
        throw BadInput(
            {folders.front().string(), 0, "is missing. If the game is still in its archive, unpack all of it first"});
    }
    for (const Path& given : mods) {
        const Path mod = find_mod(given);
        refuse_if_nested(mod);
        const auto is_mod = [&](const Path& known) { return is_within(known, mod) && is_within(mod, known); };
        if (std::ranges::none_of(folders, is_mod)) {
            folders.push_back(mod);
        }
    }
    return folders;
}

DataFolders data_folders(const std::vector<Path>& mods, const Path& map) {
    std::vector<Path> all = mods;
    const Path folder = respelt(std::filesystem::absolute(map).lexically_normal()).parent_path();
    if (folder.filename() == "levels" && std::filesystem::is_directory(folder)) {
        all.push_back(std::filesystem::proximate(folder.parent_path()));
    }
    return data_folders(all);
}

std::vector<Path> level_files(const DataFolders& folders) {
    std::map<Path, Path> by_name;
    for (const Path& folder : folders) {
        for (const Path& file : files_in(folder / "levels", ".map")) {
            by_name[file.stem()] = file;
        }
    }
    std::vector<Path> files(by_name.size());
    std::ranges::transform(by_name, files.begin(), [](const auto& named) { return named.second; });
    return files;
}

std::vector<Path> playable_files(const DataFolders& folders) {
    std::error_code gone;
    std::vector<Path> theirs;
    for (const auto& mod : std::filesystem::directory_iterator(mods_folder(), gone)) {
        std::ranges::copy(files_in(mod.path() / "levels", ".map"), std::back_inserter(theirs));
    }
    std::ranges::sort(theirs);
    std::vector<Path> files = level_files(folders);
    for (const Path& file : theirs) {
        if (std::ranges::none_of(files,
                                 [&](const Path& known) { return std::filesystem::equivalent(known, file, gone); })) {
            files.push_back(file);
        }
    }
    return files;
}

Path find_level(const std::string& name_or_path, const DataFolders& folders) {
    std::vector<std::string> names;
    for (const Path& file : playable_files(folders)) {
        if (file.stem() == name_or_path) {
            return file;
        }
        names.push_back(file.stem().string());
    }
    const Path path = name_or_path;
    if (path.has_extension() || path.has_parent_path() || std::filesystem::is_regular_file(path)) {
        return respelt(path);
    }
    throw BadInput({"kheper", 0, unknown_name("level", name_or_path, names)});
}

Path find_own_level(const std::string& name, const std::vector<Path>& mods) {
    std::vector<Path> maps = playable_files(data_folders(mods));
    std::erase_if(maps, [&](const Path& map) { return map.stem() != name || is_within(map, shipped_folder()); });
    return maps.empty() ? find_level(name, data_folders(mods)) : std::ranges::max(maps, {}, written_at);
}

LevelHeading heading_of(const Path& map, const std::vector<Path>& mods, const Defs& defs) {
    const auto under = [&](const Defs& its_defs) {
        Level level = or_throw(load_level_heading(map, its_defs));
        const ModeDef& mode = its_defs[level.mode];
        return LevelHeading{std::move(level), mode};
    };
    const DataFolders folders = data_folders(mods, map);
    const bool has_own_modes =
        folders != data_folders(mods) && !files_in(folders.back() / ModeDef::folder, ".toml").empty();
    const Result<Defs> own = has_own_modes ? load_defs(folders) : std::unexpected(Error{});
    return under(own ? *own : defs);
}

MapOrigin origin_of(const Path& map, const std::vector<Path>& mods) {
    const DataFolders own = data_folders({}, map);
    const auto is_map = [&](const Path& file) { return file.stem() == map.stem() && followed(file) == followed(map); };
    const bool is_mods = own.size() > 1;
    return {map.stem().string(), is_mods ? mod_names(own).back() : "",
            std::ranges::any_of(level_files(data_folders(mods)), is_map) ||
                (is_mods && !files_in(own.back() / CampaignDef::folder, ".toml").empty())};
}

std::optional<std::string> shipped_name_of(const Path& map) {
    return is_within(map, shipped_folder() / "levels") ? std::optional(map.stem().string()) : std::nullopt;
}

RunFolders players_run_folders() {
    return {saves_folder() / "runs", shipped_folder() / "levels"};
}

std::optional<Path> author_run_of(const Path& map, const std::vector<Path>& mods) {
    return shipped_run_of(map, mods, "runs");
}

std::optional<Path> pacer_run_of(const Path& map, const std::vector<Path>& mods) {
    return shipped_run_of(map, mods, "runs/pacers");
}

ConfigParts read_parts(const LevelChoice& choice) {
    return parts_for(choice, [&](const Defs& defs) {
        const StartOptions options{choice.seed.value_or(StartOptions{}.seed), defs.table<BodyDef>().find(choice.body),
                                   choice.difficulty.empty() ? std::string(usual_difficulty) : choice.difficulty,
                                   choice.heroes};
        if (!choice.body.empty() && !options.body) {
            throw BadInput({"kheper", 0, unknown_name("body", choice.body, defs.table<BodyDef>().names)});
        }
        if (!key_among(defs.rules.difficulty_names, options.difficulty)) {
            throw BadInput({"kheper", 0, unknown_name("difficulty", choice.difficulty, defs.rules.difficulty_names)});
        }
        return options;
    });
}

LevelChoice choice_for_run(const Run& run, const Path& file, LevelChoice choice) {
    if (const std::optional<Path> map = players_run_folders().map_of(file);
        map && choice.level.empty() && std::filesystem::exists(*map)) {
        choice.level = map->string();
    }
    if (choice.level.empty()) {
        std::vector<Path> maps = playable_files(data_folders(choice.mods));
        const Path folder = std::filesystem::absolute(file).lexically_normal().parent_path();
        for (const Path& near : {folder, folder.filename() == "runs" ? folder.parent_path() / "levels" : Path()}) {
            std::ranges::copy(files_in(near, ".map"), std::back_inserter(maps));
        }
        const auto map = std::ranges::find(maps, run.level, [](const Path& path) { return path.stem().string(); });
        if (map == maps.end()) {
            throw BadInput(
                {file.string(), 0,
                 fmt::format("is a run of {}, which is neither a level of the game nor a map beside the run. "
                             "Give the map with --level, or its mod with --mod",
                             in_quotes(run.level))});
        }
        choice.level = map->string();
    }
    return choice;
}

ConfigParts read_parts_of(const Run& run, const LevelChoice& choice) {
    // A body or a difficulty that is gone is for `verify` to report: the run can still be watched as a ghost.
    return parts_for(choice, [&](const Defs& defs) {
        const bool has_difficulty = static_cast<bool>(key_among(defs.rules.difficulty_names, run.difficulty));
        return StartOptions{run.seed, defs.table<BodyDef>().find(run.body),
                            has_difficulty ? run.difficulty : std::string(usual_difficulty), run.recording.heroes};
    });
}

} // namespace kheper
