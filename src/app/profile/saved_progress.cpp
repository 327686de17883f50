#include "app/profile/saved_progress.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

void keep_least(Ticks& best, Ticks time) {
    best = best == 0 ? time : std::min(best, time);
}

/// Time and deaths add up, so that a second copy of the game is no way to take any back.
void merge_into(Playthrough& theirs, const Playthrough& base, const Playthrough& ours) {
    theirs.clock += ours.clock - base.clock;
    theirs.deaths += ours.deaths - base.deaths;
    theirs.is_fair = theirs.is_fair && ours.is_fair;
    if (ours.splits.size() > theirs.splits.size()) {
        theirs.splits = ours.splits;
        theirs.rules = ours.rules;
    }
}

} // namespace

std::string Playthrough::category() const {
    return fmt::format("{}{}{}", campaign, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

std::string Playthrough::contest() const {
    return fmt::format("{}/{}/{:08x}", category(), difficulty, rules);
}

Playthrough* SavedProgress::playthrough(std::uint32_t id) {
    const auto found = std::ranges::find(playthroughs, id, &Playthrough::id);
    return found != playthroughs.end() ? &*found : nullptr;
}

const Playthrough* SavedProgress::playthrough(std::uint32_t id) const {
    const auto found = std::ranges::find(playthroughs, id, &Playthrough::id);
    return found != playthroughs.end() ? &*found : nullptr;
}

void SavedProgress::note_best(const Playthrough& complete) {
    keep_least(best_playthroughs[complete.category()][complete.difficulty], complete.clock);
    keep_least(bests_by_rules[complete.contest()], complete.clock);
}

SavedProgress merged(const SavedProgress& base, const SavedProgress& ours, SavedProgress theirs) {
    theirs.finished.insert(ours.finished.begin(), ours.finished.end());
    for (const auto& [category, bests] : ours.best_playthroughs) {
        for (const auto& [difficulty, time] : bests) {
            keep_least(theirs.best_playthroughs[category][difficulty], time);
        }
    }
    for (const auto& [contest, time] : ours.bests_by_rules) {
        keep_least(theirs.bests_by_rules[contest], time);
    }
    for (const Playthrough& playthrough : base.playthroughs) {
        if (const Playthrough* same = theirs.playthrough(playthrough.id);
            same != nullptr && ours.playthrough(playthrough.id) == nullptr) {
            theirs.ended_clocks[playthrough.id] = same->clock;
            std::erase(theirs.playthroughs, Playthrough(*same));
        }
    }
    for (const Playthrough& playthrough : ours.playthroughs) {
        const Playthrough* before = base.playthrough(playthrough.id);
        if (before != nullptr && *before == playthrough) {
            continue;
        }
        if (Playthrough* same = theirs.playthrough(playthrough.id)) {
            merge_into(*same, before != nullptr ? *before : *same, playthrough);
        } else {
            theirs.playthroughs.push_back(playthrough);
            if (const auto ended = theirs.ended_clocks.extract(playthrough.id); ended && before != nullptr) {
                theirs.playthroughs.back().clock += ended.mapped() - before->clock;
            }
        }
        const auto played_last = std::ranges::find(theirs.playthroughs, playthrough.id, &Playthrough::id);
        std::rotate(theirs.playthroughs.begin(), played_last, played_last + 1);
    }
    return theirs;
}

std::optional<std::string> key_to(const std::string& level, const Defs& defs,
                                  const std::function<bool(const std::string&)>& is_finished) {
    for (const CampaignDef& campaign : defs.table<CampaignDef>().defs) {
        const DefKey reward = key_among(campaign.reward_names, level);
        const int price = reward ? campaign.reward_prices[reward.index] : key_among(campaign.levels, level).index;
        if (price > 0 && !is_finished(level) && !is_finished(campaign.levels[price - 1])) {
            return campaign.levels[price - 1];
        }
    }
    return std::nullopt;
}

} // namespace kheper
