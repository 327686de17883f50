#include "defs/sky_def.hpp"

namespace kheper {

void declare(Fields& fields, SkyDef& sky) {
    const auto glow = [&](Fields::Key key, SkyDef::Glow& value, Fields::Help help) {
        fields.group(key, help, [&] {
            fields.colour("colour", value.colour, "Its hue.");
            fields.number("strength", value.strength, {0, 4, ""}, "Factor on its light.");
        });
    };
    fields.number("clouds", sky.clouds, ranges::share, "How thick they are.");
    fields.number("stars", sky.stars, {0, 4, ""}, "How bright they are.");
    fields.number("haze", sky.haze, {1000, 100000, "units"}, "How far off things are half lost in the air.");
    fields.number("pyramids", sky.pyramids, {0, 2, ""}, "The size of those on the horizon; 0 for none.");
    glow("sun", sky.sun, "The sun or the moon, which casts the shadows.");
    glow("shade", sky.shade, "What an open floor gets from the sky.");
    glow("sunward", sky.sunward, "The horizon beneath the sun.");
    glow("horizon", sky.horizon, "The horizon opposite.");
    glow("zenith", sky.zenith, "Overhead.");
}

} // namespace kheper
