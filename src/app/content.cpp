#include "app/content.hpp"

#include "core/text.hpp"
#include "level/load.hpp"
#include "platform/folders.hpp"

#include <fmt/core.h>

#include <map>

namespace kheper {

DataFolders data_folders(const std::vector<Path>& mods) {
    DataFolders folders{std::filesystem::weakly_canonical(install_folder() / "data")};
    for (const Path& mod : mods) {
        if (!std::filesystem::is_directory(mod)) {
            throw BadInput({mod.string(), 0, "no such folder"});
        }
        const auto is_mod = [&](const Path& folder) { return std::filesystem::equivalent(folder, mod); };
        if (std::ranges::none_of(folders, is_mod)) {
            folders.push_back(mod);
        }
    }
    return folders;
}

DataFolders data_folders(const std::vector<Path>& mods, const Path& map) {
    std::vector<Path> all = mods;
    const Path folder = std::filesystem::absolute(map).lexically_normal().parent_path();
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

Path find_level(const std::string& name_or_path, const DataFolders& folders) {
    std::vector<std::string> names;
    for (const Path& file : level_files(folders)) {
        if (file.stem() == name_or_path) {
            return file;
        }
        names.push_back(file.stem().string());
    }
    const Path path = name_or_path;
    if (path.has_extension() || path.has_parent_path() || std::filesystem::is_regular_file(path)) {
        return path;
    }
    throw BadInput({"kheper", 0, unknown_name("level", name_or_path, names)});
}

Session open_session(const LevelChoice& choice) {
    const Path map = find_level(choice.level, data_folders(choice.mods));
    auto defs = std::make_shared<const Defs>(or_throw(load_defs(data_folders(choice.mods, map))));
    const StartOptions options{.seed = choice.seed, .body = defs->shelf<BodyDef>().find(choice.body)};
    if (!choice.body.empty() && !options.body) {
        throw BadInput({"kheper", 0, unknown_name("body", choice.body, defs->shelf<BodyDef>().names)});
    }
    auto level = std::make_shared<const Level>(or_throw(load_level(map, *defs)));
    level->meshes->keep_in(cache_folder());
    for (const Error& warning : level->warnings) {
        fmt::print(stderr, "{}\n", warning.as_warning());
    }
    return {std::move(level), std::move(defs), options};
}

} // namespace kheper
