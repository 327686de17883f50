#include "app/cli/outputs.hpp"

#include "app/mod_layout.hpp"
#include "core/draft_file.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"

#include <fmt/core.h>

#include <ranges>

namespace kheper {
namespace {

[[noreturn]] void refuse_output(const Path& path, std::string_view what) {
    throw BadInput({path.string(), 0, fmt::format("will not write over {}", what)});
}

bool is_file_output(const OutputFile& output) {
    return !output.path.empty() && output.path != "-" && !is_stream(output.path);
}

bool has_extension(const Path& path, std::string_view extension) {
    return lower_case(path.extension().string()) == extension ||
           lower_case(followed(path).extension().string()) == extension;
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code absent;
    return followed(a) == followed(b) || std::filesystem::equivalent(a, b, absent);
}

/// People link their saves, or part of them, to a folder that is backed up.
bool is_stored_data(const Path& path) {
    for (const Path& folder : {settings_folder(), saves_folder()}) {
        if (is_within(path, folder) && !is_within(path, mods_folder())) {
            return true;
        }
        std::error_code unreachable;
        using Walk = std::filesystem::recursive_directory_iterator;
        for (Walk entry(folder, unreachable); !unreachable && entry != Walk(); entry.increment(unreachable)) {
            if (entry->path() == mods_folder()) {
                entry.disable_recursion_pending();
            } else if (entry->is_symlink() && is_within(path, entry->path())) {
                return true;
            }
        }
    }
    return false;
}

/// Such as a material's picture, or a shader.
bool is_part_of_content(const Path& path, DataFolders folders) {
    for (const std::string& name : folder_names_in(mods_folder())) {
        folders.push_back(mods_folder() / name);
    }
    const Path folder = followed(path).parent_path();
    const auto is_its_mod = [&](const Path& mod) { return followed(mod) == folder.parent_path(); };
    const bool is_material =
        folder.filename() == MaterialDef::folder &&
        (has_extension(path, ".png") || has_extension(path, ".jpg") || has_extension(path, ".jpeg"));
    return std::filesystem::exists(path) &&
           (is_material || (holds_definitions(folder) && std::ranges::any_of(folders, is_its_mod)) ||
            is_within(path, shaders_folder()) || is_within(path, install_folder() / "fonts"));
}

} // namespace

void refuse_if_precious(const Path& path, const DataFolders& folders) {
    for (const std::string_view extension : {".map", ".toml"}) {
        if (has_extension(path, extension)) {
            refuse_output(path, fmt::format("a {} file", extension));
        }
    }
    if (is_stored_data(path)) {
        refuse_output(path, "the player's settings, progress or runs");
    }
    if (is_part_of_content(path, folders)) {
        refuse_output(path, "a file of the game or of a mod");
    }
}

void refuse_harmful(std::span<const OutputFile> outputs, std::span<const Path> inputs, const DataFolders& folders) {
    for (const OutputFile& output : outputs | std::views::filter(is_file_output)) {
        refuse_if_precious(output.path, folders);
        for (const std::string_view other : {".krun", ".inputs"}) {
            if (other != output.extension && has_extension(output.path, other)) {
                refuse_output(output.path, fmt::format("a {} file", other));
            }
        }
        if (std::ranges::any_of(
                inputs, [&](const Path& input) { return !input.empty() && is_same_file(input, output.path); })) {
            refuse_output(output.path, "a file that this command reads");
        }
        if (std::ranges::any_of(outputs, [&](const OutputFile& other) {
                return &other != &output && is_file_output(other) && is_same_file(other.path, output.path);
            })) {
            refuse_output(output.path, "this command's other output");
        }
    }
}

void require_writable(std::span<const OutputFile> outputs) {
    for (const OutputFile& output : outputs | std::views::filter(is_file_output)) {
        const DraftFile never_committed(output.path);
    }
}

} // namespace kheper
