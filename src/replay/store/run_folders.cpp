#include "replay/store/run_folders.hpp"

#include "core/hash.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kheper {
namespace {

constexpr const char* label_file = "map.txt";

std::optional<Path> map_noted_in(const Path& folder) {
    const std::string text = read_file(folder / label_file, 1).value_or("");
    return text.ends_with('\n') ? std::optional<Path>(text.substr(0, text.size() - 1)) : std::nullopt;
}

} // namespace

Path RunFolders::own(const Path& map) const {
    if (followed(map) == followed(shipped_levels_ / map.filename())) {
        return by_name(map);
    }
    return root_ / fmt::format("{}@{:012x}", map.stem().string(), hash_text(followed(map).string()) >> 16U);
}

std::vector<Path> RunFolders::all(const Path& map) const {
    std::vector<Path> folders{own(map)};
    if (folders.front() == by_name(map)) {
        return folders;
    }
    folders.push_back(by_name(map));
    std::error_code gone;
    for (const auto& folder : std::filesystem::directory_iterator(root_, gone)) {
        if (folder.path().filename().string().starts_with(map.stem().string() + "@")) {
            if (const std::optional<Path> noted = map_noted_in(folder);
                noted && !std::filesystem::exists(*noted, gone)) {
                folders.push_back(folder);
            }
        }
    }
    std::sort(folders.begin() + 2, folders.end());
    return folders;
}

bool RunFolders::is_doubtful(const Path& folder, const Path& map) const {
    std::error_code absent;
    return folder == by_name(map)
               ? own(map) == folder || std::filesystem::exists(shipped_levels_ / map.filename(), absent)
               : folder != own(map);
}

Result<void> RunFolders::label(const Path& map) const {
    const Path folder = own(map);
    return folder == by_name(map) || map_noted_in(folder)
               ? Result<void>()
               : write_file_and_folders(folder / label_file, followed(map).string() + "\n");
}

std::optional<Path> RunFolders::map_of(const Path& run) const {
    // A note anywhere else could be a stranger's.
    const Path inside = followed(run).lexically_relative(followed(root_));
    return is_within(run, root_) ? map_noted_in(root_ / *inside.begin()) : std::nullopt;
}

} // namespace kheper
