#pragma once

#include "core/enum_names.hpp"
#include "core/short_name.hpp"
#include "defs/fields.hpp"

namespace kheper {

NAMED_ENUM(Stat, damage, fire_rate, magazine, reload_time, mending, harm_taken, speed, reach, wear, scrap)

inline constexpr std::size_t stat_count = enum_names<Stat>.size();

/// Bought, at no price, to play on after winning.
inline constexpr ShortName encore = ShortName::of("encore");

struct UpgradeDef {
    static constexpr std::string_view folder = "upgrades";

    struct Modifier {
        Stat stat = Stat::damage;
        double factor = no_default;
    };

    std::string name;
    std::string title;
    int price = 0;
    int price_rise = 0;
    int most = 0;
    std::vector<Modifier> modifiers;
    double health = 0;
    double board = 0;
};

void declare(Fields& fields, UpgradeDef& upgrade);

/// What it does, in words, as in "Damage +25%".
std::string effect_of(const UpgradeDef& upgrade);

} // namespace kheper
