#include "defs/mode_def.hpp"

#include "defs/body_def.hpp"
#include "defs/wave_def.hpp"

namespace kheper {
namespace {

constexpr Range bonus{0, 100, ""};

void declare(Fields& f, ModeDef::Score& score) {
    f.curve("speed", score.speed, {0, 10000, ""}, "The multiplier that the rest add to, by the player's speed.");
    f.number("air", score.air, bonus, "Added while the player is off the ground.");
    f.number("fresh_body", score.fresh_body, bonus, "Added for each fresh body in a row.");
    f.count("most_fresh", score.most_fresh, {0, 100, ""}, "The most of those that count.");
    f.duration("fresh_for", score.fresh_for, "One is lost each time that this passes with no other.");
}

void declare(Fields& f, ModeDef::Glitches& glitches) {
    f.number("board", glitches.board, ranges::damage, "The board's health. With 0 there are no glitches.");
    f.duration("interval", glitches.interval, "Time between new ones, in the first wave.");
    f.number("quickening", glitches.quickening, {0, 10, ""},
             "What each later wave adds to that rate, as a share of it.");
    f.number("health", glitches.health, {1, 100000, "health"}, "The mending that a ripe one needs.");
    f.duration("ripening", glitches.ripening, "Time to grow from nothing to that.");
    f.number("wear", glitches.wear, {0, 1000, "health/s"}, "What a ripe one takes from the board.");
    f.duration("spread", glitches.spread, "Time for a ripe one to start another beside it. With 0 it never does.");
    f.number("width", glitches.width, {8, 512, "units"}, "Of the box that a mender must hit.");
    f.number("height", glitches.height, {8, 512, "units"}, "Likewise.");
    f.count("most", glitches.most, {1, 256, ""}, "At once.");
    f.count("scrap", glitches.scrap, {0, 10000, ""}, "Dropped by one that is mended.");
}

void declare(Fields& f, ModeDef::Drops& drops) {
    f.number("scrap", drops.scrap, {0, 100, ""}, "For each point of its whole health.");
    f.number("ammunition_chance", drops.ammunition_chance, ranges::share, "How often it drops shots as well.");
    f.count("ammunition", drops.ammunition, {0, 1000, "shots"}, "For each gun.");
    f.number("reach", drops.reach, ranges::distance, "Drops this near fly to the player. Between waves, all do.");
    f.duration("life", drops.life, "How long one lies.");
}

} // namespace

void declare(Fields& fields, ModeDef& mode) {
    fields.count("winning_wave", mode.winning_wave, {0, 10000, ""}, "Clearing it wins. With 0 there is no winning.");
    fields.flag("keeps_body", mode.keeps_body,
                "Whether the first body waits when it is left. Its death then ends the run.");
    fields.flag("shop", mode.has_shop, "Whether every upgrade is on sale between waves.");
    fields.group("score", "A kill scores the body's whole health, times a multiplier.",
                 [&] { declare(fields, mode.score); });
    fields.group("glitches", "What wears the board down.", [&] { declare(fields, mode.glitches); });
    fields.group("drops", "What a body of a wave leaves when it is killed.", [&] { declare(fields, mode.drops); });
    fields.outside_play([&] {
        fields.flag("third_person", mode.is_third_person, "Whether it is always played over the shoulder.");
        // A level holds what it took from these.
        fields.link("body", mode.body, Need::required,
                    "The body that the player starts in, unless the level names one.");
        fields.link("waves", mode.waves, Need::required, "For a level that names none.");
    });
}

} // namespace kheper
