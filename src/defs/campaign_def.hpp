#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// Levels that are played in order, to an ending.
struct CampaignDef {
    static constexpr std::string_view folder = "campaigns";

    std::string name;
    std::string title;
    std::vector<std::string> levels;
    /// Other levels, each with the number of the campaign's that must be finished first.
    std::vector<std::string> reward_names;
    std::vector<int> reward_prices;
    std::vector<std::string> ending;
};

void declare(Fields& fields, CampaignDef& campaign);

} // namespace kheper
