#include "replay/store/bests.hpp"

#include "core/system_paths.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

const std::string& body_at(const SessionConfig& config) {
    return (*config.defs)[config.options.body_in(*config.level)].name;
}

/// How the name of a best's file begins, whatever its rules.
std::string category_of(const SessionConfig& config) {
    return fmt::format("best-{}-{}-{}-", body_at(config), config.options.difficulty, config.options.seed);
}

bool is_named_as_best(const Path& file) {
    return file.filename().string().starts_with("best-");
}

/// Those named for the config's rules, and then the latest, with any that the player has renamed.
std::vector<Path> likely_files(const Path& folder, const SessionConfig& config) {
    constexpr std::size_t most_read = 16; // Every edit of a map can leave another.
    std::vector<Path> files = files_in(folder, ".krun");
    std::erase_if(files, [&](const Path& file) {
        return is_named_as_best(file) && !file.filename().string().starts_with(category_of(config));
    });
    std::ranges::sort(files, std::greater(), [exact = best_name(config)](const Path& file) {
        return std::tuple(file.filename().string().starts_with(exact), written_at(file), file);
    });
    files.resize(std::min(files.size(), most_read));
    return files;
}

/// Throws BadInput unless it is a fair finish of this kind, and true as far as these rules can tell.
Run read_best(const Path& file, const SessionConfig& config) {
    Run run = read_run(file);
    const auto require = [&](bool holds, const std::string& cause) {
        if (!holds) {
            throw BadInput({file.string(), 0, "is not a best: " + cause});
        }
    };
    require(run.can_be_best() && run.ticks == std::ssize(run.recording.commands), "it is not a fair finish");
    require(run.has_poses(), "it has no poses for its ghost");
    require(run.body == body_at(config) && run.difficulty == config.options.difficulty &&
                run.seed == config.options.seed,
            "it has another body, difficulty or seed than its name says");
    if (is_current(run, config)) {
        Session session(config);
        const Verdict verdict = verify(run, session);
        require(verdict.plays(), "it " + verdict.cause);
    }
    return run;
}

/// The sound ones. The rest are noted in `found`.
std::vector<Run> read_bests(const Path& folder, const SessionConfig& config, FoundBest& found) {
    std::vector<Run> runs;
    for (const Path& file : likely_files(folder, config)) {
        const bool has_current = !runs.empty() && is_current(runs.front(), config);
        const bool is_named = is_named_as_best(file);
        if (has_current && is_named && !file.filename().string().starts_with(best_name(config))) {
            continue;
        }
        try {
            runs.push_back(read_best(file, config));
        } catch (const NewerFormat& newer) {
            found.newer.push_back(newer.error());
        } catch (const BadInput& bad) {
            found.faulty.insert(found.faulty.end(), is_named ? 1 : 0, bad.error());
        }
    }
    return runs;
}

void keep_if_quicker(FoundBest& found, Run run, bool is_carried_over) {
    if (!found.run || run.ticks < found.run->ticks) {
        found.run = std::make_shared<const Run>(std::move(run));
        found.is_carried_over = is_carried_over;
    }
}

} // namespace

std::string best_name(const SessionConfig& config) {
    return fmt::format("{}{:016x}", category_of(config), config.fingerprint.rules);
}

bool fits(const Run& run, const Level& level) {
    constexpr double leeway = 96;
    const Track& track = run.recording.track;
    const Vec3 end = track.pose_at(run.ticks).feet;
    const auto ends_it = [&](const Trigger& trigger) {
        return trigger.kind == Trigger::Kind::finish &&
               (trigger.wiring.name != 0 || trigger.volume.bounds().grown(leeway).touches({end, end}));
    };
    return distance(track.pose_at(0).feet, level.start.feet) < leeway &&
           (run.wave_score || std::ranges::any_of(level.triggers, ends_it));
}

FoundBest find_best(const RunFolders& folders, const SessionConfig& config) {
    const Path& map = config.level->path;
    FoundBest found;
    std::vector<Run> older;
    // One that was set with fewer may hold all the same, since a mod may change only looks.
    const auto has_its_mods = [&](const Run& run) {
        return std::ranges::all_of(
            run.mods, [&](const std::string& mod) { return static_cast<bool>(key_among(config.mods, mod)); });
    };
    for (const Path& folder : folders.all(map)) {
        const bool is_own = folder == folders.own(map);
        FoundBest not_ours;
        for (Run& run : read_bests(folder, config, is_own ? found : not_ours)) {
            if (is_current(run, config)) {
                keep_if_quicker(found, std::move(run), !is_own);
            } else if (has_its_mods(run) && (!folders.is_doubtful(folder, map) || fits(run, *config.level))) {
                older.push_back(std::move(run));
            }
        }
        if (found.run) {
            return found;
        }
    }
    for (const Run& run : older) {
        if (std::optional<Run> carried = carried_over(run, config)) {
            keep_if_quicker(found, std::move(*carried), true);
        }
    }
    if (const auto latest = std::ranges::find(older, config.mods, &Run::mods); !found.run && latest != older.end()) {
        found.run = std::make_shared<const Run>(std::move(*latest));
    }
    return found;
}

} // namespace kheper
