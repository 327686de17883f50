#pragma once

#include "defs/fields.hpp"

namespace kheper {

struct PropDef {
    static constexpr std::string_view folder = "props";

    std::string name;
    double width = 0;
    double height = 0;
    double mass = 0;
    double health = 0;
    bool fixed = false;
    double gravity = 0;
    double springiness = 0;
    double braking = 0;
    double harmless_speed = 0;
    double impact_harm = 0;
    double blow_harm = 1;
    Ticks fuse = 0;
    EffectList effects;
    double enemy_power = 1;
    DefId<ModelDef> model;
    bool rolls = false;
    DefId<SoundDef> break_sound;
};

void declare(Fields& fields, PropDef& prop);

} // namespace kheper
