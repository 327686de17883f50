#include "defs/wave_def.hpp"

#include "defs/body_def.hpp"

namespace kheper {

namespace {

void declare(Fields& f, WaveDef::Drawn& drawn, int first_wave) {
    f.count("count", drawn.count, {0, 10000, ""}, "How many. With 0 they never end.");
    f.number("budget", drawn.budget, {1, 10000, ""}, "What the first may cost.");
    f.number("growth", drawn.growth, {0, 1000, ""}, "What each adds to that.");
    f.count("kinds", drawn.kinds, {1, 64, ""}, "The most kinds of body in one.");
    f.list("roster", drawn.roster, "Who may come. With nobody, no wave is drawn.", [&](WaveDef::Recruit& recruit) {
        f.link("body", recruit.body, Need::required, "Which body.");
        f.number("cost", recruit.cost, {1, 10000, ""}, "Of the budget, for each.");
        f.count("from_wave", recruit.from_wave, {1, 10000, ""},
                "The first wave that it may come in. It is sure to be in that one.");
    });
    const auto can_open = [&](const WaveDef::Recruit& recruit) { return recruit.from_wave <= first_wave; };
    f.require((drawn.roster.empty() && drawn.count == 0) || std::ranges::any_of(drawn.roster, can_open), "roster",
              "needs a body that may come in the first drawn wave");
}

} // namespace

void declare(Fields& fields, WaveDef& def) {
    fields.duration("warning", def.warning, "How long a spawner glows before a body arrives.");
    fields.duration("stagger", def.stagger, "Time between the arrivals of one wave.");
    fields.duration("rest", def.rest, "Time from the end of one wave to the next. A shop is open meanwhile.");
    fields.duration("patience", def.patience,
                    "After this long with no blow struck, those out of the line of fire are recalled.");
    fields.require(def.patience > 0, "patience", "must be at least a tick");
    fields.number("clearance", def.clearance, ranges::distance,
                  "A spawner this near the player is passed over, unless all are.");
    fields.count("most_at_once", def.most_at_once, {1, 256, ""},
                 "The rest of a wave waits until there are fewer than this.");
    fields.list("waves", def.waves, "Each begins when the one before is dead.", [&](WaveDef::Wave& wave) {
        fields.list("bodies", wave.groups, "Who comes.", [&](WaveDef::Group& group) {
            fields.link("body", group.body, Need::required, "Which body.");
            fields.count("count", group.count, {1, 256, ""}, "How many.");
        });
    });
    fields.group("drawn", "Waves after those, drawn by the seed from a growing budget.",
                 [&] { declare(fields, def.drawn, static_cast<int>(def.waves.size()) + 1); });
    fields.require(!def.waves.empty() || !def.drawn.roster.empty(), "waves", "needs at least one wave");
}

} // namespace kheper
