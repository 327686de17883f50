#include "app/cli/commands.hpp"
#include "app/ghost_runs.hpp"
#include "core/terminal.hpp"
#include "present/bake/lighting.hpp"
#include "replay/run_file.hpp"

#include <set>

namespace kheper {
namespace {

void remove_all_but(const Path& folder, const std::set<Path>& names) {
    const std::vector<Path> present(std::filesystem::directory_iterator(folder), {});
    for (const Path& path : present) {
        if (!names.contains(path.filename())) {
            std::filesystem::remove_all(path);
        }
    }
}

void bake_level(const Path& map, const Path& folder) {
    const Cache cache{.own = folder};
    const ConfigParts parts = read_parts({.level = map.string(), .is_quiet = true});
    const Level& level = *parts.level;
    std::filesystem::create_directories(folder);
    std::set<Path> names;

    level.meshes->keep_in(cache);
    Task(parts.navigation_stages()).finish();
    for (const Walker& walker : walkers_in(level, *parts.defs, parts.options.body_in(level))) {
        names.insert(NavMeshes::file_name(walker, level));
    }
    if (!(*parts.defs)[level.mode].is_side_on()) {
        Task(Lighting::stages_to_cache(level, *parts.defs, cache)).finish();
        names.insert(Lighting::file_name(level, *parts.defs));
    }
    for (const std::optional<Path>& file : {author_run_of(map, {}), pacer_run_of(map, {})}) {
        // A stale run must not stop the build, since `kheper author` is what mends it. The game reports it.
        std::ignore = catching([&] {
            Run run = file ? read_run(*file) : Run{};
            if (file && !std::filesystem::exists(folder / *names.insert(poses_file_name(run)).first)) {
                with_poses(std::move(run), *file, cache);
            }
        });
    }
    remove_all_but(folder, names);
}

} // namespace

int run_bake() {
    const Path baked = level_cache().shipped;
    const std::vector<Path> maps = level_files(data_folders({}));
    std::set<Path> names;
    for (const Path& map : maps) {
        // Nor must a broken file, which `kheper check` and the game both report.
        if (const Result<void> done = catching([&] { bake_level(map, baked / map.stem()); }); !done) {
            print_note("{}", done.error().as_warning());
        }
        names.insert(map.stem());
    }
    std::filesystem::create_directories(baked);
    remove_all_but(baked, names);
    return 0;
}

} // namespace kheper
