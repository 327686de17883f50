#include "app/profile/campaign_progress.hpp"

#include "core/hash.hpp"
#include "core/worker.hpp"

#include <random>

namespace kheper {

const CampaignDef* campaign_named(const Defs& defs, const std::string& name) {
    const DefId<CampaignDef> id = defs.table<CampaignDef>().find(name);
    return id ? &defs[id] : nullptr;
}

const CampaignDef* campaign_ended_by(const Defs& defs, const std::string& level) {
    const std::vector<CampaignDef>& campaigns = defs.table<CampaignDef>().defs;
    const auto ended = std::ranges::find(campaigns, level, [](const CampaignDef& each) { return each.levels.back(); });
    return ended != campaigns.end() ? &*ended : nullptr;
}

std::optional<std::string> level_after(const Defs& defs, const std::string& level) {
    for (const CampaignDef& campaign : defs.table<CampaignDef>().defs) {
        const DefKey here = key_among(campaign.levels, level);
        if (here && here.index + 1 < std::ssize(campaign.levels)) {
            return campaign.levels[here.index + 1];
        }
    }
    return std::nullopt;
}

std::optional<std::string> level_due(const Playthrough& playthrough, const Defs& defs) {
    const CampaignDef* campaign = campaign_named(defs, playthrough.campaign);
    if (campaign == nullptr || playthrough.splits.size() >= campaign->levels.size()) {
        return std::nullopt;
    }
    return campaign->levels[playthrough.splits.size()];
}

std::uint32_t CampaignProgress::begin_playthrough(const CampaignDef& campaign, std::string difficulty,
                                                  std::vector<std::string> mods) {
    finish_saving();
    const Playthrough playthrough{.campaign = campaign.name,
                                  .difficulty = std::move(difficulty),
                                  .mods = std::move(mods),
                                  .id = std::random_device()()};
    std::erase_if(progress_.playthroughs,
                  [&](const Playthrough& other) { return other.category() == playthrough.category(); });
    progress_.playthroughs.insert(progress_.playthroughs.begin(), playthrough);
    return playthrough.id;
}

void CampaignProgress::resume_playthrough(std::uint32_t id) {
    leave_playthrough();
    playthrough_id_ = id;
    save();
}

void CampaignProgress::leave_playthrough() {
    playthrough_id_.reset();
    completed_.reset();
}

const Playthrough* CampaignProgress::playthrough() const {
    return completed_ || !playthrough_id_ ? completed() : progress_.playthrough(*playthrough_id_);
}

const Playthrough* CampaignProgress::playthrough_in(const Session& session) const {
    const Playthrough* current = playthrough();
    return current != nullptr && level_due(*current, session.defs()) == session.level().name ? current : nullptr;
}

void CampaignProgress::count(const PlayTime& played, const Session& session) {
    constexpr Ticks lead = 2 * ticks_per_second;
    const Playthrough* current = playthrough_in(session);
    if (played.ticks == 0 || current == nullptr) {
        return;
    }
    Playthrough& playthrough = *progress_.playthrough(current->id);
    const StartOptions& options = session.config().options;
    playthrough.clock += played.ticks;
    playthrough.deaths += played.deaths;
    playthrough.is_fair = playthrough.is_fair && session.timeline().marks.empty() &&
                          session.config().mods == playthrough.mods &&
                          options == StartOptions{.difficulty = playthrough.difficulty};
    covered_ -= played.ticks;
    const bool is_busy = saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (covered_ < lead / 2 && !is_busy) {
        begin_saving(lead);
    }
}

bool CampaignProgress::note_finish(const Session& session, const MapOrigin& origin) {
    save();
    if (const Playthrough* current = playthrough_in(session)) {
        Playthrough& playthrough = *progress_.playthrough(current->id);
        playthrough.splits.push_back(playthrough.clock);
        playthrough.rules =
            static_cast<std::uint32_t>(hash_of_all(playthrough.rules, session.config().fingerprint.rules));
        if (!level_due(playthrough, session.defs())) {
            completed_ = playthrough;
            if (playthrough.is_fair) {
                progress_.note_best(playthrough);
            }
            std::erase(progress_.playthroughs, *completed_);
        }
    }
    const auto rewards_it = [&](const CampaignDef& campaign) {
        return std::ranges::count(campaign.reward_prices, key_among(campaign.levels, origin.name).index + 1) > 0;
    };
    // A loose map has no name that another cannot have.
    const bool has_name = origin.is_in_campaigns || !origin.mod.empty();
    return has_name && progress_.finished.insert(origin.full_name()).second && origin.is_in_campaigns &&
           std::ranges::any_of(session.defs().table<CampaignDef>().defs, rewards_it);
}

bool CampaignProgress::has_finished(const MapOrigin& origin) const {
    return progress_.finished.contains(origin.name) || progress_.finished.contains(origin.full_name());
}

void CampaignProgress::save() {
    begin_saving(0);
    finish_saving();
}

void CampaignProgress::begin_saving(Ticks ahead) {
    finish_saving();
    sent_ = progress_;
    covered_ = ahead;
    if (Playthrough* playthrough = playthrough_id_ ? sent_.playthrough(*playthrough_id_) : nullptr) {
        playthrough->clock += ahead;
    }
    saving_ = start_job([file = file_, saved = saved_, sent = sent_] { return update_progress(file, saved, sent); });
}

void CampaignProgress::finish_saving() {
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
