#pragma once

#include "defs/moveset.hpp"

namespace kheper {

struct BodyDef {
    static constexpr std::string_view folder = "bodies";

    std::string name;
    std::string title;
    double health = 0;
    double mass = 0;
    bool crumbles = false;
    DefId<GunDef> gun;
    DefId<GunDef> gun2;
    DefId<MeleeDef> melee;
    DefId<AbilityDef> ability;
    DefId<AbilityDef> ability2;
    DefId<BrainDef> brain;
    DefId<ModelDef> model;
    DefId<ModelDef> hands;
    Moveset moves;

    struct Neck {
        double turn = 180;
        double tilt = 90;
        double body_turn = 0;
    } neck;

    struct Sounds {
        DefId<SoundDef> warning;
        DefId<SoundDef> pain;
        DefId<SoundDef> death;
        DefId<SoundDef> step;
        Ticks step_interval = ticks_per_second / 3;
    } sounds;
};

void declare(Fields& fields, BodyDef& body);

} // namespace kheper
