#include "app/mod_layout.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "defs/defs.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::vector<std::string> definition_folders() {
    return std::apply([](const auto&... tables) { return std::vector{std::string(tables.folder)...}; }, Defs{}.tables);
}

bool has_mod_folders(const Path& folder) {
    return std::ranges::any_of(folder_names_in(folder), [](const std::string& name) {
        return name == "levels" || key_among(definition_folders(), name);
    });
}

/// Such as `gun.tml` and `gun.toml.txt`, but not a picture, a note, or what an editor leaves behind.
bool is_stranger(const Path& file) {
    constexpr auto familiar = std::to_array<std::string_view>(
        {".toml", ".png", ".jpg", ".jpeg", ".glb", ".gltf", ".bin", ".blend", ".blend1", ".md", ".bak"});
    const std::string name = lower_case(file.filename().string());
    const std::string extension = Path(name).extension().string();
    return !name.ends_with('~') && !extension.starts_with(".replaced") && std::ranges::count(familiar, extension) == 0;
}

/// As paths within the mod. Not what is hidden, or among TrenchBroom's backups.
std::vector<Path> files_of_mod(const Path& mod) {
    constexpr int deepest = 3;
    std::vector<Path> files;
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk entry(mod, std::filesystem::directory_options::skip_permission_denied); entry != Walk(); ++entry) {
        const std::string name = entry->path().filename().string();
        const bool is_passed_over = name.starts_with('.') || name == "autosave" || name == "__MACOSX";
        if (is_passed_over || entry.depth() == deepest) {
            entry.disable_recursion_pending();
        }
        if (std::error_code unreachable; !is_passed_over && !entry->is_directory(unreachable)) {
            files.push_back(entry->path().lexically_relative(mod));
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_audio(const std::string& extension) {
    constexpr auto formats =
        std::to_array<std::string_view>({".wav", ".ogg", ".mp3", ".flac", ".opus", ".m4a", ".aiff"});
    return std::ranges::count(formats, extension) > 0;
}

std::optional<std::string> why_unheard(const Path& file, const std::string& extension) {
    if (file.parent_path() == SoundDef::folder || file.parent_path() == MusicDef::folder) {
        return std::ranges::count(audio_extensions, extension) > 0
                   ? std::nullopt
                   : std::optional("is not read: a recording is a .wav, or an .ogg of Vorbis");
    }
    const std::string top = lower_case(file.begin()->string());
    return top.starts_with("sound") || top.starts_with("music") || top.starts_with("audio")
               ? std::optional("is not read: a recording goes straight in sounds/ or music/")
               : std::nullopt;
}

/// Why the game does not read it, if it seems meant to be read.
std::optional<std::string> why_unread(const Path& file) {
    const std::string folder = file.parent_path().string();
    const std::string extension = lower_case(file.extension().string());
    const std::vector<std::string> kinds = definition_folders();
    if (extension == ".map") {
        return folder.empty() || folder == "levels" ? std::nullopt
                                                    : std::optional("is not read: a mod's maps go in levels/");
    }
    if (is_audio(extension)) {
        return why_unheard(file, extension);
    }
    if (std::ranges::count(MaterialDef::picture_extensions, extension) > 0 && folder != MaterialDef::folder) {
        const std::string top = lower_case(file.begin()->string());
        return top.starts_with("material") || top.starts_with("texture")
                   ? std::optional("is not read: a material's picture goes straight in materials/")
                   : std::nullopt;
    }
    if (folder == MaterialDef::folder && key_among(std::vector<std::string>{".tga", ".bmp", ".webp"}, extension)) {
        return "is not read: a material's picture is a .png or a .jpg";
    }
    const bool is_model = std::ranges::count(ModelDef::extensions, extension) > 0;
    if (is_model != (folder == ModelDef::folder) &&
        (is_model || key_among(std::vector<std::string>{".fbx", ".obj"}, extension))) {
        return "is not read: a model is a .glb or a .gltf file, straight in models/";
    }
    if (key_among(kinds, folder) ? !is_stranger(file) : extension != ".toml") {
        return std::nullopt;
    }
    const std::optional<std::string> meant = key_among(kinds, folder) ? std::nullopt : nearest_to(folder, kinds);
    return fmt::format("is not read: a definition is a .toml file in {}/",
                       meant.value_or(fmt::format("{}", fmt::join(kinds, "/, "))));
}

} // namespace

bool holds_definitions(const Path& folder) {
    return static_cast<bool>(key_among(definition_folders(), followed(folder).filename().string()));
}

std::vector<std::string> folder_names_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code unreachable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreachable)) {
        if (const std::string name = entry.path().filename().string();
            entry.is_directory(unreachable) && !name.starts_with('.')) {
            names.push_back(name);
        }
    }
    std::ranges::sort(names);
    return names;
}

void refuse_if_nested(const Path& mod) {
    for (const std::string& name : has_mod_folders(mod) ? std::vector<std::string>() : folder_names_in(mod)) {
        if (name != "__MACOSX" && has_mod_folders(mod / name) && files_in(mod, ".map").empty()) {
            throw BadInput({mod.string(), 0,
                            fmt::format("has nothing that the game reads: the mod is one folder deeper, in {}. Give "
                                        "that folder, or move what it holds up",
                                        (mod / name).string())});
        }
    }
}

StrayFiles stray_files_in(const Path& mod) {
    const bool has_maps = !files_in(mod, ".map").empty() || !files_in(mod / "levels", ".map").empty();
    const bool has_anything = has_maps || has_mod_folders(mod);
    StrayFiles strays;
    for (const Path& file : files_of_mod(mod)) {
        if (const std::optional<std::string> cause = why_unread(file)) {
            // Beside some that are read, it may be a draft that was put aside on purpose.
            const bool is_fatal = lower_case(file.extension().string()) == ".map" ? !has_maps : !has_anything;
            (is_fatal ? strays.errors : strays.warnings).push_back({(mod / file).string(), 0, *cause});
        }
    }
    if (!has_anything && strays.errors.empty()) {
        strays.warnings.push_back({mod.string(), 0, "has nothing that the game reads"});
    }
    return strays;
}

} // namespace kheper
