#include "defs/sky_def.hpp"

namespace kheper {

void declare(Fields& fields, SkyDef& sky) {
    const auto glow = [&](Fields::Key key, SkyDef::Glow& value, Fields::Help help) {
        fields.group(key, help, [&] {
            fields.colour("colour", value.colour, "The colour of this light.");
            fields.number("strength", value.strength, {0, 4, ""},
                          "The brightness of this light, as a multiplier on its colour.");
        });
    };
    fields.number("clouds", sky.clouds, ranges::share, "How thick the clouds are.");
    fields.number("stars", sky.stars, {0, 4, ""}, "How bright the stars are. With 0 there are no stars.");
    fields.number("haze", sky.haze, {1000, 100000, "units"},
                  "The distance at which things are half hidden by haze. A greater distance means clearer air.");
    fields.number("pyramids", sky.pyramids, {0, 2, ""},
                  "The size of the pyramids on the horizon. With 0 there are no pyramids.");
    glow("sun", sky.sun, "The direct light of the sun or moon, which casts the shadows.");
    glow("shade", sky.shade, "The light that an open floor gets from the sky, even in shadow.");
    glow("sunward", sky.sunward, "The light of the sky at the horizon beneath the sun.");
    glow("horizon", sky.horizon, "The light of the sky at the horizon opposite the sun.");
    glow("zenith", sky.zenith, "The light of the sky straight overhead.");
}

} // namespace kheper
