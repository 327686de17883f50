#include "app/level_list.hpp"

#include "app/ghost_runs.hpp"
#include "level/load.hpp"
#include "replay/run_file.hpp"

#include <ranges>

namespace kheper {
namespace {

LevelEntry listing_of(const Path& file, const std::vector<Path>& mods, const Defs& defs) {
    LevelEntry listed{file, file.stem().string(), origin_of(file, mods)};
    const Result<LevelHeading> heading = catching([&] { return heading_of(file, mods, defs); });
    if (!heading) {
        return listed; // Choosing it says why.
    }
    const std::optional<Path> author_file = author_run_of(file, mods);
    const Result<Run> author = catching([&] { return author_file ? read_run(*author_file) : Run{}; });
    listed.title = heading->level.title;
    listed.medals = medal_times_of(heading->level, author ? &*author : nullptr);
    listed.mode = heading->mode;
    return listed;
}

} // namespace

std::vector<LevelEntry> list_levels(const LevelChoice& choice, const SessionConfig& now) {
    std::vector<std::string> in_order;
    for (const CampaignDef& campaign : now.defs->table<CampaignDef>().defs) {
        std::ranges::copy(campaign.levels, std::back_inserter(in_order));
    }
    std::multimap<std::tuple<std::ptrdiff_t, std::string, int>, LevelEntry> ranked;
    for (const Path& file : playable_files(data_folders(choice.mods))) {
        const LevelEntry listed = listing_of(file, choice.mods, *now.defs);
        const std::ptrdiff_t place =
            std::ranges::find(in_order, listed.origin.is_in_campaigns ? listed.origin.name : "") - in_order.begin();
        ranked.emplace(std::tuple(place, listed.origin.mod, listed.mode.order), listed);
    }
    const auto listings = ranked | std::views::values;
    std::vector<LevelEntry> levels(listings.begin(), listings.end());
    // Or there would be no way back to it.
    const auto is_given = [&](const LevelEntry& listed) {
        return std::filesystem::equivalent(listed.file, choice.level);
    };
    if (Path(choice.level).has_extension() && std::filesystem::exists(choice.level) &&
        std::ranges::none_of(levels, is_given)) {
        levels.insert(levels.begin(), listing_of(choice.level, choice.mods, *now.defs));
    }
    return levels;
}

const LevelEntry* named_among(std::span<const LevelEntry> levels, const std::string& name) {
    const auto listed = std::ranges::find_if(
        levels, [&](const LevelEntry& each) { return each.origin.is_in_campaigns && each.origin.name == name; });
    return listed != levels.end() ? &*listed : nullptr;
}

std::string title_among(std::span<const LevelEntry> levels, const std::string& name) {
    const LevelEntry* listed = named_among(levels, name);
    return listed != nullptr ? listed->title : name;
}

ShippedRuns shipped_runs_of(const Level& level, const std::vector<Path>& mods, std::vector<Error>& problems) {
    const auto ghost_in = [&](const std::optional<Path>& file) {
        const auto run = catching([&] { return file ? read_posed_run(*file) : nullptr; });
        if (!run) {
            problems.push_back(run.error());
        }
        return run.value_or(nullptr);
    };
    return {ghost_in(author_run_of(level.path, mods)), ghost_in(pacer_run_of(level.path, mods))};
}

} // namespace kheper
