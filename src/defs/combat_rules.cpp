#include "defs/combat_rules.hpp"

#include "defs/force_def.hpp"

#include <algorithm>

namespace kheper {

void declare(Fields& fields, SurgeRules& surge) {
    fields.duration("duration", surge.duration,
                    "How long a surge lasts. A kill during a surge readies the hack at once.");
    fields.number("fire_rate", surge.fire_rate, {0.1, 10, ""},
                  "The multiplier on how often a surging body's gun and melee attack can be used.");
    fields.number("damage", surge.damage, {0.1, 10, ""}, "The multiplier on the damage that a surging body does.");
}

void declare(Fields& fields, HuskRules& husk) {
    fields.link("force", husk.force, Need::optional,
                "The force that throws a husk with the player's speed. With none, a husk stays where it was left.");
    fields.number("harmless_speed", husk.harmless_speed, ranges::speed,
                  "The fastest that a husk can hit something without doing or taking damage.");
    fields.number("rebound", husk.rebound, ranges::share,
                  "The share of an impact's damage that the husk itself takes.");
}

void declare(Fields& fields, StaggerRules& stagger) {
    fields.duration("duration", stagger.duration, "How long a staggered body is helpless.");
    fields.duration("steady", stagger.steady,
                    "The time after a stagger ends before the body can be staggered again, unless its ward breaks.");
    fields.duration("settle", stagger.settle, "The time after a hit before a body starts to regain its poise.");
    fields.number("recovery", stagger.recovery, {0, 100, "per second"},
                  "The share of its full poise that a settled body regains each second.");
    fields.duration("ward_stagger", stagger.ward_stagger, "How long a body is helpless when its ward breaks.");
    fields.duration("ward_down", stagger.ward_down,
                    "How long a broken ward stays down, so that the body can be hacked.");
}

void declare(Fields& fields, ParryRules& parry) {
    fields.count("stamina", parry.stamina, {0, 16, ""}, "How many charges of stamina a parry gives back.");
    fields.duration("whiff", parry.whiff,
                    "The time after a swing that turns no attack during which no swing can bat or parry.");
    fields.number("power", parry.power, {0, 16, ""},
                  "The least strength of a foe's projectile that is batted back, as a multiple of the weapon's own.");
}

void declare(Fields& fields, DirectorRules& director) {
    fields.duration("hold", director.hold, "How long an enemy keeps its turn after its wind-up ends.");
    fields.duration("spacing", director.spacing,
                    "The least time from giving one enemy a whole turn to giving the next enemy a turn.");
    fields.number("unseen_priority", director.unseen_priority, ranges::share,
                  "How much the wait of an enemy behind the player counts, beside that of one in front.");
    fields.number("crossfire", director.crossfire, ranges::share,
                  "The share of its damage that an enemy does to another enemy, or the player's ally to the player.");
}

void declare(Fields& fields, StyleRules& style) {
    constexpr Range points{0, 1e6, "points"};
    fields.number("most", style.most, points, "The most points that the style meter can hold.");
    fields.curve("drain", style.drain, points,
                 "How fast the style meter empties. Each point is [points on the meter, points lost a second].");
    fields.number("hurt_loss", style.hurt_loss, points,
                  "The points that the style meter loses for each unit of damage that enemies do to the player.");
    fields.outside_play([&] {
        fields.count("least_kills", style.least_kills, {1, 10000, ""},
                     "A result's rank is by style for each kill. A run with fewer kills than this counts as having "
                     "this many.");
    });
    fields.list("ranks", style.ranks, "The ranks of the style meter, lowest first.", [&](StyleRules::Rank& rank) {
        fields.number("from", rank.from, points, "The points on the meter at which this rank begins.");
        fields.number("multiplier", rank.multiplier, {0, 100, ""},
                      "The score multiplier at this rank, in a mode whose `score.style` is on.");
        fields.outside_play([&] {
            fields.text("title", rank.title, "The name of the rank, as the player sees it.");
            fields.number("per_kill", rank.per_kill, points,
                          "The style for each kill that earns this rank in a result.");
        });
    });
    fields.require(std::ranges::is_sorted(style.ranks, {}, &StyleRules::Rank::from), "ranks",
                   "must be in rising order of 'from'");
}

} // namespace kheper
