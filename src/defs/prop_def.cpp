#include "defs/prop_def.hpp"

#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

void declare(Fields& fields, PropDef& prop) {
    fields.number("width", prop.width, {4, 512, "units"}, "Width and depth of its box.");
    fields.number("height", prop.height, {4, 512, "units"}, "Height of its box.");
    fields.number("mass", prop.mass, {1, 100000, "kg"}, "Pushes are divided by it.");
    fields.number("health", prop.health, {1, 1e9, "health"}, "Harm that breaks it.");
    fields.flag("fixed", prop.fixed, "Whether it stays where it is put, even in mid-air.");
    fields.number("gravity", prop.gravity, ranges::acceleration, "Downward pull.");
    fields.number("springiness", prop.springiness, ranges::share, "Share of its speed into a surface that comes back.");
    fields.number("braking", prop.braking, ranges::acceleration,
                  "Slowing on the ground, before the ground's `friction`.");
    fields.number("harmless_speed", prop.harmless_speed, ranges::speed, "A slower collision hurts nothing.");
    fields.number("impact_harm", prop.impact_harm, {0, 10, "health per unit/s"},
                  "Harm to it and to what it hits, for the speed beyond that.");
    fields.number("blow_harm", prop.blow_harm, ranges::share, "Share of a melee's damage that it takes.");
    fields.duration("fuse", prop.fuse, "Time from losing its health to breaking, which makes a chain ripple.");
    fields.effects("effects", prop.effects, "What happens where it breaks.");
    fields.outside_play([&] {
        fields.link("model", prop.model, Need::required, "How it looks, with the middle of its base at the origin.");
        fields.flag("rolls", prop.rolls,
                    "Whether it is drawn rolling along the ground, rather than tumbling in the air.");
        fields.link("break_sound", prop.break_sound, Need::optional, "How it sounds as it breaks.");
    });
}

} // namespace kheper
