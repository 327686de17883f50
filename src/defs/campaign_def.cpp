#include "defs/campaign_def.hpp"

namespace kheper {

void declare(Fields& fields, CampaignDef& campaign) {
    fields.title(campaign.title);
    fields.words("levels", campaign.levels, "Their names, in order. Each opens when the one before is finished.");
    fields.require(!campaign.levels.empty(), "levels", "needs at least one level");
    const auto is_a_path = [](const std::string& level) { return level.find_first_of("./") != std::string::npos; };
    fields.require(std::ranges::none_of(campaign.levels, is_a_path), "levels", "takes names, not files");
    fields.words("ending", campaign.ending, "The lines that are shown after the last.");
    fields.named("opens", campaign.reward_names, campaign.reward_prices,
                 "One table for each other level that is shut at first, under its name.", [&](int& price) {
                     fields.count("after", price, {1, 256, ""}, "How many of `levels` must be finished.");
                     fields.require(price <= std::ssize(campaign.levels), "after", "is more than there are levels");
                 });
}

} // namespace kheper
