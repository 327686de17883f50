#include "replay/store/score_tables.hpp"

#include "core/hash.hpp"
#include "core/system_paths.hpp"
#include "replay/run_file.hpp"
#include "replay/store/bests.hpp"
#include "replay/verify.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string table_name(std::string_view body, std::string_view difficulty, const std::vector<std::string>& mods) {
    return fmt::format("scores-{}-{}{}{}", body, difficulty, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

std::uint64_t digest_of(const Run& run) {
    return hash_of_all(run.recording.commands, run.seed, run.outcome, run.deaths, run.wave_score);
}

} // namespace

std::string ScoreTables::name_at(const SessionConfig& config) {
    return table_name((*config.defs)[config.options.body_in(*config.level)].name, config.options.difficulty,
                      config.mods);
}

const ScoreTables::Entry& ScoreTables::entry_for(const Path& file) {
    const auto written = written_at(file);
    const auto [place, is_new] = known_.try_emplace(file);
    Entry& entry = place->second;
    if (is_new || entry.written != written) {
        entry = {written};
        if (Result<Run> run = catching([&] { return read_run(file); });
            run && run->ticks == std::ssize(run->recording.commands)) {
            entry.digest = digest_of(*run);
            Track start{run->recording.track.bodies, {run->recording.track.poses.front()}};
            run->recording = {.track = std::move(start)};
            entry.run = std::move(*run);
        }
    }
    return entry;
}

Path ScoreTables::verdict_file(std::uint64_t key) const {
    return cache_.empty() ? Path() : cache_ / fmt::format("scores/{:016x}", key);
}

void ScoreTables::note_verdict(std::uint64_t key, bool holds) {
    verdicts_[key] = holds;
    // Where it cannot be kept, the only cost is playing it again.
    std::ignore = cache_.empty() || write_file_and_folders(verdict_file(key), holds ? "holds" : "fails");
}

void ScoreTables::vouch_for(const Run& run, const SessionConfig& config) {
    const std::scoped_lock lock(reading_);
    note_verdict(hash_of_all(digest_of(run), config.fingerprint), true);
}

bool ScoreTables::holds(const Path& file, std::uint64_t digest, const SessionConfig& config) {
    const std::uint64_t key = hash_of_all(digest, config.fingerprint);
    if (verdicts_.contains(key)) {
        return verdicts_[key];
    }
    if (const Result<std::string> kept = read_file(verdict_file(key), 1)) {
        return verdicts_[key] = *kept == "holds";
    }
    const auto play_again = [&] {
        const Run run = read_run(file);
        StartOptions options = config.options;
        options.seed = run.seed;
        return carried_over(run, SessionConfig(config.level, config.defs, options, config.mods)).has_value();
    };
    note_verdict(key, catching(play_again).value_or(false));
    return verdicts_[key];
}

std::vector<HighScore> ScoreTables::read(const RunFolders& folders, const SessionConfig& config,
                                         std::vector<HighScore> unsaved) {
    const Path& map = config.level->path;
    const std::string name = name_at(config);
    std::vector<HighScore> table = std::move(unsaved);
    const std::scoped_lock lock(reading_);
    for (const Path& folder : folders.all(map)) {
        for (const Path& file : files_in(folder / name, ".krun")) {
            const Entry& entry = entry_for(file);
            const Run* run = entry.run ? &*entry.run : nullptr;
            if (run == nullptr || !run->can_be_ranked() || table_name(run->body, run->difficulty, run->mods) != name ||
                (folders.is_doubtful(folder, map) && !is_current(*run, config) && !fits(*run, *config.level))) {
                continue;
            }
            // One that claims these very rules and fails under them is forged.
            const WaveScore wave_score = run->wave_score.value_or(WaveScore{});
            if (const bool is_true = holds(file, entry.digest, config);
                wave_score.score > 0 && (is_true || run->fingerprint != config.fingerprint)) {
                table.push_back({wave_score, run->seed, !is_true});
            }
        }
    }
    std::ranges::sort(table, std::greater(), [](const HighScore& row) {
        return std::tuple(!row.is_older, row.wave_score.score, row.wave_score.wave, row.seed);
    });
    table.erase(std::ranges::unique(table).begin(), table.end());
    table.resize(std::min(table.size(), length));
    return table;
}

} // namespace kheper
