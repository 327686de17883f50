#include "app/career.hpp"

namespace kheper {

const CampaignDef* campaign_named(const Defs& defs, const std::string& name) {
    const DefId<CampaignDef> id = defs.shelf<CampaignDef>().find(name);
    return id ? &defs[id] : nullptr;
}

const CampaignDef* campaign_ended_by(const Defs& defs, const std::string& level) {
    const std::vector<CampaignDef>& campaigns = defs.shelf<CampaignDef>().defs;
    const auto ended = std::ranges::find(campaigns, level, [](const CampaignDef& each) { return each.levels.back(); });
    return ended != campaigns.end() ? &*ended : nullptr;
}

std::optional<std::string> level_after(const Defs& defs, const std::string& level) {
    for (const CampaignDef& campaign : defs.shelf<CampaignDef>().defs) {
        const DefKey here = key_among(campaign.levels, level);
        if (here && here.index + 1 < std::ssize(campaign.levels)) {
            return campaign.levels[here.index + 1];
        }
    }
    return std::nullopt;
}

void Career::set_out(const CampaignDef& campaign, std::string difficulty, std::vector<std::string> mods) {
    progress_.journey =
        Journey{.campaign = campaign.name, .difficulty = std::move(difficulty), .mods = std::move(mods)};
    completed_.reset();
}

std::optional<std::string> Career::level_due(const Defs& defs) const {
    const std::optional<Journey>& journey = progress_.journey;
    const CampaignDef* campaign = journey ? campaign_named(defs, journey->campaign) : nullptr;
    if (!journey || campaign == nullptr || journey->splits.size() >= campaign->levels.size()) {
        return std::nullopt;
    }
    return campaign->levels[journey->splits.size()];
}

const Journey* Career::journey_in(const Session& session) const {
    const bool is_here = is_on_journey_ && level_due(session.defs()) == session.level().name;
    return is_here && progress_.journey ? &*progress_.journey : nullptr;
}

void Career::count(Ticks played, const Session& session) {
    if (std::optional<Journey>& journey = progress_.journey; played > 0 && journey_in(session) != nullptr && journey) {
        journey->clock += played;
        journey->is_fair = journey->is_fair && session.timeline().marks.empty() &&
                           session.venue().options.difficulty == journey->difficulty &&
                           session.venue().mods == journey->mods;
    }
}

bool Career::note_finish(const Session& session) {
    const std::string& level = session.level().name;
    if (std::optional<Journey>& journey = progress_.journey; journey_in(session) != nullptr && journey) {
        journey->splits.push_back(journey->clock);
        journey->deaths += session.attempt().deaths;
        const bool is_complete = !level_due(session.defs());
        if (is_complete && journey->is_fair) {
            Ticks& best = progress_.best_journeys[journey->category()][journey->difficulty];
            best = best == 0 ? journey->clock : std::min(best, journey->clock);
        }
        completed_ = is_complete ? std::exchange(journey, std::nullopt) : std::nullopt;
    }
    const auto rewards_it = [&](const CampaignDef& campaign) {
        return std::ranges::count(campaign.reward_prices, key_among(campaign.levels, level).index + 1) > 0;
    };
    return progress_.finished.insert(level).second &&
           std::ranges::any_of(session.defs().shelf<CampaignDef>().defs, rewards_it);
}

} // namespace kheper
