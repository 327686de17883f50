#include "defs/wave_def.hpp"

#include "defs/body_def.hpp"

namespace kheper {

namespace {

void declare(Fields& f, WaveDef::Drawn& drawn, int first_wave) {
    f.count("count", drawn.count, {0, 10000, ""}, "How many random waves there are. With 0 they never end.");
    f.number("budget", drawn.budget, {1, 10000, ""},
             "The total `cost` of the bodies that the first random wave can have.");
    f.number("growth", drawn.growth, {0, 1000, ""}, "How much the budget grows with each random wave after the first.");
    f.count("kinds", drawn.kinds, {1, 64, ""},
            "The most kinds of body in one random wave. A body always comes in its `from_wave`, even over this limit.");
    f.list("roster", drawn.roster,
           "The bodies that random waves are picked from. With an empty roster there are no random waves.",
           [&](WaveDef::Recruit& recruit) {
               f.link("body", recruit.body, Need::required, "The kind of body that random waves may include.");
               f.number("cost", recruit.cost, {1, 10000, ""},
                        "How much of a wave's budget each body of this kind uses.");
               f.count("from_wave", recruit.from_wave, {1, 10000, ""},
                       "The first wave that can have this body, counting the listed `waves`. A random wave of this "
                       "number always has one.");
           });
    const auto can_open = [&](const WaveDef::Recruit& recruit) { return recruit.from_wave <= first_wave; };
    f.require((drawn.roster.empty() && drawn.count == 0) || std::ranges::any_of(drawn.roster, can_open), "roster",
              "needs a body that may come in the first drawn wave");
}

} // namespace

void declare(Fields& fields, WaveDef& def) {
    fields.duration("warning", def.warning, "How long a spawner glows before a body appears there.");
    fields.duration("stagger", def.stagger, "The time between one body's arrival and the next within a wave.");
    fields.duration("rest", def.rest,
                    "The time from clearing one wave to the start of the next. If the mode has a shop, it is open "
                    "during this time.");
    fields.duration(
        "patience", def.patience,
        "After this long with no damage dealt either way, enemies out of the player's line of fire return "
        "to a spawner. If it happens twice in a row, they are removed, unless the player is hiding above a crowd.");
    fields.require(def.patience > 0, "patience", "must be at least a tick");
    fields.number("clearance", def.clearance, ranges::distance,
                  "A spawner within this distance of the player is skipped, unless every spawner is that near.");
    fields.count("most_at_once", def.most_at_once, {1, 256, ""},
                 "The most enemies of a wave that can be in play at once. The rest wait their turn.");
    fields.list("waves", def.waves, "The fixed waves, in order. Each wave must be cleared before the next begins.",
                [&](WaveDef::Wave& wave) {
                    fields.list("bodies", wave.groups, "The groups of enemies that make up the wave.",
                                [&](WaveDef::Group& group) {
                                    fields.link("body", group.body, Need::required, "The kind of body in this group.");
                                    fields.count("count", group.count, {1, 256, ""},
                                                 "How many bodies are in this group.");
                                });
                });
    fields.group(
        "drawn",
        "Random waves that follow the listed `waves`. The seed picks their bodies, within a budget that grows.",
        [&] { declare(fields, def.drawn, static_cast<int>(def.waves.size()) + 1); });
    fields.require(!def.waves.empty() || !def.drawn.roster.empty(), "waves", "needs at least one wave");
}

} // namespace kheper
