#include "defs/prop_def.hpp"

#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

void declare(Fields& fields, PropDef& prop) {
    fields.number("width", prop.width, {4, 512, "units"}, "The width and depth of the prop's collision box.");
    fields.number("height", prop.height, {4, 512, "units"}, "The height of the prop's collision box.");
    fields.number("mass", prop.mass, {1, 100000, "kg"},
                  "The prop's mass. A push's impulse is divided by the mass, so a heavier prop is thrown less.");
    fields.number("health", prop.health, {1, 1e9, "health"}, "How much damage breaks the prop.");
    fields.flag("fixed", prop.fixed, "Whether the prop stays where it is placed, even in mid-air or when pushed.");
    fields.number("gravity", prop.gravity, ranges::acceleration, "The prop's downward acceleration.");
    fields.number("springiness", prop.springiness, ranges::share,
                  "The share of its speed into a surface that the prop bounces back with. With 0 it does not bounce.");
    fields.number("braking", prop.braking, ranges::acceleration,
                  "How fast the prop slows on the ground. The ground's `friction` multiplies this.");
    fields.number("harmless_speed", prop.harmless_speed, ranges::speed,
                  "The fastest that the prop can hit something without doing or taking damage.");
    fields.number(
        "impact_harm", prop.impact_harm, {0, 10, "health per unit/s"},
        "The damage to the prop and to what it hits, for each unit/s of impact speed above `harmless_speed`.");
    fields.number("blow_harm", prop.blow_harm, ranges::share,
                  "The share of damage that the prop takes from a swing, meaning any weapon with an `arc` delivery.");
    fields.duration(
        "fuse", prop.fuse,
        "The time from the prop losing all its health to breaking. A delay makes a chain of explosions ripple.");
    fields.effects("effects", prop.effects, "The effects that happen where the prop breaks.");
    fields.number("enemy_power", prop.enemy_power, {0, 16, ""},
                  "The multiplier on the prop's impacts and `effects` when an enemy throws or breaks it.");
    fields.outside_play([&] {
        fields.link("model", prop.model, Need::required,
                    "The model that is drawn for the prop. The model's origin is the middle of the prop's base.");
        fields.flag("rolls", prop.rolls,
                    "Whether the prop is drawn rolling as it moves. Otherwise it tumbles only in the air.");
        fields.link("break_sound", prop.break_sound, Need::optional, "The sound played when the prop breaks.");
    });
}

} // namespace kheper
