#include "app/ghost_runs.hpp"

#include "app/content.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Track track_of(const Run& run, const Path& file) {
    const Path cached =
        cache_folder() / fmt::format("poses-{:016x}.krun", hash_of_all(run.recording.commands, run.recording.hashes));
    if (Result<Run> known = catching([&] { return read_run(cached); }); known && known->has_poses()) {
        return std::move(known->recording.track);
    }
    std::optional<Run> played = carried_over(run, load_config_of(run, file, {.is_quiet = true}));
    if (!played) {
        throw BadInput({file.string(), 0,
                        "has no poses, and the level or the rules have changed so that its commands no longer give it. "
                        "`kheper author` remakes the game's own runs"});
    }
    played->recording.commands.clear();
    std::ignore = write_file_and_folders(cached, run_text(*played)); // Without it, the next time is only slower.
    return std::move(played->recording.track);
}

} // namespace

std::shared_ptr<const Run> read_posed_run(const Path& file) {
    Run run = read_run(file);
    if (!run.has_poses()) {
        run.recording.track = track_of(run, file);
    }
    return std::make_shared<const Run>(std::move(run));
}

std::shared_ptr<const Run> open_ghost(const Path& file, const SessionConfig& config) {
    std::shared_ptr<const Run> run = read_posed_run(file);
    if (run->level != config.level->name && run->fingerprint.rules != config.fingerprint.rules) {
        throw BadInput(
            {file.string(), 0,
             fmt::format("is a run of {}, not of {}", in_quotes(run->level), in_quotes(config.level->name))});
    }
    return run;
}

} // namespace kheper
