#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// The hour and the weather of a level: all of its light that is not a lamp's.
struct SkyDef {
    static constexpr std::string_view folder = "skies";

    struct Glow {
        Colour colour{1};
        double strength = 1;
    };

    std::string name;
    Glow sun;
    Glow shade;
    Glow sunward;
    Glow horizon;
    Glow zenith;
    double clouds = 0;
    double stars = 0;
    double haze = 26000;
    double pyramids = 1;
};

void declare(Fields& fields, SkyDef& sky);

} // namespace kheper
