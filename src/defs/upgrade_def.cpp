#include "defs/upgrade_def.hpp"

#include <fmt/format.h>

namespace kheper {

void declare(Fields& fields, UpgradeDef& upgrade) {
    const ShortName name = ShortName::of(upgrade.name);
    fields.title(upgrade.title);
    fields.require(name && name != encore, "title",
                   fmt::format("is in a file whose name must be {}, and not 'encore'", ShortName::rule));
    fields.count("price", upgrade.price, {0, 100000, "scrap"},
                 "The price of the upgrade the first time that it is bought.");
    fields.count("price_rise", upgrade.price_rise, {0, 100000, "scrap"},
                 "How much the price goes up after each purchase.");
    fields.count("most", upgrade.most, {1, 1000, ""}, "How many times the upgrade can be bought in one game.");
    fields.list("modifiers", upgrade.modifiers,
                "The stats that each purchase changes. The changes apply in whichever body the player has.",
                [&](UpgradeDef::Modifier& modifier) {
                    fields.choice("stat", modifier.stat,
                                  "The stat to change. `reach` is the range for collecting drops, and `wear` is "
                                  "glitches' damage to the board.",
                                  Need::required);
                    fields.number("factor", modifier.factor, {0.1, 10, ""},
                                  "The number that each purchase multiplies the stat by.");
                });
    fields.number("health", upgrade.health, ranges::damage,
                  "The health that each purchase restores to the player, up to full health.");
    fields.number("board", upgrade.board, ranges::damage,
                  "The health that each purchase restores to the board, up to full health.");
}

std::string effect_of(const UpgradeDef& upgrade) {
    constexpr std::array<std::string_view, stat_count> titles{
        "Damage",     "Rate of fire", "Magazine",        "Reload time",       "Mending",
        "Harm taken", "Speed",        "Reach for drops", "Wear on the board", "Scrap"};
    std::vector<std::string> parts;
    parts.reserve(upgrade.modifiers.size() + 2);
    for (const auto& [stat, factor] : upgrade.modifiers) {
        parts.push_back(fmt::format("{} {}{:.0f}%", titles[static_cast<std::size_t>(stat)], factor < 1 ? "−" : "+",
                                    std::abs(factor - 1) * 100));
    }
    for (const auto& [what, amount] : {std::pair{"Health", upgrade.health}, {"Board", upgrade.board}}) {
        if (amount > 0) {
            parts.push_back(fmt::format("{} +{:g}", what, amount));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace kheper
