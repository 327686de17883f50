#include "replay/store/score_tables.hpp"

#include "replay/run_file.hpp"
#include "replay/store/bests.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string table_name(std::string_view body, std::string_view difficulty, const std::vector<std::string>& mods) {
    return fmt::format("scores-{}-{}{}{}", body, difficulty, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

} // namespace

std::string ScoreTables::name_at(const Venue& venue) {
    return table_name((*venue.defs)[venue.options.body_in(*venue.level)].name, venue.options.difficulty, venue.mods);
}

std::optional<Run> ScoreTables::heading_of_run(const Path& file) {
    std::error_code gone;
    const auto written = std::filesystem::last_write_time(file, gone);
    const std::scoped_lock lock(reading_);
    const auto [place, is_new] = known_.try_emplace(file);
    Entry& entry = place->second;
    if (is_new || entry.written != written) {
        entry = {written};
        if (Result<Run> run = catching([&] { return read_run(file); });
            run && run->ticks == std::ssize(run->recording.commands)) {
            Track start{run->recording.track.bodies, {run->recording.track.footprints.front()}};
            run->recording = {.track = std::move(start)};
            entry.run = std::move(*run);
        }
    }
    return entry.run;
}

std::vector<HighScore> ScoreTables::read(const RunFolders& folders, const Venue& venue,
                                         std::vector<HighScore> unsaved) {
    const Path& map = venue.level->path;
    const std::string name = name_at(venue);
    std::vector<HighScore> table = std::move(unsaved);
    for (const Path& folder : folders.all(map)) {
        const bool is_own_alone = folder == folders.own(map) && folder != folders.by_name(map);
        for (const Path& file : files_in(folder / name, ".krun")) {
            const std::optional<Run> run = heading_of_run(file);
            if (run && run->tally && run->marks.empty() && table_name(run->body, run->difficulty, run->mods) == name &&
                (is_own_alone || is_current(*run, venue) || fits(*run, *venue.level))) {
                table.push_back({*run->tally, run->seed, !is_current(*run, venue)});
            }
        }
    }
    std::ranges::sort(table, std::greater(), [](const HighScore& row) {
        return std::tuple(!row.is_older, row.tally.score, row.tally.wave, row.seed);
    });
    table.erase(std::ranges::unique(table).begin(), table.end());
    table.resize(std::min(table.size(), length));
    return table;
}

} // namespace kheper
