#include "app/career.hpp"

#include "core/hash.hpp"

#include <random>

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

std::optional<std::string> level_due(const Journey& journey, const Defs& defs) {
    const CampaignDef* campaign = campaign_named(defs, journey.campaign);
    if (campaign == nullptr || journey.splits.size() >= campaign->levels.size()) {
        return std::nullopt;
    }
    return campaign->levels[journey.splits.size()];
}

std::uint32_t Career::set_out(const CampaignDef& campaign, std::string difficulty, std::vector<std::string> mods) {
    finish_saving();
    const Journey journey{.campaign = campaign.name,
                          .difficulty = std::move(difficulty),
                          .mods = std::move(mods),
                          .id = std::random_device()()};
    std::erase_if(progress_.journeys, [&](const Journey& other) { return other.category() == journey.category(); });
    progress_.journeys.insert(progress_.journeys.begin(), journey);
    return journey.id;
}

void Career::resume_journey(std::uint32_t id) {
    leave_journey();
    journey_id_ = id;
    save();
}

void Career::leave_journey() {
    journey_id_.reset();
    completed_.reset();
}

const Journey* Career::journey() const {
    return completed_ || !journey_id_ ? completed() : progress_.journey(*journey_id_);
}

const Journey* Career::journey_in(const Session& session) const {
    const Journey* current = journey();
    return current != nullptr && level_due(*current, session.defs()) == session.level().name ? current : nullptr;
}

void Career::count(const Played& played, const Session& session) {
    constexpr Ticks lead = 2 * ticks_per_second;
    const Journey* current = journey_in(session);
    if (played.ticks == 0 || current == nullptr) {
        return;
    }
    Journey& journey = *progress_.journey(current->id);
    const StartOptions& options = session.venue().options;
    journey.clock += played.ticks;
    journey.deaths += played.deaths;
    journey.is_fair = journey.is_fair && session.timeline().marks.empty() && session.venue().mods == journey.mods &&
                      options == StartOptions{.difficulty = journey.difficulty};
    covered_ -= played.ticks;
    const bool is_busy = saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (covered_ < lead / 2 && !is_busy) {
        begin_saving(lead);
    }
}

bool Career::note_finish(const Session& session, const MapOrigin& origin) {
    save();
    if (const Journey* current = journey_in(session)) {
        Journey& journey = *progress_.journey(current->id);
        journey.splits.push_back(journey.clock);
        journey.rules = static_cast<std::uint32_t>(hash_of_all(journey.rules, session.venue().fingerprint.rules));
        if (!level_due(journey, session.defs())) {
            completed_ = journey;
            if (journey.is_fair) {
                progress_.note_best(journey);
            }
            std::erase(progress_.journeys, *completed_);
        }
    }
    const auto rewards_it = [&](const CampaignDef& campaign) {
        return std::ranges::count(campaign.reward_prices, key_among(campaign.levels, origin.name).index + 1) > 0;
    };
    // A loose map has no name that another cannot have.
    const bool has_name = origin.is_in_campaigns || !origin.mod.empty();
    return has_name && progress_.finished.insert(origin.full_name()).second && origin.is_in_campaigns &&
           std::ranges::any_of(session.defs().shelf<CampaignDef>().defs, rewards_it);
}

bool Career::has_finished(const MapOrigin& origin) const {
    return progress_.finished.contains(origin.name) || progress_.finished.contains(origin.full_name());
}

void Career::save() {
    begin_saving(0);
    finish_saving();
}

void Career::begin_saving(Ticks ahead) {
    finish_saving();
    sent_ = progress_;
    covered_ = ahead;
    if (Journey* journey = journey_id_ ? sent_.journey(*journey_id_) : nullptr) {
        journey->clock += ahead;
    }
    saving_ = std::async(std::launch::async, update_progress, file_, saved_, sent_);
}

void Career::finish_saving() {
    if (!saving_.valid()) {
        return;
    }
    ProgressOnDisk result = saving_.get();
    if (!std::exchange(has_failed_, !result.progress) || result.progress) {
        std::ranges::move(result.problems, std::back_inserter(problems_));
    }
    if (result.progress) {
        saved_ = *result.progress;
        progress_ = merged(sent_, progress_, saved_);
    }
}

} // namespace kheper
