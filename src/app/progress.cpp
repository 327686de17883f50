#include "app/progress.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

void keep_least(Ticks& best, Ticks time) {
    best = best == 0 ? time : std::min(best, time);
}

/// Time and deaths add up, so that a second copy of the game is no way to take any back.
void merge_into(Journey& theirs, const Journey& base, const Journey& ours) {
    theirs.clock += ours.clock - base.clock;
    theirs.deaths += ours.deaths - base.deaths;
    theirs.is_fair = theirs.is_fair && ours.is_fair;
    if (ours.splits.size() > theirs.splits.size()) {
        theirs.splits = ours.splits;
        theirs.rules = ours.rules;
    }
}

} // namespace

std::string Journey::category() const {
    return fmt::format("{}{}{}", campaign, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

std::string Journey::contest() const {
    return fmt::format("{}/{}/{:08x}", category(), difficulty, rules);
}

Journey* Progress::journey(std::uint32_t id) {
    const auto found = std::ranges::find(journeys, id, &Journey::id);
    return found != journeys.end() ? &*found : nullptr;
}

const Journey* Progress::journey(std::uint32_t id) const {
    const auto found = std::ranges::find(journeys, id, &Journey::id);
    return found != journeys.end() ? &*found : nullptr;
}

void Progress::note_best(const Journey& complete) {
    keep_least(best_journeys[complete.category()][complete.difficulty], complete.clock);
    keep_least(bests_by_rules[complete.contest()], complete.clock);
}

Progress merged(const Progress& base, const Progress& ours, Progress theirs) {
    theirs.finished.insert(ours.finished.begin(), ours.finished.end());
    for (const auto& [category, bests] : ours.best_journeys) {
        for (const auto& [difficulty, time] : bests) {
            keep_least(theirs.best_journeys[category][difficulty], time);
        }
    }
    for (const auto& [contest, time] : ours.bests_by_rules) {
        keep_least(theirs.bests_by_rules[contest], time);
    }
    for (const Journey& journey : base.journeys) {
        if (const Journey* same = theirs.journey(journey.id); same != nullptr && ours.journey(journey.id) == nullptr) {
            theirs.ended_clocks[journey.id] = same->clock;
            std::erase(theirs.journeys, Journey(*same));
        }
    }
    for (const Journey& journey : ours.journeys) {
        const Journey* before = base.journey(journey.id);
        if (before != nullptr && *before == journey) {
            continue;
        }
        if (Journey* same = theirs.journey(journey.id)) {
            merge_into(*same, before != nullptr ? *before : *same, journey);
        } else {
            theirs.journeys.push_back(journey);
            if (const auto ended = theirs.ended_clocks.extract(journey.id); ended && before != nullptr) {
                theirs.journeys.back().clock += ended.mapped() - before->clock;
            }
        }
        const auto played_last = std::ranges::find(theirs.journeys, journey.id, &Journey::id);
        std::rotate(theirs.journeys.begin(), played_last, played_last + 1);
    }
    return theirs;
}

std::optional<std::string> key_to(const std::string& level, const Defs& defs,
                                  const std::function<bool(const std::string&)>& is_finished) {
    for (const CampaignDef& campaign : defs.shelf<CampaignDef>().defs) {
        const DefKey reward = key_among(campaign.reward_names, level);
        const int price = reward ? campaign.reward_prices[reward.index] : key_among(campaign.levels, level).index;
        if (price > 0 && !is_finished(level) && !is_finished(campaign.levels[price - 1])) {
            return campaign.levels[price - 1];
        }
    }
    return std::nullopt;
}

} // namespace kheper
