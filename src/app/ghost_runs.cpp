#include "app/ghost_runs.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Track track_of(const Run& run, const Path& file, const Cache& cache) {
    const CacheFile cached = cache.file(run.level, poses_file_name(run));
    for (const Path& place : {cached.shipped, cached.own}) {
        if (Result<Run> known = catching([&] { return read_run(place); }); known && known->has_poses()) {
            return std::move(known->recording.track);
        }
    }
    std::optional<Run> played = carried_over(run, load_config_of(run, file, {.is_quiet = true}));
    if (!played) {
        throw BadInput({file.string(), 0,
                        "has no poses, and the level or the rules have changed so that its commands no longer give it. "
                        "`kheper author` remakes the game's own runs"});
    }
    played->recording.commands.clear();
    std::ignore = write_file_and_folders(cached.own, run_text(*played)); // Without it, the next time is only slower.
    return std::move(played->recording.track);
}

} // namespace

std::string poses_file_name(const Run& run) {
    return fmt::format("poses-{:016x}.krun", hash_of_all(run.recording.commands, run.recording.hashes));
}

std::shared_ptr<const Run> with_poses(Run run, const Path& file, const Cache& cache) {
    if (!run.has_poses()) {
        run.recording.track = track_of(run, file, cache);
    }
    return std::make_shared<const Run>(std::move(run));
}

std::shared_ptr<const Run> read_posed_run(const Path& file) {
    return with_poses(read_run(file), file);
}

Run read_rival(const Path& file, const ConfigParts& parts) {
    Run run = read_run(file);
    if (run.level != parts.level->name && run.fingerprint.rules != parts.config().fingerprint.rules) {
        throw BadInput({file.string(), 0,
                        fmt::format("is a run of {}, not of {}", in_quotes(run.level), in_quotes(parts.level->name))});
    }
    return run;
}

} // namespace kheper
