#include "defs/campaign_def.hpp"

namespace kheper {

void declare(Fields& fields, CampaignDef& campaign) {
    fields.title(campaign.title);
    fields.words("levels", campaign.levels,
                 "The names of the campaign's levels, in order. Each level opens when the one before it is finished.");
    fields.require(!campaign.levels.empty(), "levels", "needs at least one level");
    const auto is_a_path = [](const std::string& level) { return level.find_first_of("./") != std::string::npos; };
    fields.require(std::ranges::none_of(campaign.levels, is_a_path), "levels", "takes names, not files");
    fields.words("ending", campaign.ending, "The lines of text shown after the campaign's last level.");
    fields.named("opens", campaign.reward_names, campaign.reward_prices,
                 "Extra levels that stay locked until enough of the campaign is finished, each under the level's name.",
                 [&](int& price) {
                     fields.count("after", price, {1, 256, ""},
                                  "How many of the campaign's `levels` must be finished to open this extra level.");
                     fields.require(price <= std::ssize(campaign.levels), "after", "is more than there are levels");
                 });
}

} // namespace kheper
