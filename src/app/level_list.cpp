#include "app/level_list.hpp"

#include "level/load.hpp"
#include "replay/run_file.hpp"

#include <ranges>

namespace kheper {
namespace {

std::shared_ptr<const Run> run_if_sound(const std::optional<Path>& file, std::vector<Error>& problems) {
    const auto run = catching([&] { return file ? std::make_shared<const Run>(read_run(*file)) : nullptr; });
    if (!run) {
        problems.push_back(run.error());
    }
    return run.value_or(nullptr);
}

Listed listing_of(const Path& file, const LevelChoice& choice, const Defs& defs, RunStore& store) {
    const DataFolders folders = data_folders(choice.mods, file);
    const DataFolders own = data_folders({}, file);
    Listed listed{file, file.stem().string(), own.size() > 1 ? mod_names(own).back() : ""};
    const Result<Level> level = load_level_heading(file, defs);
    if (!level) {
        return listed; // Choosing it says why.
    }
    std::vector<Error> ignored;
    const std::string& body = defs[level->start_body].name;
    const std::shared_ptr<const Run> best = store.latest_best(level->name, body, choice.difficulty);
    listed.title = level->title;
    listed.medals = medal_times_of(*level, run_if_sound(author_run_of(level->name, folders), ignored).get());
    listed.best = best ? std::optional(best->ticks) : std::nullopt;
    listed.mode = level->mode;
    if (level->survival) {
        listed.scores = store.high_scores(level->name, body, choice.difficulty, mod_names(folders));
    }
    return listed;
}

} // namespace

std::vector<Listed> list_levels(const LevelChoice& choice, const Venue& now, RunStore& store) {
    std::vector<std::string> in_order;
    for (const CampaignDef& campaign : now.defs->shelf<CampaignDef>().defs) {
        std::ranges::copy(campaign.levels, std::back_inserter(in_order));
    }
    std::multimap<std::tuple<std::ptrdiff_t, std::string, Mode>, Listed> ranked;
    for (const Path& file : playable_files(data_folders(choice.mods))) {
        const Listed listed = listing_of(file, choice, *now.defs, store);
        const std::ptrdiff_t place = std::ranges::find(in_order, file.stem().string()) - in_order.begin();
        ranked.emplace(std::tuple(place, listed.mod, listed.mode), listed);
    }
    const auto listings = ranked | std::views::values;
    std::vector<Listed> levels(listings.begin(), listings.end());
    // Or there would be no way back to it.
    const auto is_given = [&](const Listed& listed) { return std::filesystem::equivalent(listed.file, choice.level); };
    if (Path(choice.level).has_extension() && std::filesystem::exists(choice.level) &&
        std::ranges::none_of(levels, is_given)) {
        levels.insert(levels.begin(), listing_of(choice.level, choice, *now.defs, store));
    }
    return levels;
}

std::string title_among(std::span<const Listed> levels, const std::string& name) {
    const auto listed = std::ranges::find(levels, name, [](const Listed& each) { return each.file.stem().string(); });
    return listed != levels.end() ? listed->title : name;
}

ShippedRuns shipped_runs_of(const Level& level, const std::vector<Path>& mods, std::vector<Error>& problems) {
    const DataFolders folders = data_folders(mods, level.path);
    return {run_if_sound(author_run_of(level.name, folders), problems),
            run_if_sound(pacer_run_of(level.name, folders), problems)};
}

} // namespace kheper
