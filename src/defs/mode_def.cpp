#include "defs/mode_def.hpp"

#include "defs/body_def.hpp"
#include "defs/music_def.hpp"
#include "defs/wave_def.hpp"

namespace kheper {
namespace {

constexpr Range bonus{0, 100, ""};

void declare(Fields& f, ModeDef::Score& score) {
    f.flag("style", score.style, "Whether the multiplier is itself multiplied by that of the style meter's rank.");
    f.curve("speed", score.speed, {0, 10000, ""},
            "The base multiplier for a kill, by the player's speed. The bonuses add to it.");
    f.number("air", score.air, bonus, "Added to the multiplier while the player is off the ground.");
    f.number("fresh_body", score.fresh_body, bonus, "Added to the multiplier for each never-used body taken in a row.");
    f.count("most_fresh", score.most_fresh, {0, 100, ""}, "The longest streak of never-used bodies that counts.");
    f.duration("fresh_for", score.fresh_for, "The streak loses one body each time that this passes without a new one.");
}

void declare(Fields& f, ModeDef::Glitches& glitches) {
    f.number("board", glitches.board, ranges::damage,
             "The board's health. The run is lost when it is gone. With 0 there are no glitches.");
    f.duration("interval", glitches.interval, "Time between new glitches in the first wave.");
    f.number("quickening", glitches.quickening, {0, 10, ""},
             "How much more often glitches come in each later wave, as a share of the first wave's rate.");
    f.number("health", glitches.health, {1, 100000, "health"}, "The mending that a full-grown glitch needs.");
    f.duration("ripening", glitches.ripening, "Time for a glitch to grow from nothing to its full health.");
    f.number("wear", glitches.wear, {0, 1000, "health/s"}, "How fast a full-grown glitch takes health from the board.");
    f.duration("spread", glitches.spread,
               "Time for a full-grown glitch to start another beside it. With 0 it never does.");
    f.number("width", glitches.width, {8, 512, "units"}, "Width of a glitch's box, which a mender must hit.");
    f.number("height", glitches.height, {8, 512, "units"}, "Height of a glitch's box, which a mender must hit.");
    f.count("most", glitches.most, {1, 256, ""}, "The most glitches that there can be at once.");
    f.count("scrap", glitches.scrap, {0, 10000, ""}, "The scrap that a glitch drops when it is mended.");
}

void declare(Fields& f, ModeDef::Drops& drops) {
    f.number("scrap", drops.scrap, {0, 100, ""}, "The scrap that a body drops, for each point of its full health.");
    f.number("ammunition_chance", drops.ammunition_chance, ranges::share,
             "The chance that a body drops ammunition as well.");
    f.count("ammunition", drops.ammunition, {0, 1000, "shots"},
            "The shots that one drop of ammunition adds to each gun.");
    f.number("reach", drops.reach, ranges::distance, "Drops this near fly to the player. Between waves, all do.");
    f.duration("life", drops.life, "How long a drop lies before it vanishes.");
}

void declare_rules(Fields& f, ModeDef& mode) {
    f.choice(
        "goal", mode.goal,
        "With `waves`, the player fights an arena's waves for a score. With `finish`, the player races to the finish.");
    f.choice("death", mode.death,
             "With `end`, a death ends the run. With `checkpoint`, the player returns to the last checkpoint.");
    f.flag("counts_deaths", mode.counts_deaths,
           "Whether a death that leads back to a checkpoint is counted in the results.");
    f.flag("harm", mode.allows_harm,
           "Whether weapons and hazards take health. Falling out of the level kills either way.");
    f.flag("hack", mode.allows_hack, "Whether players and hackers can take other bodies, and step out of their own.");
    f.flag("keeps_body", mode.keeps_body,
           "Whether the player's first body waits when it is left. Its death then counts as the player's.");
    f.flag("rivals", mode.has_rivals,
           "Whether each of several players is a team alone, whose summons and homing shots go for the others.");
    f.choice("plane", mode.plane,
             "With `side_on`, bodies keep to one upright plane, and the level is shown as a wall painting.");
    // The painting shows no enemy, and its controls have no button for a hack.
    f.require(!mode.is_side_on() || !mode.is_for_score(), "plane", "can be 'side_on' only with goal = \"finish\"");
    f.require(!mode.is_side_on() || !mode.allows_hack, "plane", "can be 'side_on' only with hack = false");
}

void declare_wave_rules(Fields& f, ModeDef& mode) {
    f.count("winning_wave", mode.winning_wave, {0, 10000, ""},
            "Clearing the wave of this number wins the run. With 0, only clearing every wave does.");
    f.flag("shop", mode.has_shop, "Whether upgrades are on sale between waves.");
    f.group("score", "A kill scores the body's full health, times a multiplier.", [&] { declare(f, mode.score); });
    f.group("glitches", "Glitches grow on the floor between the spawners, and wear the board down.",
            [&] { declare(f, mode.glitches); });
    f.group("drops", "What a body of a wave leaves when it is killed.", [&] { declare(f, mode.drops); });
}

} // namespace

void declare(Fields& fields, ModeDef& mode) {
    fields.title(mode.title);
    declare_rules(fields, mode);
    fields.outside_play([&] {
        fields.words("description", mode.description,
                     "Sentences that the list of levels shows for a level in this mode.");
        fields.count("order", mode.order, {0, 1000, ""},
                     "Where this mode's levels come in the list of levels. Lower is earlier.");
        fields.flag("third_person", mode.is_third_person,
                    "Whether the camera is always over the shoulder. Otherwise the player chooses.");
        fields.link("music", mode.music, Need::optional,
                    "The music of this mode's levels, unless a level's own soundscape has other music than `game`.");
        // A level holds what it took from these.
        fields.link("body", mode.body, Need::optional,
                    "The body that the player starts in, unless the level names one. With none, the rules choose.");
        fields.link("waves", mode.waves, Need::optional, "The waves for a level that names none.");
        fields.require(mode.waves || !mode.is_for_score(), "waves", "is needed, unless goal = \"finish\"");
    });
    const auto wave_rules = [&] { declare_wave_rules(fields, mode); };
    mode.is_for_score() ? wave_rules() : fields.outside_play(wave_rules);
}

} // namespace kheper
